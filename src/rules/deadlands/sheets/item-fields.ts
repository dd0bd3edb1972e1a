import {
  dollars,
  freeText,
  oneOf,
  orBlank,
  type Reader,
  readWith,
  someText,
  type Typed,
  tick,
  type Writes,
  whole,
  writing,
} from "../../shared/readers.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LARGE, readWhole, tidy } from "../../shared/typed.ts";
import { readHand } from "../arcane/poker.ts";
import { BACKGROUNDS, SEVERITIES, STAGES } from "../arcane/powers.ts";
import { toKey } from "../core/aptitudes.ts";
import { HARMS, MECHANISMS, tagsOf, type Weapon } from "../core/arms.ts";
import { TRACKS } from "../core/body.ts";
import { readTags, TAGS, tagsIn, withTag } from "../core/tags.ts";
import { readTn } from "../core/target-numbers.ts";
import { MAX_BONUS, TRAITS } from "../core/traits.ts";
import { MAX_FEAR } from "../fear/places.ts";
import { editField } from "../happenings/editing.ts";
import type { Written } from "../happenings/items.ts";
import { MAX_POWER_LEVEL } from "../harrowed/powers.ts";
import { formatDamage, readDamage } from "../wounds/damage.ts";

const WORDS = [...["speed", "duration", "range", "roll"], ...SEVERITIES.map((severity) => `malfunctions.${severity}`)];

/** How the fields of powers, and an Edge's background, are read from a sheet. */
export const POWER_READERS: Record<string, Reader> = {
  ...Object.fromEntries(WORDS.map((path) => [`system.${path}`, freeText])),
  "system.background": orBlank(oneOf("background", BACKGROUNDS)),
  "system.byWound": tick,
  "system.coup": tick,
  "system.trait": orBlank(oneOf("trait", TRAITS)),
  "system.hand": orBlank(readHand),
  "system.tn": orBlank(readTn),
  "system.cost": orBlank(whole("cost", 0)),
  "system.ritual": (typed) => toKey(String(typed)),
  "system.constructionTn": orBlank(readTn),
  "system.science": freeText,
  "system.stage": oneOf("stage", STAGES),
  "system.blueprintRaises": whole("blueprintRaises", 0),
  "system.armed": tick,
};

/** What the reading of a field depends on. Only weapons and gear have shots. */
export interface ItemRecord extends Written, Partial<Pick<Weapon, "shots" | "aptitude" | "calibre" | "supernatural">> {
  modifiers: object;
  /** With commas. Null on a weapon that has those of its Aptitude. */
  tags?: string | null;
}

/** The tags of a weapon or of ammunition, as its sheet shows them. */
export function tagsOn({
  tags = "",
  aptitude = "",
  calibre = "",
  supernatural = false,
}: Omit<ItemRecord, "modifiers">): string[] {
  return tagsOf({ tags: tags === null ? null : tagsIn(tags), aptitude, calibre, supernatural });
}

function readTagField(part: string, typed: Typed, item: ItemRecord): Writes | Refusal {
  const tags = readTags(withTag(tagsOn(item), TAGS, part, typed));
  if (isRefusal(tags) || item.supernatural === undefined)
    return writing("system.tags", isRefusal(tags) ? tags : tags.join(", "));
  return {
    "system.tags": tags.filter((tag) => tag !== "magic").join(", "),
    "system.supernatural": tags.includes("magic"),
  };
}

/** Gives damage as a profile prints it: "str + D6" becomes "STR+1d6". */
const damage: Reader = (typed) => {
  const read = readDamage(typed);
  return isRefusal(read) ? read : formatDamage(read);
};

const READERS: Record<string, Reader> = {
  ...POWER_READERS,
  name: someText("name"),
  "system.description": freeText,
  "system.quantity": whole("quantity", 0),
  "system.price": dollars("price"),
  "system.curse": whole("curse", 0, MAX_FEAR),
  "system.aptitude": someText("aptitude"),
  "system.damage": orBlank(damage, ""),
  "system.calibre": freeText,
  "system.rangeIncrement": orBlank(whole("rangeIncrement", 1)),
  "system.rateOfFire": whole("rateOfFire", 1),
  "system.defensiveBonus": whole("defensiveBonus", -MAX_BONUS, MAX_BONUS),
  "system.mechanism": oneOf("mechanism", MECHANISMS),
  "system.harm": oneOf("harm", HARMS),
  "system.hands": whole("hands", 0, 2),
  "system.armorPiercing": whole("armorPiercing", 0),
  "system.burstRadius": orBlank(whole("burstRadius", 1)),
  "system.reliability": orBlank(whole("reliability", 1, 20)),
  "system.preferred": tick,
  "system.fits": freeText,
  "system.armor": whole("armor", 0),
  "system.lightArmor": whole("lightArmor", 0),
  "system.worn": tick,
  "system.points": whole("points", 0),
  "system.maxPoints": orBlank(whole("maxPoints", 1)),
  "system.level": whole("powerLevel", 1, MAX_POWER_LEVEL),
  "system.source": freeText,
  "system.taint": freeText,
  "system.needs": freeText,
  "system.excludes": freeText,
  ...Object.fromEntries(TRACKS.map((track) => [`system.covers.${track}`, tick])),
};

const MODIFIER_READERS: Record<string, Reader> = {
  target: someText("modifierTarget"),
  value: whole("modifier", -MAX_BONUS, MAX_BONUS),
  always: (typed) => typed === "always",
  ticked: tick,
  perPoint: tick,
  floor: orBlank(whole("floor", 0)),
  when: freeText,
};

function readCapacity(typed: Typed, loaded: number): number | Refusal {
  const max = readWhole(typed, "shots", 0, LARGE);
  return !isRefusal(max) && max < loaded ? refuse("overLoaded", { loaded, max }) : max;
}

/** What to store for one field of an item's sheet. Nothing is rounded or clamped: a bad value is refused. */
/** What a store has of something. Blank is more than it will ever sell. */
function readStock(typed: Typed): Writes | Refusal {
  if (["", "∞"].includes(tidy(String(typed)))) return { "system.endless": true };
  const quantity = readWhole(typed, "stock", 0, LARGE);
  return isRefusal(quantity) ? quantity : { "system.endless": false, "system.quantity": quantity };
}

export function readItemField(path: string, typed: Typed, item: ItemRecord, type: string): Writes | Refusal {
  const { shots, modifiers } = item;
  if (shots && path === "system.shots.value") return writing(path, readWhole(typed, "loaded", 0, shots.max));
  if (shots && path === "system.shots.max") return writing(path, readCapacity(typed, shots.value));
  if (path === "stock") return readStock(typed);
  const [, group, id = "", part = ""] = path.split(".");
  if (group === "happenings") return editField({ type, system: item }, path.slice("system.happenings.".length), typed);
  if (group === "tags") return readTagField(id, typed, item);
  if (group !== "modifiers") return readWith(READERS, path, typed);
  const reader = Object.hasOwn(modifiers, id) ? MODIFIER_READERS[part] : undefined;
  return reader ? writing(path, reader(typed)) : refuse("notOffered");
}
