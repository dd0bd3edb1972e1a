import type { World } from "../../rules/deadlands/core/world.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { part } from "./parts.ts";

/** The sheet of heroes and extras. A new tab is an entry in `TABS`, and a part of the same name. */
export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fg-sheet--hero"],
    // Centred, it would cover the chat log of a laptop screen, where its rolls land.
    position: { left: 84, width: 930, height: 690 },
    actions: { chooseChip: HeroSheet.#chooseChip },
  };

  static override PARTS = {
    header: part("actor/hero-header", "portrait", "vitals", "rack"),
    status: part("actor/status"),
    tabs: part("actor/tabs", "edit-toggle"),
    traits: part("actor/traits-tab", "traits", "roll-dice", "adder", "field"),
    gear: part("actor/gear-tab", "powers", "item-list", "roll-dice", "field"),
    perks: part("actor/perks-tab", "effects", "item-list", "roll-dice", "field"),
    arcane: part("actor/arcane-tab", "powers", "roll-dice", "field"),
    harrowed: part("actor/harrowed-tab", "harrowed", "item-list", "roll-dice", "field"),
    notes: part("actor/notes-tab", "prose", "field"),
    side: { ...part("actor/side", "wounds", "encounter", "body", "ticks", "field"), scrollable: [".fg-side__body"] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "traits" }, { id: "gear" }, { id: "perks" }, { id: "arcane" }, { id: "harrowed" }, { id: "notes" }],
      initial: "traits",
      labelPrefix: "FG.Sheet.Tab",
    },
  };

  /** The colour whose uses are on show. */
  #chosen: string | undefined;

  static async #chooseChip(this: HeroSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    this.#chosen = this.#chosen === target.dataset.color ? undefined : target.dataset.color;
    await this.render({ parts: ["header"] });
  }

  /** Two tabs are only for those they concern. `arcane` is the key that names the one for its powers. */
  #tabs(arcane: string | undefined): object {
    const absent = [!arcane && "arcane", !this.actor.system.character.harrowed.risen && "harrowed"];
    if (absent.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "traits";
    const tabs = this._prepareTabs("primary");
    if (arcane && tabs.arcane) tabs.arcane.label = arcane;
    return Object.fromEntries(Object.entries(tabs).filter(([id]) => !absent.includes(id)));
  }

  protected override async view(world: World, editing: boolean): Promise<object> {
    const view = await (await import("./contents.ts")).heroView(this.actor, world, editing, this.#chosen);
    return { ...view, tabs: this.#tabs(view.arcane?.label) };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", ({ target }) => {
      if (!this.#chosen || (target as Element).closest('[data-action="chooseChip"], [data-action="close"]')) return;
      this.#chosen = undefined;
      void this.render({ parts: ["header"] });
    });
  }
}
