import type { World } from "../../rules/deadlands/core/world.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { part } from "./parts.ts";

export class CreatureSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fg-sheet--creature"],
    position: { left: 324, width: 680, height: 720 },
  };

  static override PARTS = {
    header: part("actor/creature-header", "portrait", "vitals", "edit-toggle", "field"),
    status: part("actor/status"),
    profile: part(
      "actor/creature-profile",
      "effects",
      "traits",
      "roll-dice",
      "adder",
      "item-list",
      "powers",
      "wounds",
      "encounter",
      "harrowed",
      "ticks",
      "field",
    ),
    notes: part("actor/creature-notes", "prose"),
  };

  protected override async view(world: World, editing: boolean): Promise<object> {
    return (await import("./contents.ts")).creatureView(this.actor, world, editing);
  }
}
