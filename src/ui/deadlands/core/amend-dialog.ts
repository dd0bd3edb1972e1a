import { amendmentFor } from "../../../foundry/deadlands/play/amendments.ts";
import {
  actorAt,
  everyCharacter,
  isCharacter,
  posse,
  targetedActors,
} from "../../../foundry/deadlands/state/actors.ts";
import { type CardMessage, messageAt } from "../../../foundry/shared/cards.ts";
import { guiseOf } from "../../../foundry/shared/guise.ts";
import { actOn } from "../../../foundry/shared/sender.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import type { Terms } from "../../../rules/deadlands/core/amendment.ts";
import { AMEND } from "../../../table/command.ts";
import { ask } from "../../shared/form-window.ts";
import { amendForm, amendmentIn, type Candidate } from "./amend-form.ts";

/** Those on the card first, then the Marshal's targets, then everyone else on the scene or, with no tokens, in the world. */
function candidatesFor({ target, check, second, lines = [] }: Terms): Candidate[] {
  const onScene = canvas?.scene?.tokens.contents.map(({ actor }) => actor).filter(isCharacter) ?? [];
  const others = onScene.length > 0 ? onScene : everyCharacter();
  const byName = others.toSorted((a, b) =>
    guiseOf(a).name.localeCompare(guiseOf(b).name, undefined, { numeric: true }),
  );
  const all = [
    actorAt(target ?? ""),
    ...targetedActors(),
    ...byName,
    ...posse(),
    actorAt(check?.actor),
    actorAt(second?.actor),
    ...lines.map(({ terms }) => actorAt(terms.check?.actor)),
  ];
  const guises = new Map(all.flatMap((actor) => (actor ? [[actor.uuid, guiseOf(actor)]] : [])));
  return [...guises.values()].map(({ id, name, img }) => ({ value: id, label: name, img }));
}

export function askAmendment(message: CardMessage, terms: Terms): Promise<unknown> {
  const candidates = candidatesFor(terms);
  const call = messageAt(message.system.group);
  return ask({
    title: t("Amend.title", { card: game.i18n.localize(`TYPES.ChatMessage.${message.type}`) }),
    icon: "fa-solid fa-pencil",
    width: 480,
    classes: ["fg-amend-dialog"],
    templates: ["deadlands/core/amend-dialog"],
    view: (answer) => ({ ...amendForm(terms, candidates, answer), isInCall: call !== undefined }),
    async perform(answer, answers) {
      const given = amendmentIn(terms, answer, answers("counted"));
      const value = amendmentFor(message, given);
      orThrow(await actOn((answer("everyone") && call) || message, { action: AMEND, value }));
    },
  });
}
