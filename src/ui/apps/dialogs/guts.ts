import { callGuts } from "../../../foundry/deadlands/play/fear.ts";
import { calledActors, posse } from "../../../foundry/deadlands/state/actors.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { NAMED_TNS, readTn } from "../../../rules/deadlands/core/target-numbers.ts";
import { type Horror, readHorror } from "../../../rules/deadlands/fear/terror.ts";
import { sightChoices, terrorRows } from "../terror-rows.ts";
import { dialogParts, FormWindow } from "./form-window.ts";

export class GutsDialog extends FormWindow {
  static override DEFAULT_OPTIONS: typeof FormWindow.DEFAULT_OPTIONS = {
    classes: ["fg-guts-dialog"],
    window: { title: "FG.GutsCall.title", icon: "fa-solid fa-skull" },
    position: { width: 540 },
  };

  static override PARTS = dialogParts("guts");

  readonly #first: Partial<Horror> & { tn: number };
  readonly #called: readonly Actor[];

  constructor(horror: Partial<Horror>, called: readonly Actor[] = calledActors()) {
    super();
    this.#first = { ...horror, tn: horror.tn ?? NAMED_TNS.onerous };
    this.#called = called;
  }

  #heroes(): Actor[] {
    return [...new Set([...posse().filter(({ system }) => !system.character.dead), ...this.#called])];
  }

  protected override describe(): { submit: string } {
    const tn = readTn(this.value("tn") ?? this.#first.tn);
    const view = {
      first: this.#first,
      rows: terrorRows().map((row) => ({ ...row, chosen: row.tn === tn })),
      sights: sightChoices(this.#first.sight),
      heroes: this.#heroes().map((actor) => ({
        uuid: actor.uuid,
        name: actor.system.character.name,
        checked: this.#called.includes(actor),
      })),
    };
    return { ...view, submit: t("GutsCall.call") };
  }

  protected override async perform(): Promise<void> {
    const [tn, sight, event, creature] = ["tn", "sight", "event", "creature"].map((name) => this.value(name));
    const horror = orThrow(readHorror({ tn, sight, event, creature }));
    const ticked = this.values("hero") ?? [];
    const heroes = this.#heroes().filter(({ uuid }) => ticked.includes(uuid));
    await callGuts(heroes, horror);
  }
}
