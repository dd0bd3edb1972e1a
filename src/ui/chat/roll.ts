import { labelOf } from "../../foundry/deadlands/labels.ts";
import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { isReadable, messageAt, playedOn } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { resultOf } from "../../rules/deadlands/core/check.ts";
import { verdictOf } from "../../rules/deadlands/core/contest.ts";
import type { RollState } from "../../rules/deadlands/core/roll.ts";
import { checkTitle, checkView, counted } from "./dice.ts";
import { type NameOf, namesOn } from "./names.ts";
import { skippedNote } from "./party.ts";
import type { CardView } from "./view.ts";

/** Worked out afresh from both cards, so a chip spent on either changes it. */
function contestView(state: RollState, nameOf: NameOf): object | null {
  const message = state.against ? messageAt(state.against) : undefined;
  if (!message || !state.check || message.system.voided) return null;
  if (!isReadable(message)) return { against: t("Card.Opposed.hidden") };
  const { type, state: other } = playedOn(message);
  if (type !== "roll" || !other.check) return null;
  const theirs = resultOf(other.check, other.tn);
  const verdict = verdictOf(resultOf(state.check, state.tn), theirs);
  const against = t("Card.Opposed.against", {
    name: namesOn(message)(other.actor),
    what: checkTitle(other.check),
    total: theirs.total,
  });
  if (verdict.winner === null) return { against, verdict: t("Card.Opposed.nobody") };
  const name = verdict.winner === 0 ? nameOf(state.actor) : namesOn(message)(other.actor);
  return {
    against,
    verdict: t(`Card.Opposed.${verdict.degree}`, { name, raises: counted("Card.raises", verdict.raises) }),
  };
}

export function rollView(state: RollState, nameOf: NameOf): CardView {
  const { check, tn, request, against } = state;
  const name = actorAt(state.actor)?.system.character.aptitudes[request.what]?.name;
  const title = check ? checkTitle(check) : labelOf(request.what, name);
  return {
    template: "roll",
    title,
    tag: t("Card.tn", { tn }),
    banner: t("Card.Call.for", { what: labelOf(request.what, name) }),
    body: {
      check: check && checkView(check, tn),
      contest: contestView(state, nameOf),
      skipped: !check && skippedNote(state.actor),
    },
    labels: { accept: t("Card.roll", { what: title }) },
    watches: against ? [against] : [],
  };
}
