import { standardAptitude } from "../../rules/deadlands/core/aptitudes.ts";
import type { Track } from "../../rules/deadlands/core/body.ts";
import { HUMAN_SIZE } from "../../rules/deadlands/core/character.ts";
import type { HeldColor } from "../../rules/deadlands/core/chips.ts";
import { TRAITS, type TraitId } from "../../rules/deadlands/core/traits.ts";
import { fold, tidy } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, learn, learnCustom, suggested } from "../aptitude-names.ts";
import { type ImportedItem, NUMBER_RANGES, note } from "../profile.ts";
import { BONUS, COUNT, type Fields, LEVEL, type SystemReader } from "./fields.ts";

const LOCATIONS: Record<string, Track> = {
  noggin: "head",
  guts: "guts",
  lower_guts: "guts",
  gizzards: "guts",
  arm_left: "leftArm",
  arm_right: "rightArm",
  leg_left: "leftLeg",
  leg_right: "rightLeg",
};

const CHIPS = new Map<string, HeldColor>([
  ["white", "white"],
  ["red", "red"],
  ["blue", "blue"],
  ["legendary", "legend"],
]);
const DEFAULT_PACE = 4;

/** What its template gives every actor and every item, in the fields that we have no place for. */
const UNTOUCHED = {
  actor: {
    ethnicity: "american",
    healing_factor: 432_000_000,
    off_hand_modifier: -6,
    joker_value: "A",
    joker_suit: "♠",
    current_vehicle: "None",
  },
  merchant: {
    buy_modifier: 0.5,
    sell_modifier: 1,
    global_price_modifier: 1,
    friendly_price_modifier: 1,
    hostile_price_modifier: 1,
  },
  item: {
    slot: "hand",
    reliability_value: 20,
    box_amount: 1,
    amount: 1,
    will_sell: true,
    will_buy: true,
    light_angle: 360,
    cost: "$0.00",
    speed: 1,
    size: "small",
    uses: 1,
  },
};

/** A skill's key gives the Aptitude. Its name, which users edit, may add the concentration: "Fightin' (knife)". */
function skillOf(key: string, label: string): { base: string; concentration: string } | undefined {
  const gun = /^shootin_(.+)/.exec(key)?.[1];
  const base = gun ? "shootin" : APTITUDE_NAMES.get(fold(key.replace(/_\d$/, "")));
  if (!base) return undefined;
  const words = tidy(label.replace(/[:()[\]_]| - /g, " "))
    .split(" ")
    .slice(0, 12);
  const own = [3, 2, 1].find((count) => APTITUDE_NAMES.get(fold(words.slice(0, count).join(""))) === base) ?? 0;
  const written = words.slice(own).join(" ").replace(/^\d$/, "");
  if (gun) return { base, concentration: suggested(base, written) ?? gun };
  if (own === 0 && !standardAptitude(base)?.concentrations) return { base, concentration: "" };
  return { base, concentration: written || (key === "fightin" ? "brawlin" : "") };
}

function readSkill(skill: Fields, key: string, trait: TraitId): void {
  const [label, level] = [skill.text("name"), skill.whole("level", LEVEL) ?? 0];
  const known = skillOf(key, label);
  const { profile } = skill;
  skill.setModifier(
    known ? learn(profile, known.base, known.concentration, level) : learnCustom(profile, label || key, trait, level),
  );
}

function readArmor(armor: Fields): void {
  const levels = new Map<Track, number>();
  for (const [key, track] of Object.entries(LOCATIONS)) {
    const level = armor.whole(key, BONUS);
    const used = levels.get(track);
    if (level === undefined || level === used) continue;
    if (used === undefined) levels.set(track, level);
    else note(armor.profile, "twice", { text: `${armor.pathTo(key)} ${level}`, used });
  }
  for (const level of new Set(levels.values())) {
    if (level !== 0)
      armor.profile.armor.push({ level, covers: [...levels.keys()].filter((track) => levels.get(track) === level) });
  }
}

function readFirearm(system: Fields): ImportedItem["stats"] {
  const type = suggested("shootin", system.text("gun_type").replace(/^shootin_/, ""));
  const max = system.whole("max", COUNT);
  return {
    aptitude: type && `shootin:${type}`,
    damage: system.damage(false, system.whole("damage_bonus", BONUS)),
    calibre: system.text("calibur") || undefined,
    rangeIncrement: system.whole("range", COUNT) || undefined,
    rateOfFire: system.whole("rof", COUNT) || undefined,
    shots: max ? { value: system.whole("chamber", [0, max]) ?? max, max } : undefined,
  };
}

