import {
  actorAt,
  type CharacterActor,
  isCharacter,
  posse,
  targetedActors,
} from "../../../foundry/deadlands/state/actors.ts";
import { guiseOf, shownName } from "../../../foundry/shared/guise.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { worstWound } from "../../../rules/deadlands/core/body.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { dialogParts, FormWindow } from "./form-window.ts";

export interface TargetQuestion {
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

  static override PARTS = dialogParts("target");

  readonly #question: TargetQuestion;
  readonly #choices: { value: string; label: string }[];

  constructor(question: TargetQuestion) {
    super();
    this.#question = question;
    this.#choices = candidates(question).map((each) => ({ value: each.uuid, label: shownName(guiseOf(each)) }));
  }

  override get title(): string {
    return this.#question.title;
  }

  protected override describe(): { submit: string } {
    const view = { choices: this.#choices, hostile: this.#question.hostile, rolled: this.#question.rolled };
    return { ...view, submit: this.#question.title };
  }

  protected override async perform(): Promise<void> {
    const uuid = orThrow(this.value("target") ?? refuse("nobodyInSight"));
    await this.#question.act(orThrow(actorAt(uuid) ?? refuse("actorGone")), this.value("modifier") ?? "");
  }
}
