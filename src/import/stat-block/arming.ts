import { splitKey } from "../../rules/deadlands/core/aptitudes.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, keyFor, learn } from "../aptitude-names.ts";
import { aptitudeFor } from "../attack-aptitude.ts";
import { type Imported, type ImportedItem, note } from "../profile.ts";
import { sortOfWeapon } from "../weapons.ts";

// Settles what only the whole profile can say of its attacks.

/** Short, medium and long range, as other games print them. */
const BANDS = /\brange:? ?([1-9]\d{0,2})(?: ?\/ ?\d{1,4}){2,3}/i;

function takeBands(profile: Imported, item: ImportedItem): void {
  const rest = item.prose?.[0]?.text;
  const [text, shortest] = BANDS.exec(rest ?? "") ?? [];
  if (!text) return;
  item.stats = { ...item.stats, rangeIncrement: Number(shortest) };
  if (text === rest)
    profile.notices = profile.notices.filter(({ say, about }) => say !== "partlyRead" || about !== item);
  note(profile, "Guess.bands", { name: item.name, text, value: Number(shortest) }, item);
}

/** The dice that are printed with an attack are its Aptitude's, which the profile may not have listed. */
function learnPrinted(profile: Imported, item: ImportedItem, rolls: string): void {
  const [, word = "", named = "", level = ""] = /^(?:([a-z']+)[: ]+(?:([a-z']+):? )?)?(\d+)d/i.exec(rolls) ?? [];
  const isBrawl = /^brawl/i.test(word);
  const printed = isBrawl ? "fightin" : APTITUDE_NAMES.get(fold(word));
  const usual = aptitudeFor(item, profile).key;
  const concentration = isBrawl ? "brawlin" : named;
  const key = !printed || (!concentration && splitKey(usual).base === printed) ? usual : keyFor(printed, concentration);
  const known = profile.aptitudes[key]?.level;
  if (printed) Object.assign(item.stats ?? {}, { aptitude: key });
  if (known === undefined)
    learn(profile, splitKey(key).base, concentration || (splitKey(key).concentration ?? ""), +level);
  if (known === undefined && !printed) note(profile, "Guess.pool", { name: item.name, text: rolls }, item);
  else if (known !== undefined && known !== +level)
    note(profile, "twice", { text: `${item.name} ${rolls}`, used: known }, item);
}

/** Whether it has an Aptitude for a weapon that is carried, such as "shootin': rifle". */
export function isTrainedInArms({ aptitudes }: Imported): boolean {
  return Object.keys(aptitudes).some((key) => sortOfWeapon(splitKey(key).concentration ?? "") === "carried");
}

/** An attack whose name says nothing is a creature's own if the profile has Terror, and is carried if it has gear or Edges. */
export function settleAttacks(profile: Imported): void {
  const { items, numbers } = profile;
  const hasBody = items.some(({ name, natural }) => natural && sortOfWeapon(name) === "body");
  const isBeast = numbers.terror !== undefined || hasBody;
  const isFolk = !isBeast && (isTrainedInArms(profile) || items.some(({ natural }) => !natural));
  const carried = new Set<unknown>();
  for (const item of items) {
    if (item.natural && !sortOfWeapon(item.name) && item.name && (isFolk || item.stats?.shots)) {
      delete item.natural;
      carried.add(item);
      if (!item.stats?.shots) note(profile, "Guess.carried", { name: item.name }, item);
    }
    if (item.kind === "weapon" && !item.stats?.rangeIncrement) takeBands(profile, item);
    if (item.rolls) learnPrinted(profile, item, item.rolls);
  }
  // The guess that it is a carried weapon takes in the guess that it is a weapon.
  profile.notices = profile.notices.filter(({ say, about }) => say !== "Guess.weapon" || !carried.has(about));
}