/** RhombusWeasel/Deadlands-Classic, as of 0.5.4. Any number in it may be text, or null. */
export const rhombusWeasel: SystemReader = {
  source: "rhombusWeasel",
  recognises: (system) =>
    system.at("traits").at("deftness").peek("die_type") !== undefined ||
    system.at("wounds").peek("lower_guts") !== undefined,
  kinds: { player: "hero", mook: "extra", merchant: "extra", npc: "extra" },

  readActor(system) {
    const { profile } = system;
    for (const id of TRAITS) {
      const trait = system.at("traits").at(id).ignore("name");
      if (trait.keys.length > 0)
        trait.setTrait(id, trait.whole("level"), trait.text("die_type"), trait.whole("modifier", BONUS));
      const skills = trait.at("skills");
      for (const key of skills.keys) readSkill(skills.at(key), key, id);
    }
    for (const [key, track] of Object.entries(LOCATIONS)) system.at("wounds").addWounds(key, track);
    readArmor(system.at("armour"));
    const wind = system.at("wind").ignore("min");
    // Wind is typed by hand there, and is 1 of 1 until somebody does.
    if (Number(wind.peek("max")) > 1) {
      wind.setNumber("max", "wind");
      wind.setNumber("value", "windLeft");
    } else system.ignore("wind");
    system.setUnlessDefault("size", "size", HUMAN_SIZE);
    system.setUnlessDefault("pace", "pace", DEFAULT_PACE);
    system.setNumber("grit", "grit");
    system.setNumber("cash", "cash");
    system.at("bounty").ignore("max").setNumber("value", "bounty");
    profile.prose = [
      ...system.prose("description", false),
      ...system.prose("nightmare", false),
      ...system.prose("notes", true),
    ];
    system.ignore(
      "equipped heals wound_modifier action_cards sleeved_card aim_bonus called_shot marshal is_running is_mounted",
    );
    // These hold what was last picked in a sheet's menus, or in its character generator.
    system.ignore("generated random_name male_names female_names generator player_target send_target send_amount");
    system.ignore("show_editor is_moved add_item_type add_item_name add_item_cost");
    system.ignoreUntouched({ ...UNTOUCHED.actor, ...UNTOUCHED.merchant });
  },

  readItem(system, type, name) {
    if (type.endsWith("_deck")) return null;
    if (type === "chip") {
      const color = CHIPS.get(fold(name));
      const { chips } = system.profile;
      if (color) chips[color] = (chips[color] ?? 0) + (system.whole("amount", COUNT) ?? 1);
      return color && null;
    }
    const prose = system.prose("description", true);
    system.ignore("type_select target_select value_select").ignoreUntouched(UNTOUCHED.item);
    if (type === "edge" || type === "hinderance") {
      const points = system.whole("cost");
      return { kind: type === "edge" ? type : "hindrance", prose, stats: { points: points && Math.abs(points) } };
    }
    if (type === "hex" || type === "trick")
      return { kind: "hex", prose, stats: system.texts("level trait hand speed duration range") };
    if (type === "miracle") return { kind: type, prose, stats: system.texts("tn speed duration range") };
    if (type === "favor")
      return { kind: type, prose, stats: { cost: system.text("appeasement"), ...system.texts("duration range") } };
    if (!["firearm", "melee", "goods", "components", "consumeable", "literature"].includes(type)) return undefined;
    // Equipping an item wrote these into the actor's own numbers, which have been read.
    for (const modifier of system.each("modifiers")) {
      if (/^(skill|armour)_mod$/.test(String(modifier.peek("type")))) modifier.ignore("name type target modifier");
    }
    const price = system.amount("cost", NUMBER_RANGES.cash);
    if (type === "firearm") return { kind: "weapon", prose, stats: { price, ...readFirearm(system) } };
    system.ignore("boxed_multiple box_amount");
    if (type !== "melee") return { kind: "gear", prose, stats: { price, quantity: system.whole("amount", COUNT) } };
    const defensiveBonus = system.whole("defensive_bonus", BONUS);
    system.ignore("skill");
    return { kind: "weapon", prose, stats: { price, damage: system.damage(true), defensiveBonus } };
  },
};
