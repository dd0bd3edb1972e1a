import { type Plan, planActor } from "../../import/actor.ts";
import type { Imported, Notice } from "../../import/profile.ts";
import type { Shelf } from "../../import/shelf.ts";
import { type Hand, HELD, handSize } from "../../rules/deadlands/core/chips.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import { doDeed } from "../deadlands/play/session.ts";
import { isHero } from "../deadlands/state/actors.ts";
import { SYSTEM_ID } from "../shared/system.ts";
import { orThrow, RefusedError, t } from "../shared/text.ts";
import { type Entry, outfitterFor } from "./compendia.ts";
import { paragraphs, toHtml } from "./markup.ts";
import { noticeText } from "./wording.ts";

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
