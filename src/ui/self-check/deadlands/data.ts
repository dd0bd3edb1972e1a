import { keepMaps } from "../../../foundry/deadlands/library/adventures.ts";
import { storedItem } from "../../../foundry/deadlands/state/items.ts";
import { lineFor } from "../../../foundry/deadlands/state/lines.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { happeningsFrom } from "../../../rules/deadlands/core/happening.ts";
import { aptitudePath } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { isSame, valueAt } from "../../../table/edits.ts";
import { type Check, ensure, type Trial } from "../shared/check.ts";
import { scratchActor, scratchItems, unlinkedCopy } from "../shared/props.ts";

// The system works round each of these assumptions, so what is tried is that the way round holds.

const GUTS = aptitudePath("guts");

function storedAt({ _source }: Actor.Implementation, path: string): unknown {
  return valueAt(_source, path.split("."));
}

async function partialAptitude(trial: Trial): Promise<void> {
  const actor = await scratchActor(trial, "hero");
  await actor.update({ [`${GUTS}.level`]: 2 });
  const stored = storedAt(actor, GUTS);
  ensure(isSame(stored, { level: 2, trait: null, name: "" }), `It was stored as ${JSON.stringify(stored)}.`);
}

async function aptitudeOfUnlinked(trial: Trial): Promise<void> {
  const base = await scratchActor(trial, "extra", {
    system: { aptitudes: { guts: { level: 2, trait: null, name: "" } } },
  });
  const actor = await unlinkedCopy(trial, base);
  ensure(storedAt(actor, `${GUTS}.level`) === 2, "The token does not have its actor's Aptitude.");
  await actor.update({ [`${GUTS}.level`]: 0 });
  ensure(storedAt(actor.token?.actor ?? actor, `${GUTS}.level`) === 0, "The token still has the Aptitude.");
  ensure(storedAt(base, `${GUTS}.level`) === 2, "The token's actor lost it too.");
}

/** Undo gives a searched body its goods back. */
async function itemOfUnlinked(trial: Trial): Promise<void> {
  const base = await scratchActor(trial, "extra");
  const [item] = await scratchItems(trial, base, [["gear"]]);
  ensure(item?.id, "Foundry did not create the item.");
  const actor = await unlinkedCopy(trial, base);
  const holds = (): boolean => (actor.token?.actor ?? actor).items.has(item.id ?? "");
  await lineFor(actor).lose(item.id);
  ensure(!holds(), "The token still has the item.");
  await lineFor(actor).gain(storedItem(item));
  ensure(holds(), "The token did not get the item back.");
}

/** Undo would otherwise refuse every step that gave a condition. */
async function conditionsAsGiven(trial: Trial): Promise<void> {
  const actor = await scratchActor(trial, "extra");
  const happenings = happeningsFrom([{ when: "round", consequences: [{ effect: "wind", amount: "1d6" }] }]);
  const conditions = [
    { kind: "queasy", until: null, tn: null },
    { kind: "altered", until: null, tn: null, ends: "encounter", id: "a", modifiers: [{ target: "all", value: -2 }] },
    { kind: "maintaining", until: null, tn: null, ends: "upkeep", id: "b", upkeep: 1, from: "Actor.a", happenings },
  ];
  const given: object = { "system.conditions": conditions };
  await actor.update(given);
  const stored = storedAt(actor, "system.conditions");
  ensure(isSame(stored, conditions), `They were stored as ${JSON.stringify(stored)}.`);
}

/** A scene that can have Levels keeps its map on one. */
function hasMap(scene: object): boolean {
  const levels = valueAt(scene, ["levels"]);
  const holders: unknown[] = Array.isArray(levels) ? levels : [scene];
  return holders.some((holder) => valueAt(holder, ["background", "src"]));
}

/** The scenes are amended as for an import, and read by Foundry's schema, but never saved. */
async function adventureMaps(trial: Trial): Promise<void> {
  const documents = (await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocuments()) ?? [];
  const scenes = documents.flatMap((each) => (each instanceof Adventure ? each.toObject().scenes : []));
  const mapped = scenes.filter((scene) => valueAt(scene, ["flags", SYSTEM_ID, "map"]));
  ensure(mapped.length > 0, "The Adventures compendium has no scene with a map.");
  const before = JSON.stringify(mapped);
  keepMaps(mapped);
  if (JSON.stringify(mapped) !== before) trial.note("Foundry had not migrated them, so each was given a Level.");
  const bare = mapped.filter((scene) => !hasMap(new Scene.implementation(scene).toObject()));
  ensure(bare.length === 0, `${bare.length} of ${mapped.length} scenes would be imported with no map.`);
}

export const DEADLANDS_DATA_CHECKS: Check[] = [
  { name: "An Aptitude that is given in part is stored whole", run: partialAptitude },
  { name: "An unlinked token can lose an Aptitude", run: aptitudeOfUnlinked },
  { name: "An unlinked token can lose an item and get it back", run: itemOfUnlinked },
  { name: "A condition is stored as it was given", run: conditionsAsGiven },
  { name: "An adventure's scenes keep their maps", run: adventureMaps },
];
