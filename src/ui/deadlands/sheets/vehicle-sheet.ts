import { sheetPart } from "../../shared/sheet.ts";
import { itemList } from "../core/item-views.ts";
import type { Subject } from "../core/subject.ts";
import { DEADLANDS_HELP } from "../help-topics.ts";
import { vehicleView } from "../riding/views.ts";
import { CharacterSheet, PARTIALS } from "./actor-sheets.ts";

export class VehicleSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fg-sheet--vehicle"],
    position: { left: 274, width: 620, height: 620 },
  };

  static override PARTS = {
    header: sheetPart("deadlands/riding/vehicle-header", PARTIALS),
    profile: sheetPart("deadlands/riding/vehicle", PARTIALS),
    notes: sheetPart("deadlands/sheets/profile-notes", PARTIALS),
  };

  protected override view(subject: Subject): Record<string, unknown> {
    const lists = (["gear", "weapon", "armor", "ability"] as const).map((type) => itemList(type, subject));
    return {
      ...vehicleView(subject.character, subject.source.pace.base),
      lists: lists.filter(({ type, rows }) => type === "gear" || rows.length > 0),
    };
  }

  helpTopic(): string | undefined {
    return DEADLANDS_HELP.actor.vehicle;
  }
}
