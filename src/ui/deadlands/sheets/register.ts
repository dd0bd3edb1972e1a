import { ITEM_MODELS } from "../../../foundry/deadlands/models/items.ts";
import { isCharacter } from "../../../foundry/deadlands/state/actors.ts";
import { curseOf } from "../../../foundry/deadlands/state/fear.ts";
import { isCarrier } from "../../../foundry/deadlands/state/riding.ts";
import { seatOf } from "../../../rules/deadlands/core/carrying.ts";
import { registerSheet } from "../../shared/sheet.ts";
import { CharacterSheet, CreatureSheet, ExtraSheet, HeroSheet } from "./actor-sheets.ts";
import { ItemDetailsSheet } from "./item-sheet.ts";
import { VehicleSheet } from "./vehicle-sheet.ts";

const TABLE_HOOKS = [
  "fear-and-grit.tableChanged",
  "canvasReady",
  "createRegionBehavior",
  "updateRegionBehavior",
  "deleteRegionBehavior",
] as const;

const GATHER_MS = 100;

function redraw(wanted: (actor: Actor.Implementation) => boolean): void {
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof CharacterSheet && app.rendered && wanted(app.actor)) void app.render();
  }
}

/** Pools, chip uses and conditions depend on the options, the Fear Level and the time as well as on the actor. */
function followTheTable(): void {
  for (const hook of TABLE_HOOKS) Hooks.on(hook, () => redraw(() => true));
  Hooks.on("updateToken", (token) => redraw((actor) => actor === token.actor));
  // A curse darkens its bearer's whole scene, so it changes the guts of others.
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`update${name}` as "updateActor", (_, changed) =>
      redraw(() => foundry.utils.hasProperty(changed, "system.curse")),
    );
  }
  for (const verb of ["create", "delete"] as const) {
    Hooks.on(`${verb}Token` as "createToken", (token) =>
      redraw((actor) => actor === token.actor || curseOf(token.actor) > 0),
    );
    Hooks.on(`${verb}Item` as "createItem", ({ system }) =>
      redraw(() => "curse" in system && Number(system.curse) > 0),
    );
  }
  Hooks.on("updateWorldTime", () =>
    redraw(({ system }) => system.conditions.length + system.arcane.granted.length > 0),
  );
}

/** A sheet lists its character's mounts, those that stand by, and their riders. */
function followCarriers(): void {
  const redrawAll = foundry.utils.debounce(() => redraw(() => true), GATHER_MS);
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const)
    Hooks.on(hook as "createToken", ({ baseActor }) => isCarrier(baseActor) && redrawAll());
  Hooks.on("deleteActor", (actor) => isCharacter(actor) && redrawAll());
  Hooks.on("updateActor", (actor, changed) => {
    const isSeating = foundry.utils.hasProperty(changed, "system.conditions");
    if (isCarrier(actor)) redrawAll();
    else if (isSeating)
      redraw((shown) => isCarrier(shown) || (isCharacter(shown) && Boolean(seatOf(shown.system.profile))));
  });
}

export function registerSheets(): void {
  registerSheet(Actor, ExtraSheet, ["extra"], "FG.Sheet.Name.extra");
  registerSheet(Actor, HeroSheet, ["hero"], "FG.Sheet.Name.hero");
  registerSheet(Actor, HeroSheet, ["extra"], "FG.Sheet.Name.hero", false);
  registerSheet(Actor, CreatureSheet, ["creature"], "FG.Sheet.Name.creature");
  registerSheet(Actor, VehicleSheet, ["vehicle"], "FG.Sheet.Name.vehicle");
  registerSheet(Item, ItemDetailsSheet, Object.keys(ITEM_MODELS), "FG.Sheet.Name.item");
  followTheTable();
  followCarriers();
}
