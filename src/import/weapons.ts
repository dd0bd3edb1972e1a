import { formatDamage, readDamage } from "../rules/deadlands/wounds/damage.ts";
import { isRefusal } from "../rules/shared/refusal.ts";

/** Damage as a weapon stores it, or undefined if it cannot be rolled. */
export function cleanDamage(text: string): string | undefined {
  const damage = readDamage(text);
  return isRefusal(damage) ? undefined : formatDamage(damage);
}

const WEAPON_WORDS: [RegExp, string][] = [
  [/shotgun|scatter|barrel|sawed.off|gauge|coach gun/i, "shootin:shotgun"],
  [/gatling/i, "shootin:automatics"],
  [/rifle|carbine|winchester|musket|sharps|spencer|henry|maynard|enfield|springfield|buffalo gun/i, "shootin:rifle"],
  [
    /pistol|revolver|derringer|pepperbox|le ?mat|schofield|colt|peacemaker|(double|single).action|six-?(gun|shooter)/i,
    "shootin:pistol",
  ],
  [/\b(cross|long)?bow\b/i, "bow"],
  [/kni(fe|ves)|bowie|dagger/i, "fightin:knife"],
  [/sword|saber|sabre|rapier|cutlass/i, "fightin:sword"],
  [/whip/i, "fightin:whip"],
  [/lariat|lasso/i, "fightin:lariat"],
  [/tomahawk|hatchet/i, "fightin:tomahawk"],
  [/\b(spear|lance)s?\b/i, "fightin:spear"],
  [/dynamite|nitro|grenade/i, "throwin:unbalanced"],
];

/** The Aptitude that a weapon's name points to, for the sources that do not say. */
export function aptitudeForWeapon(name: string): string | undefined {
  return WEAPON_WORDS.find(([words]) => words.test(name))?.[1];
}

const BODY_PART =
  /\b(antler|beak|bite|breath|claw|fang|gaze|gore|hoo(f|ve)|horn|jaw|mandible|paw|peck|pincer|quill|slam|spine|spit|spray|sting|stinger|stomp|tail|talon|teeth|tendril|tentacle|tongue|touch|trample|tusk|vine|web)s?\b/i;
const BLOW = /\b(fist|kick|punch|punche)s?\b/i;
const TOOL =
  /\b(axe?|bayonet|blade|bow|cane|cannon|carbine|cleaver|colt|gun|hammer|knife|machete|pick|pickaxe|pistol|pitchfork|revolver|rifle|shotgun|shovel|sledge|sledgehammer|tomahawk)s?$/i;
const ARMS = /\b(club|cudgel|knuckles|remington|scythe|sickle|staff|wesson)s?\b|(^| )\.\d\d\b|\b18\d\d\b|'\d\d\b/i;

/** Whether a name is that of a part of a body, of a blow that anyone can deal, or of something carried. */
export function sortOfWeapon(name: string): "body" | "blow" | "carried" | undefined {
  if (TOOL.test(name)) return "carried";
  if (BODY_PART.test(name)) return "body";
  if (aptitudeForWeapon(name) || ARMS.test(name)) return "carried";
  return BLOW.test(name) ? "blow" : undefined;
}

export function isWeaponName(name: string): boolean {
  return sortOfWeapon(name) !== undefined;
}

/** Whether a piece of gear is made to fight with, as a hammer or a shovel is not. */
export function isArmament(name: string): boolean {
  return /(whip|lariat|lasso|machete|bayonet|rapier|\blance|spear|cudgel|crossbow|(war|battle|throwing).?axe?)s?$/i.test(
    name,
  );
}

/** Whether what follows an attack's damage gives it a reach that is not one increment: "range 5/10/20", "ranged". */
export function tellsRange(rest: string): boolean {
  return /^\W*(ranged\b|range\W* \d|(at |out )?(up )?to \d+ (yards|feet))/i.test(rest);
}

/** Ammunition and fittings are named after their weapons. */
const NO_WEAPON =
  /\b(shells?|rounds?|bullets?|ammo|ammunition|cartridges?|holsters?|cases?|scabbards?|sheaths?|belts?|oil|kit|of)\b/i;

export function isFitting(name: string): boolean {
  return NO_WEAPON.test(name.replace(/ of /, " "));
}

/** The commonest weapon of each sort in our compendium. The first that fits a name is taken. */
export const STAND_INS: readonly [RegExp, string][] = [
  [/double.action.*peacemaker|peacemaker.*double.action/i, "Peacemaker, double-action"],
  [/peacemaker|colt \.45|\.45 colt/i, "Colt Peacemaker"],
  [/\bnavy (revolver|pistol|colt)/i, "Colt Navy"],
  [/thunderer/i, "Colt Thunderer"],
  [/pepperbox/i, "Rupertus pepperbox"],
  [/derringer/i, "Derringer"],
  [/\bgatling (pistol|revolver)/i, "Gatling pistol"],
  [/\bgatling\b/i, "Gatling gun"],
  [/sawed.off|sawn.off|scatter.?gun/i, "Scattergun"],
  [/single.*shotgun/i, "Single-barrel shotgun"],
  [/shotgun|coach gun/i, "Double-barrel shotgun"],
  [/sharps|buffalo (gun|rifle)/i, "Sharps Big 50"],
  [/spencer|carbine/i, "Spencer carbine"],
  [/springfield|musket/i, "Springfield"],
  [/winchester|rifle|\bhenry( repeater)?$/i, "Winchester '73"],
  [/pistol|revolver|colt \.\d|\d colt|six.?(gun|shooter)/i, "Colt Army"],
  [/bowie/i, "Bowie knife"],
  [
    /\b(colts|colt \w+|dragoons?|le ?mats?|remingtons?( army)?|schofields?|wessons?)( (model |no\. ?)?\S*\d+s?)?$/i,
    "Colt Army",
  ],
  [/kni(fe|ves)|dagger/i, "Knife"],
  [/hatchet|tomahawk/i, "Tomahawk"],
  [/\b(sword|saber|sabre|cutlass)/i, "Saber"],
  [/\bclubs?$/i, "Small club"],
  [/\bbows?$/i, "Bow"],
];

/** The compendium weapon that lends its figures to one that no compendium has, so that it can be rolled. */
export function standInFor(name: string): string | undefined {
  return NO_WEAPON.test(name) ? undefined : STAND_INS.find(([words]) => words.test(name))?.[1];
}
