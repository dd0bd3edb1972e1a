import type { Background } from "../../rules/deadlands/arcane/powers.ts";
import type { Track } from "../../rules/deadlands/core/body.ts";
import { isTrait, type TraitId } from "../../rules/deadlands/core/traits.ts";
import { sum } from "../../rules/shared/basics.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, learn, learnCustom } from "../aptitude-names.ts";
import { addBackground, type ImportedItem, NUMBER_RANGES, type PowerKind } from "../profile.ts";
import { BONUS, COUNT, type Fields, LEVEL, type SystemReader } from "./fields.ts";

/** Keys are case-sensitive here: "guts" is a wound and "Guts" an Aptitude. */
const WOUNDS: Record<string, Track> = {
  head: "head",
  guts: "guts",
  "left arm": "leftArm",
  "right arm": "rightArm",
  "left leg": "leftLeg",
  "right leg": "rightLeg",
};

const POWERS: Record<Background | "harrowed", PowerKind> = {
  huckster: "hex",
  blessed: "miracle",
  shaman: "favor",
  madScientist: "gizmo",
  harrowed: "harrowedPower",
};

const RANKS = ["one", "two", "three", "four", "five"];
const CONCENTRATION_COST = 3;

/** The cost of `bought` steps up from `from`, where each step costs `price` of the number that it reaches. */
function costOf(from: number, bought: number, price: (reached: number) => number): number {
  return sum(Array.from({ length: bought }, (_, step) => price(from + step + 1)));
}

/** Records a Trait, and gives the Bounty that was spent on it. */
function readTrait(fields: Fields, id: TraitId): number {
  const part = (key: string): number => fields.whole(key, LEVEL) ?? 0;
  const [dice, boughtDice] = [part("cardRanks") + part("startRanks"), part("bountyRanks")];
  const [steps, boughtSteps] = [part("cardDieSize") + part("startDieSize"), part("bountyDieSize")];
  const sides = 2 * (steps + boughtSteps);
  const boost = 2 * part("dieBoost");
  fields.setTrait(id, dice + boughtDice, `d${sides}`, sides === 12 ? boost : 0);
  fields.ignore("card bountyAdjustment");
  return costOf(dice, boughtDice, (count) => 2 * count) + costOf(steps, boughtSteps, (step) => 3 * 2 * step);
}

/** Records an Aptitude, and gives the Bounty that was spent on it. */
function readAptitude(fields: Fields, name: string): number {
  const part = (key: string): number => fields.whole(key, LEVEL) ?? 0;
  const [start, bought] = [part("startRanks"), part("bountyRanks")];
  const level = part("defaultRanks") + start + bought;
  const list = fields.at("concentrations");
  const concentrations = list.keys.map((index) => list.text(index)).filter(Boolean);
  const base = APTITUDE_NAMES.get(fold(name));
  const trait = fold(fields.text("trait"));
  const variable = fields.take("traitIsVariable") === true;
  if (!base) learnCustom(fields.profile, name, isTrait(trait) ? trait : "smarts", level);
  for (const concentration of concentrations.length > 0 ? concentrations : [""]) {
    const learned = base && fields.profile.aptitudes[learn(fields.profile, base, concentration, level)];
    if (learned && variable && isTrait(trait) && trait !== "spirit") learned.trait = trait;
  }
  const extra = Math.max(0, concentrations.length - Math.max(1, part("startConcentrations")));
  const ranks = costOf(start, bought, (rank) => rank * Math.ceil(rank / 5));
  return ranks + extra * CONCENTRATION_COST + (fields.whole("bountyAdjustment") ?? 0);
}

