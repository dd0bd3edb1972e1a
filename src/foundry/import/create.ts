import { asWanted, type Plan, planActor } from "../../import/actor.ts";
import type { ItemData, Outfitter } from "../../import/items.ts";
import type { Imported, Notice } from "../../import/profile.ts";
import { readActors } from "../../import/read.ts";
import { type Listed, Shelf } from "../../import/shelf.ts";
import { POWER_FIELDS } from "../../import/stat-block/powers.ts";
import { type Hand, HELD, handSize } from "../../rules/deadlands/core/chips.ts";
import { originalNameOf, translatedFrom } from "../../rules/shared/names.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { doDeed } from "../deadlands/play/session.ts";
import { isHero } from "../deadlands/state/actors.ts";
import { tableNumbers } from "../deadlands/state/settings.ts";
import { SYSTEM_ID } from "../shared/system.ts";
import { orThrow, RefusedError, t } from "../shared/text.ts";
import { noticeText, paragraphs, reasonText, toHtml } from "./wording.ts";

export interface Entry extends Listed {
  load(): Promise<Item.Implementation | null | undefined>;
}

/** Every entry of the Item compendia that this user may see, after the powers in the Items tab, where pasted ones go. */
export async function openShelf(): Promise<Shelf<Entry>> {
  const entries: Entry[] = game.items
    .filter((item) => Object.hasOwn(POWER_FIELDS, item.type) && item.testUserPermission(game.user, "OBSERVER"))
    .map((item) => ({ ...translatedFrom(originalNameOf(item), item.name), type: item.type, load: async () => item }));
  for (const any of game.packs) {
    if (any.documentName !== "Item" || !any.visible) continue;
    const pack = any as foundry.documents.collections.CompendiumCollection<"Item">;
    for (const entry of await pack.getIndex()) {
      const { _id, name = "", type = "" } = entry;
      entries.push({ ...entry, name, type: String(type), load: () => pack.getDocument(_id) });
    }
  }
  return new Shelf(entries);
}

/** Loads the entries that a profile's items may stand for. */
async function outfitterFor(profile: Imported, shelf: Shelf<Entry>): Promise<Outfitter> {
  const word = (key: string): string => t(`Import.${key}`);
  const loaded = new Map<Entry, Item.Implementation | null | undefined>();
  for (const item of asWanted(profile, word).profile.items) {
    for (const entry of shelf.find(item).entries) if (!loaded.has(entry)) loaded.set(entry, await entry.load());
  }
  const copy = (entry: Entry): ItemData[] => {
    const source = loaded.get(entry)?.toObject();
    if (!source) return [];
    const { name, type, img, system } = source;
    return [{ ...translatedFrom(originalNameOf(source), name), type, img, system } as ItemData];
  };
  const stock: Outfitter["stock"] = (item) => {
    const { entries, standIn } = shelf.find(item);
    return { entries: entries.flatMap(copy), standIn };
  };
  return { stock, word, html: toHtml, gritLimit: tableNumbers().gritLimit };
}

export interface Report {
  actor: Actor.Implementation;
  /** What was not understood, or was changed to fit. */
  unread: string[];
}

export async function plan(profile: Imported, shelf: Shelf<Entry>): Promise<Plan> {
  return planActor(profile, await outfitterFor(profile, shelf));
}

function unreadSection(lines: readonly string[]): string {
  if (lines.length === 0) return "";
  const heading = foundry.utils.escapeHTML(t("Import.notesHeading"));
  return `<h3>${heading}</h3><ul>${lines.map((line) => `<li>${paragraphs(line)}</li>`).join("")}</ul>`;
}

/** Deals a hero's chips from the pot, and gives what they did not get. Only the Marshal can hand out chips. */
async function dealChips(actor: Actor.Implementation, chips: Hand): Promise<Notice[]> {
  if (!isHero(actor) || handSize(chips) === 0) return [];
  try {
    await doDeed({ deed: "importChips", actor: actor.uuid, chips });
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    return [{ say: "chipsRefused", details: { ...chips, reason: error.message } }];
  }
  const held: Hand = actor.system.chips;
  return HELD.filter((color) => held[color] < chips[color]).map((color) => ({
    say: "chipsShort",
    details: { color, wanted: chips[color], count: held[color] },
  }));
}

export async function createImported({ data, chips, prose, notices, original }: Plan): Promise<Report> {
  if (!game.user.can("ACTOR_CREATE")) orThrow(refuse("mayNotCreate"));
  const notes = (lines: readonly string[]): string => toHtml(prose) + unreadSection(lines);
  const lines = notices.map(noticeText);
  const source = {
    ...data,
    system: { ...data.system, notes: notes(lines) },
    ...(original && { flags: { [SYSTEM_ID]: { importedFrom: original } } }),
  };
  const created = await Actor.implementation.create(structuredClone(source) as Actor.CreateData);
  const actor = orThrow(created ?? refuse("notCreated", { name: data.name }));
  const unread = [...lines, ...(await dealChips(actor, chips)).map(noticeText)];
  if (unread.length > lines.length) await actor.update({ system: { notes: notes(unread) } } as Actor.UpdateData);
  return { actor, unread };
}

export interface PowersReport {
  items: Item.Implementation[];
  unread: string[];
}

/** Powers that came with no profile go to the Items tab. */
export async function createPowers({ data, notices }: Plan): Promise<PowersReport> {
  if (!game.user.can("ITEM_CREATE")) orThrow(refuse("import.mayNotCreateItems"));
  const items = await Item.implementation.createDocuments(structuredClone(data.items) as Item.CreateData[]);
  if (items.length < data.items.length)
    orThrow(refuse("notCreated", { name: data.items.map(({ name }) => name).join(", ") }));
  return { items, unread: notices.map(noticeText) };
}

function accepted(result: Imported | Refusal): Imported {
  if (isRefusal(result)) throw new RefusedError(refuse("import.because", { reason: reasonText(result) }));
  return result;
}

function actorsIn(text: string): Imported[] {
  const profiles = readActors(text).map(accepted);
  return profiles.some(({ source }) => source === "powers")
    ? orThrow<Imported[]>(refuse("import.onlyPowers"))
    : profiles;
}

export async function importPowers(text: string): Promise<PowersReport> {
  const [found] = readActors(text).map(accepted);
  if (found?.source !== "powers") throw new RefusedError(refuse("import.notPowers"));
  return createPowers(await plan(found, await openShelf()));
}

export async function importActor(text: string): Promise<Report> {
  const [first, ...others] = actorsIn(text);
  if (!first || others.length > 0) throw new RefusedError(refuse("import.several", { count: others.length + 1 }));
  return createImported(await plan(first, await openShelf()));
}

/** Creates nothing unless every actor in the text can be read. */
export async function importActors(text: string): Promise<Report[]> {
  const profiles = actorsIn(text);
  const shelf = await openShelf();
  const reports: Report[] = [];
  for (const profile of profiles) reports.push(await createImported(await plan(profile, shelf)));
  return reports;
}
