import { callGuts, horrorOf, tellTale } from "../../../foundry/deadlands/play/fear.ts";
import { calledActors, posse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { dialogParts, FormWindow } from "../../shared/form-window.ts";
import type { ActorActions } from "../../shared/sheet-actions.ts";
import { gutsDialogView } from "./views.ts";

class GutsDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-guts-dialog"],
    window: { title: "FG.GutsCall.title", icon: "fa-solid fa-skull" },
    position: { width: 540 },
  };

  static override PARTS = dialogParts("deadlands/fear/guts-dialog");

  readonly #first: Partial<Horror>;
  readonly #called: readonly Actor[];

  constructor(horror: Partial<Horror>, called: readonly Actor[] = calledActors()) {
    super();
    this.#first = horror;
    this.#called = called;
  }

  #heroes(): Actor[] {
    return [...new Set([...posse().filter(({ system }) => !system.character.dead), ...this.#called])];
  }

  protected override describe(): ReturnType<typeof gutsDialogView> {
    const heroes = this.#heroes().map((actor) => ({
      uuid: actor.uuid,
      name: actor.system.character.name,
      checked: this.#called.includes(actor),
    }));
    return gutsDialogView(this.#first, heroes, this.value);
  }

  protected override async perform(): Promise<void> {
    const [tn, sight, event, creature] = ["tn", "sight", "event", "creature"].map((name) => this.value(name));
    const horror = orThrow(readHorror({ tn, sight, event, creature }));
    const ticked = this.values("hero") ?? [];
    const heroes = this.#heroes().filter(({ uuid }) => ticked.includes(uuid));
    await callGuts(heroes, horror);
  }
}

/** `heroes` are the ones ticked at first. Left out, they are the selected heroes or else the living posse. */
export async function openGutsDialog(horror: Partial<Horror> = {}, heroes?: readonly Actor[]): Promise<void> {
  await new GutsDialog(horror, heroes).render({ force: true });
}

export const FEAR_ACTIONS: ActorActions = {
  tellTale: (actor) => tellTale(actor, {}),
  callGuts: (actor, { shift }) => (shift ? openGutsDialog(horrorOf(actor)) : callGuts(calledActors(), horrorOf(actor))),
};
