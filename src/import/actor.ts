import { type ActorKind, HUMAN_SIZE } from "../rules/deadlands/core/character.ts";
import { EMPTY_HAND, type Hand, handSize } from "../rules/deadlands/core/chips.ts";
import { dominionPool, evenShare } from "../rules/deadlands/core/harrowing.ts";
import { adjusted, modifierToStat } from "../rules/deadlands/core/modifiers.ts";
import { AVERAGE_TRAIT, dieSize } from "../rules/deadlands/core/traits.ts";
import { clamp } from "../rules/shared/basics.ts";
import { corrected, isArmorLayer, piecesOf } from "./corrections.ts";
import {
  arcaneFields,
  type ItemData,
  type Made,
  modifiersOf,
  type Outfitter,
  toItems,
  withBackgrounds,
} from "./items.ts";
import { type Imported, type ImportedItem, isGuess, type Notice, note, type Piece, type Prose } from "./profile.ts";

/** One line of the list of items that the Marshal can correct. */
export interface Entry extends Made {
  /** An Edge that the profile only implies has none. */
  piece?: Piece;
  name: string;
  kind: string;
  dropped: boolean;
}

/** An actor that is ready to be created, with what has to be done and said afterwards. */
export interface Plan {
  data: {
    name: string;
    type: ActorKind;
    img?: string;
    system: Record<string, unknown>;
    items: ItemData[];
    prototypeToken: { width: number; height: number; texture?: { src: string } };
  };
  entries: Entry[];
  chips: Hand;
  original?: string;
  prose: Prose[];
  notices: Notice[];
}

const WIDEST_TOKEN = 6;

/** Squares across: one for anything up to Size 9, and one more for each 6 after that. */
export function tokenWidth(size: number): number {
  return clamp(Math.ceil((size - 3) / HUMAN_SIZE), 1, WIDEST_TOKEN);
}

/** A printed total has the Edges counted in. Our items add theirs again, so they come off the base. */
function vitals({ numbers, traits }: Imported, items: readonly ItemData[]): object {
  const modifiers = modifiersOf(items);
  const die = (id: "nimbleness" | "vigor" | "spirit"): number => dieSize(traits[id] ?? AVERAGE_TRAIT);
  const base = (stat: "size" | "pace" | "wind", figured: number, least: number): { base?: number; bonus?: number } => {
    const wanted = numbers[stat];
    if (wanted === undefined || adjusted(figured, modifiers, stat) === wanted) return {};
    // A penalty that has a floor does not count in full, so the base may be the total itself.
    const bare = wanted - modifierToStat(modifiers, stat);
    const found = adjusted(bare, modifiers, stat) === wanted ? bare : wanted;
    return { base: Math.max(least, found), bonus: Math.min(0, found - least) };
  };
  const figuredWind = die("vigor") + die("spirit");
  // A source that does not store full Wind figures it as we do, but without Edges.
  const hurt = numbers.windLeft !== undefined && numbers.windLeft < (numbers.wind ?? figuredWind);
  return {
    size: base("size", HUMAN_SIZE, 1),
    pace: base("pace", die("nimbleness"), 0),
    wind: { ...base("wind", figuredWind, 1), value: hurt ? numbers.windLeft : null },
  };
}

/** The fields that only some kinds of actor have. A value that this kind has no place for is reported. */
function kindFields(profile: Imported): object {
  const { kind, numbers, occupation, chips } = profile;
  if (kind !== "creature" && numbers.terror) note(profile, "terrorDropped", { value: numbers.terror });
  if (kind !== "hero" && numbers.bounty) note(profile, "bountyDropped", { value: numbers.bounty });
  const hand = { ...EMPTY_HAND, ...chips };
  if (kind !== "hero" && handSize(hand) > 0) note(profile, "chipsDropped", hand);
  if (kind === "creature" && occupation) profile.prose.push({ text: occupation });
  if (kind === "creature") return { terror: numbers.terror ?? null };
  return { occupation: occupation ?? "", ...(kind === "hero" && { bounty: numbers.bounty ?? 0 }) };
}

/** Sources give the host's Dominion and no Spirit for the manitou, which starts as its host's equal. */
function harrowedFields({ harrowed, numbers, traits }: Imported): object {
  if (!harrowed) return {};
  const spirit = traits.spirit ?? AVERAGE_TRAIT;
  const host = { traits: { spirit } };
  const dominion =
    numbers.dominion === undefined ? evenShare(host) : Math.max(0, dominionPool(host) - numbers.dominion);
  return { harrowed: { risen: true, manitou: { dominion, spirit } } };
}

/** The profile as the Marshal has corrected it, with the Edges that it implies. `spurned` are those of them that were dropped. */
export function asWanted(given: Imported, word: Outfitter["word"]): { profile: Imported; spurned: ImportedItem[] } {
  const profile = corrected(given, word("armor"));
  const items = withBackgrounds(profile, word);
  const isDropped = ({ id = "" }: ImportedItem): boolean => given.corrections?.[id] === "dropped";
  return { profile: { ...profile, items: items.filter((item) => !isDropped(item)) }, spurned: items.filter(isDropped) };
}

function entriesOf(
  given: Imported,
  { notices }: Imported,
  made: readonly Made[],
  spurned: readonly ImportedItem[],
  word: Outfitter["word"],
): Entry[] {
  const pieces = piecesOf(given);
  const doubted = new Set(notices.filter(isGuess).map(({ about }) => about));
  const byId = new Map(made.map((each) => [each.id, each]));
  const implied = new Map(spurned.map((item) => [item.id ?? "", item]));
  return [...new Set([...pieces.keys(), ...byId.keys(), ...implied.keys()])].map((id) => {
    const piece = pieces.get(id);
    const { items = [], guessed = false } = byId.get(id) ?? {};
    const source = piece ?? implied.get(id);
    const name = items[0]?.name ?? (source?.name || word(source && isArmorLayer(source) ? "armor" : "attack"));
    const kind = items[0]?.type ?? (source && !isArmorLayer(source) ? source.kind : "armor");
    return {
      id,
      piece,
      items,
      name,
      kind,
      dropped: items.length === 0,
      guessed: guessed || (piece !== undefined && doubted.has(piece)),
    };
  });
}

export function planActor(given: Imported, outfitter: Outfitter): Plan {
  const { profile, spurned } = asWanted(given, outfitter.word);
  const { kind, traits, aptitudes, wounds, numbers, portrait } = profile;
  const { made, items } = toItems(profile, outfitter);
  const { grit: stated = 0, cash = 0, age = null } = numbers;
  const grit = Math.min(stated, outfitter.gritLimit);
  if (grit < stated) note(profile, "gritLimit", { value: stated, used: grit });
  const system = {
    traits,
    aptitudes,
    wounds,
    grit,
    cash,
    age,
    arcane: arcaneFields(profile),
    ...vitals(profile, items),
    ...kindFields(profile),
    ...harrowedFields(profile),
  };
  const width = tokenWidth(numbers.size ?? HUMAN_SIZE);
  const prototypeToken = { width, height: width, ...(portrait && { texture: { src: portrait } }) };
  const name = profile.name || outfitter.word("nameless");
  return {
    data: { name, type: kind, ...(portrait && { img: portrait }), system, items, prototypeToken },
    entries: entriesOf(given, profile, made, spurned, outfitter.word),
    chips: { ...EMPTY_HAND, ...(kind === "hero" && profile.chips) },
    original: profile.original,
    prose: profile.prose,
    notices: profile.notices,
  };
}
