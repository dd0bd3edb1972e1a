import { scratchId } from "../../foundry/self-check/scratch.ts";
import { writeEdits } from "../../foundry/shared/card-store.ts";
import { receiptsOf } from "../../foundry/shared/records.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import type { Receipt } from "../../table/card.ts";
import { isSame } from "../../table/edits.ts";
import { type Check, ensure, eventually, type Trial } from "./shared/check.ts";
import { KEEP_ID, scratchActor, scratchData, scratchItems, typesOf, unlinkedCopy } from "./shared/props.ts";

function resolves(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}

function newReceipt({ uuid: target }: Actor.Implementation): Receipt {
  return { id: scratchId(), card: "", at: 0, cause: "", edits: [], target };
}

function writeReceipts(actor: Actor.Implementation, receipts = [newReceipt(actor)]): Promise<void> {
  return writeEdits(actor, { record: {}, receipts }, []);
}

async function vetoedUpdate(trial: Trial): Promise<void> {
  const actor = await scratchActor(trial);
  const hook = Hooks.on("preUpdateActor", ({ id }) => id !== actor.id);
  trial.afterwards(() => Hooks.off("preUpdateActor", hook));
  const { name } = actor;
  ensure(await resolves(actor.update({ name: `${name} 2` })), "The update rejected. This does not affect play.");
  ensure(actor.name === name, "The update was saved in spite of the veto.");
  ensure(!(await resolves(writeReceipts(actor))), "A vetoed write was taken to have landed.");
}

async function optionsOfUnlinked(trial: Trial): Promise<void> {
  const actor = await unlinkedCopy(trial, await scratchActor(trial));
  let heard: object | undefined;
  const hook = Hooks.on("updateActor", ({ uuid }, _changed, options) => {
    if (uuid === actor.uuid) heard ??= options;
  });
  trial.afterwards(() => Hooks.off("updateActor", hook));
  await writeReceipts(actor);
  const options = await eventually(() => heard, "The updateActor hook did not fire for the token's actor.");
  ensure(SYSTEM_ID in options, "The updateActor hook was not given our option.");
}

async function receiptsOfUnlinked(trial: Trial): Promise<void> {
  const base = await scratchActor(trial);
  const { token } = await unlinkedCopy(trial, base);
  const copy = (): Actor.Implementation => token?.actor ?? base;
  const [ofBase, ofCopy] = [[newReceipt(base)], [newReceipt(copy()), newReceipt(copy())]];
  await writeReceipts(base, [{ ...newReceipt(base), lines: [] }]);
  await writeReceipts(copy(), [newReceipt(copy()), newReceipt(copy()), ...ofCopy.slice(0, 1)]);
  await writeReceipts(copy(), ofCopy);
  await writeReceipts(base, ofBase);
  ensure(isSame(receiptsOf(base), ofBase), "The actor does not have just the receipt that it was last given.");
  ensure(isSame(receiptsOf(copy()), ofCopy), "The token does not have just the receipts that it was last given.");
}

async function orderOfItems(trial: Trial): Promise<void> {
  const actor = await scratchActor(trial);
  const [type] = typesOf("Item").filter((each) => /gear/i.test(each));
  // In neither order of ids, names or `sort`, so that sorting by any of them would show.
  const made = [2, 3, 1].map((place) => ({ _id: scratchId(String(place)), name: String(place), sort: place }));
  for (const data of made) await scratchItems(trial, actor, [[type, data]]);
  const listed = actor.items.map(({ id }) => id);
  ensure(
    isSame(
      listed,
      made.map(({ _id }) => _id),
    ),
    "The actor lists three new items in another order.",
  );
}

/** Asks Foundry's own rule about a user who is never saved. */
function playersOwnUser(trial: Trial): void {
  const player = new User.implementation({ ...scratchData(trial), role: CONST.USER_ROLES.PLAYER });
  const flags = { [SYSTEM_ID]: { shelvedCharacter: null } };
  ensure(player.canUserModify(player, "update", { character: scratchId() }), "A player may not set their character.");
  ensure(player.canUserModify(player, "update", { flags }), "A player may not set their own flags.");
}

const STOP = new Error("The self-check stops its import here.");

/** Once the contents are written, Foundry may note the import in a setting of its own. This one never gets so far. */
class ScratchAdventure extends Adventure {
  override async importContent(data: Adventure.ImportData): Promise<never> {
    await super.importContent(data);
    throw STOP;
  }
}

async function amendedImport(trial: Trial): Promise<void> {
  const [spared, replaced] = [scratchData(trial), scratchData(trial)];
  await JournalEntry.implementation.createDocuments([spared, replaced], KEEP_ID);
  const journal = [spared, replaced].map(({ _id, name }) => ({ _id, name: `${name} 2` }));
  const adventure = new ScratchAdventure({ ...scratchData(trial), journal });
  const hook = Hooks.on("preImportAdventure", ({ id }, _options, _toCreate, { JournalEntry: entries = [] }) => {
    if (id === adventure.id) entries.splice(0, entries.length, ...entries.filter(({ _id }) => _id !== spared._id));
  });
  trial.afterwards(() => Hooks.off("preImportAdventure", hook));
  await adventure.import({ dialog: false }).catch((error) => {
    if (error !== STOP) throw error;
  });
  const isImported = ({ _id, name }: typeof spared): boolean => game.journal.get(_id)?.name !== name;
  ensure(isImported(replaced), "The import wrote nothing.");
  ensure(!isImported(spared), "The import wrote an entry that the hook had taken off its list.");
}

export const DOCUMENT_CHECKS: Check[] = [
  { name: "A vetoed update resolves and is noticed", run: vetoedUpdate },
  { name: "An unlinked token's update keeps its options", run: optionsOfUnlinked },
  { name: "An unlinked token keeps its own receipts", run: receiptsOfUnlinked },
  { name: "New items are listed in the order of their making", run: orderOfItems },
  { name: "A player may set their own character and flags", run: playersOwnUser },
  { name: "An import writes the amended lists", run: amendedImport },
];
