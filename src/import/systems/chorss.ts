import { BACKGROUNDS } from "../../rules/deadlands/arcane/powers.ts";
import { LOCATIONS, TRACK_OF } from "../../rules/deadlands/core/body.ts";
import { HUMAN_SIZE } from "../../rules/deadlands/core/character.ts";
import { HELD } from "../../rules/deadlands/core/chips.ts";
import { TRAITS, type TraitId } from "../../rules/deadlands/core/traits.ts";
import { fold } from "../../rules/shared/typed.ts";
import { APTITUDE_NAMES, learn, learnCustom } from "../aptitude-names.ts";
import { addBackground, type ImportedItem } from "../profile.ts";
import { BONUS, COUNT, type Fields, LEVEL, type SystemReader } from "./fields.ts";

const RITUALS = new Map([
  ["bodyPainting", "paint"],
  ["spiritSong", "song"],
]);

function readAptitude(fields: Fields, name: string, trait: TraitId): void {
  const level = fields.whole("level", LEVEL) ?? 0;
  const base = APTITUDE_NAMES.get(fold(name));
  fields.setModifier(base ? learn(fields.profile, base, "", level) : learnCustom(fields.profile, name, trait, level));
}

function readHarrowed(harrowed: Fields): void {
  const { profile } = harrowed;
  profile.harrowed = harrowed.take("isHarrowed") === true;
  if (profile.harrowed) harrowed.at("dominion").setNumber("spiritControl", "dominion");
  else harrowed.ignore("dominion");
  for (const coup of harrowed.each("countingCoup"))
    profile.items.push({ kind: "coup", name: coup.text("power"), stats: coup.texts("source taint") });
  for (const power of harrowed.each("harrowedPowers")) {
    power.ignore("id kind");
    const stats = { level: power.whole("level", LEVEL) || undefined };
    profile.items.push({
      kind: "harrowedPower",
      name: power.text("name"),
      prose: power.prose("description", true),
      stats,
    });
  }
}

function readFavor(system: Fields): ImportedItem["stats"] {
  const ritual = system.text("ritualType");
  return {
    cost: system.text("appeasementCost"),
    ritual: RITUALS.get(ritual) ?? ritual,
    ...system.texts("speed duration range"),
  };
}

function readGizmo(system: Fields): ImportedItem["stats"] {
  const designed = system.text("blueprintStatus") === "devised";
  const built = system.take("constructed") === true;
  const reliability = system.whole("reliability", [1, 20]);
  return {
    hand: system.text("blueprintHand"),
    constructionTn: system.text("constructionTN"),
    science: system.text("scienceConcentration"),
    stage: built ? "built" : designed ? "designed" : "idea",
    reliability: built ? reliability : undefined,
    ...system.texts("speed duration range"),
  };
}

/** Chorss/deadlands-classic-fvtt, as of 0.3.3. */
export const chorss: SystemReader = {
  source: "chorss",
  recognises: (system) => system.at("traits").at("deftness").peek("dieType") !== undefined,
  kinds: {
    cowboy: "hero",
    huckster: "hero",
    shaman: "hero",
    blessed: "hero",
    madScientist: "hero",
    npc: "extra",
    mook: "extra",
  },

  readActor(system, type) {
    const { profile } = system;
    for (const id of TRAITS) {
      const trait = system.at("traits").at(id);
      if (trait.keys.length > 0)
        trait.setTrait(id, trait.whole("dieCount"), trait.text("dieType"), trait.whole("modifier", BONUS));
      const aptitudes = trait.at("aptitudes");
      for (const name of aptitudes.keys) readAptitude(aptitudes.at(name), name, id);
    }
    for (const name of ["hexslingin", "faith", "ritual", "madScience", "tinkerin"])
      readAptitude(system.at(name), name, "spirit");
    for (const location of LOCATIONS) system.at("wounds").at(location).addWounds("severity", TRACK_OF[location]);
    system.at("wounds").at("body").addWounds("severity", "guts");
    for (const color of HELD) profile.chips[color] = system.at("chips").whole(color, COUNT) ?? 0;
    system.at("wind").ignore("max").setNumber("value", "windLeft");
    system.setUnlessDefault("size", "size", HUMAN_SIZE);
    system.setNumber("grit", "grit");
    system.setNumber("bounty", "bounty");
    system.setUnlessDefault("guardianSpirit", "guardian", 0);
    system.at("appeasement").ignore("max").setUnlessDefault("current", "appeasement", 0);
    const background = BACKGROUNDS.find((id) => id === type);
    if (background) addBackground(profile, background);
    readHarrowed(system.at("harrowed"));
    profile.prose = system.prose("biography", true);
    system.ignore("pace woundModifier lastDraw");
    if (system.peek("faithDeniedSeverity") === "none") system.ignore("faithDeniedSeverity");
  },

  readItem(system, type) {
    const prose = system.prose("description", true);
    switch (type) {
      case "edge":
        system.ignore("category requirements");
        return { kind: type, prose, stats: { points: system.whole("cost", COUNT) } };
      case "hindrance":
        return { kind: type, prose, stats: { points: system.whole("points", COUNT) } };
      case "hex":
        return { kind: type, prose, stats: system.texts("trait hand speed duration range") };
      case "miracle":
        if (system.peek("sinSeverity") === "none") system.ignore("sinSeverity");
        return { kind: type, prose, stats: system.texts("tn speed duration range") };
      case "favor":
        return { kind: type, prose, stats: readFavor(system) };
      case "gizmo":
        return { kind: type, prose, stats: readGizmo(system) };
      case "weapon":
        return { kind: type, prose };
      case "armor":
      case "gear":
      case "ammo":
        return { kind: "gear", prose };
      default:
        return undefined;
    }
  },
};
