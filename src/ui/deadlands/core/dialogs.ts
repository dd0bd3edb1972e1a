import { rollFor } from "../../../foundry/deadlands/play/core.ts";
import {
  actorAt,
  type CharacterActor,
  isCharacter,
  posse,
  targetedActors,
} from "../../../foundry/deadlands/state/actors.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { traitOf } from "../../../rules/deadlands/core/aptitudes.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { isTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import type { Choice } from "../../shared/fields.ts";
import { dialogParts, FormWindow } from "../../shared/form-window.ts";
import { subjectOf } from "./documents.ts";
import { requestIn, rollDialogView } from "./roll-views.ts";

/** A dialog for a roll, whose item modifiers can be ticked. A tick is kept on its item, for later rolls too. */
export abstract class TickingDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = { actions: { tick: TickingDialog.#onTick } };

  /** Settles once every tick is stored. */
  protected ticking: Promise<unknown> = Promise.resolve();
  protected abstract readonly actor: Actor;

  static #onTick(this: TickingDialog, _event: PointerEvent, target: HTMLElement): void {
    const { item = "", key = "" } = target.dataset;
    const modifiers = { [key]: { ticked: target.matches(":checked") } };
    this.ticking = Promise.allSettled([this.ticking, this.actor.items.get(item)?.update({ system: { modifiers } })]);
  }
}

class RollDialog extends TickingDialog {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-roll-dialog"],
    window: { title: "FG.RollDialog.title", icon: "fa-solid fa-dice" },
    position: { width: 460 },
  };

  static override PARTS = dialogParts("deadlands/core/roll-dialog", "deadlands/core/forecast");

  protected override readonly actor: Actor;
  readonly #suggested: string;
  readonly #against: string | undefined;

  constructor(actor: Actor, what: string, against?: string) {
    super();
    this.actor = actor;
    const { aptitudes } = actor.system.character;
    // The other side of an opposed roll may have used an Aptitude of their own making.
    this.#suggested = !against || isTrait(what) || traitOf(what, aptitudes) ? what : TRAITS[0];
    this.#against = against;
  }

  protected override describe(): ReturnType<typeof rollDialogView> {
    return rollDialogView(subjectOf(this.actor), this.#suggested, Boolean(this.#against), this.value);
  }

  protected override async perform(): Promise<void> {
    const request = requestIn(this.value, this.#suggested, this.actor.system.character);
    const tn = orThrow(readTn(this.value("tn")));
    await this.ticking;
    await rollFor(this.actor, request, { tn, ...(this.#against && { against: this.#against }) });
  }
}

/** With `against`, the id of the card to oppose, `what` is only a suggestion and the user may roll something else. */
export async function openRollDialog(actor: Actor, what: string, options: { against?: string } = {}): Promise<void> {
  await new RollDialog(actor, what, options.against).render({ force: true });
}

interface TargetQuestion {
  title: string;
  actor: Actor.Implementation;
  /** A hostile act is for someone else, and can take a modifier. */
  hostile: boolean;
  /** For an act whose dice are already rolled, which asks only for its target. */
  rolled?: true;
  act(target: CharacterActor, modifier: string): Promise<unknown>;
}

/** Those whom this user could mean: targets, tokens in sight, the posse, and with no tokens the Actors tab. */
function candidates({ actor, hostile }: TargetQuestion): CharacterActor[] {
  const tokens = canvas?.ready ? (canvas.tokens?.placeables ?? []).filter((token) => token.isVisible) : [];
  const listed = tokens.length > 0 ? [] : game.actors.filter(({ visible }) => visible);
  const known = [...tokens.map((token) => token.actor), ...posse(), ...listed, actor].filter(isCharacter);
  const likely = (each: CharacterActor): number =>
    hostile ? Number(each.hasPlayerOwner !== actor.hasPlayerOwner) : worstWound(each.system.character.wounds);
  const all = new Set([...targetedActors(), ...known.sort((a, b) => likely(b) - likely(a))]);
  return [...all].filter((each) => !each.system.figures.dead && !(hostile && each.uuid === actor.uuid));
}

export class TargetDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-target-dialog"],
    window: { icon: "fa-solid fa-bullseye" },
    position: { width: 340 },
  };

  static override PARTS = dialogParts("deadlands/core/target-dialog");

  readonly #question: TargetQuestion;
  readonly #choices: Choice[];

  constructor(question: TargetQuestion) {
    super();
    this.#question = question;
    this.#choices = candidates(question).map((each) => ({ value: each.uuid, label: shownName(guiseOf(each)) }));
  }

  override get title(): string {
    return this.#question.title;
  }

  protected override describe(): { submit: string; choices: Choice[] } & Pick<TargetQuestion, "hostile" | "rolled"> {
    const { title, hostile, rolled } = this.#question;
    return { submit: title, choices: this.#choices, hostile, rolled };
  }

  protected override async perform(): Promise<void> {
    const uuid = orThrow(this.value("target") ?? refuse("nobodyInSight"));
    await this.#question.act(orThrow(actorAt(uuid) ?? refuse("actorGone")), this.value("modifier") ?? "");
  }
}

/** Acts on the user's one target. With none, several, or the Shift key, it asks who is meant. */
export async function withTarget(shift: boolean, question: TargetQuestion): Promise<unknown> {
  const [target, ...others] = targetedActors();
  if (target && others.length === 0 && !shift) return question.act(target, "");

  return new TargetDialog(question).render({ force: true });
}