function readPerk(system: Fields, type: "edge" | "hindrance" | "spellLike"): Omit<ImportedItem, "name"> | undefined {
  const flavor = system.text("arcaneFlavour");
  const arcane = Object.hasOwn(POWERS, flavor) ? (flavor as keyof typeof POWERS) : undefined;
  const level = system.whole("level", LEVEL) ?? 0;
  const ranks = [...RANKS.slice(0, level), ...(system.take("capstoneActive") === true ? ["capstone"] : [])];
  const prose = [...system.prose("blurb", true), ...ranks.flatMap((rank) => system.at(rank).prose("text", true))];
  const subject = system.text("characterize");
  const stated = system.whole(type === "hindrance" ? "pointsProvided" : "pointCost");
  const points = Math.abs(stated || system.at(RANKS[level - 1] ?? "").whole("cost") || level) || undefined;
  system.ignore(
    `${RANKS.join(" ")} capstone startLevel needsCharacterized pointCost pointsProvided bountyCost isArcane`,
  );
  if (type === "spellLike" && arcane === "harrowed") system.profile.harrowed = true;
  if (type === "spellLike")
    return (
      arcane && {
        kind: POWERS[arcane],
        prose,
        subject,
        stats: { level: level || undefined, ...(arcane === "madScientist" && { stage: "built" }) },
      }
    );
  if (system.take("grantsArcane") === true && arcane) {
    if (arcane === "harrowed") system.profile.harrowed = true;
    else addBackground(system.profile, arcane);
  }
  return { kind: type, prose, subject, stats: { points } };
}

/** Dulux-Oz/DeadlandsClassic, as of 0.0.3. */
export const duluxOz: SystemReader = {
  source: "duluxOz",
  recognises: (system) => system.at("Deftness").peek("cardDieSize") !== undefined,
  kinds: { characterww: "hero", characterhoe: "hero", characterlc: "hero", npc: "extra" },

  readActor(system) {
    const { profile } = system;
    let spent = 0;
    for (const key of system.keys) {
      const fields = system.at(key);
      const id = fold(key);
      if (fields.peek("cardDieSize") !== undefined && isTrait(id)) spent += readTrait(fields.ignore("valueType"), id);
      else if (fields.peek("valueType") === "aptitude") spent += readAptitude(fields.ignore("valueType"), key);
    }
    profile.numbers.bounty = Math.max(0, (system.whole("careerBounty", NUMBER_RANGES.bounty) ?? 0) - spent);
    for (const [key, track] of Object.entries(WOUNDS)) system.addWounds(key, track);
    const chips = (key: string): number => system.whole(key, COUNT) ?? 0;
    profile.chips = {
      white: chips("white"),
      red: chips("red"),
      blue: chips("blue"),
      legend: chips("green") + chips("temporaryGreen"),
    };
    system.setUnlessDefault("currentWind", "windLeft", 0);
    profile.prose = [...system.prose("biography", true), ...system.prose("notes", true)];
    system.ignore("hasChips cards");
  },

  readItem(system, type) {
    system.ignore("setting");
    if (type === "hindrance" && system.peek("isBoughtOff") === true) return undefined;
    if (type === "edge" || type === "hindrance" || type === "spellLike") return readPerk(system, type);
    const prose = [...system.prose("description", true), ...system.prose("notes", true)];
    const cents = system.amount("price", NUMBER_RANGES.cash);
    const price = cents ? cents / 100 : undefined;
    if (type === "miscItem")
      return { kind: "gear", prose, stats: { price, quantity: system.whole("quantity", COUNT) } };
    if (type === "melee") {
      return {
        kind: "weapon",
        prose,
        stats: { price, damage: system.damage(true), defensiveBonus: system.whole("db", BONUS) },
      };
    }
    if (type !== "gun" && type !== "otherRanged") return undefined;
    const shots = system.whole("shots", COUNT);
    const stats = {
      price,
      damage: system.damage(false),
      calibre: system.text(type === "gun" ? "calibre" : "ammo") || undefined,
      rateOfFire: system.whole("rof", COUNT) || undefined,
      rangeIncrement: system.whole("rangeIncrement", COUNT) || undefined,
      shots: shots ? { value: shots, max: shots } : undefined,
    };
    return { kind: "weapon", prose, stats };
  },
};
