import { type Plan, planActor } from "../../import/actor.ts";
import { type ItemData, type Outfitter, withBackgrounds } from "../../import/items.ts";
import type { Imported, Notice } from "../../import/profile.ts";
import { readActors } from "../../import/read.ts";
import { type Listed, Shelf } from "../../import/shelf.ts";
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

/** Every entry of the Item compendia that this user may see, a module's and the world's included. */
export async function openShelf(): Promise<Shelf<Entry>> {
  const entries: Entry[] = [];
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
  for (const item of withBackgrounds({ ...profile, notices: [] }, word)) {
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

function accepted(result: Imported | Refusal): Imported {
  if (isRefusal(result)) throw new RefusedError(refuse("import.because", { reason: reasonText(result) }));
  return result;
}

export async function importActor(text: string): Promise<Report> {
  const [first, ...others] = readActors(text).map(accepted);
  if (!first || others.length > 0) throw new RefusedError(refuse("import.several", { count: others.length + 1 }));
  return createImported(await plan(first, await openShelf()));
}

/** Creates nothing unless every actor in the text can be read. */
export async function importActors(text: string): Promise<Report[]> {
  const profiles = readActors(text).map(accepted);
  const shelf = await openShelf();
  const reports: Report[] = [];
  for (const profile of profiles) reports.push(await createImported(await plan(profile, shelf)));
  return reports;
}
