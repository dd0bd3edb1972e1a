import { running } from "../../common/generation.ts";
import { CONFIG, type StatusEffect } from "./config.ts";
import { report } from "./strict.ts";

/** The id of each of core's statuses, and the end of its name's key. Evidence: types client/config.d.mts. */
const NAMES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  restrain: "Restrained",
  paralysis: "Paralysis",
  fly: "Flying",
  blind: "Blind",
  deaf: "Deaf",
  silence: "Silenced",
  fear: "Fear",
  burning: "Burning",
  frozen: "Frozen",
  shock: "Shocked",
  corrode: "Corrode",
  bleeding: "Bleeding",
  disease: "Disease",
  poison: "Poison",
  curse: "Cursed",
  regen: "Regen",
  degen: "Degen",
  hover: "Hover",
  burrow: "Burrow",
  upgrade: "Upgrade",
  downgrade: "Downgrade",
  invisible: "Invisible",
  target: "Target",
  eye: "Marked",
  bless: "Blessed",
  fireShield: "FireShield",
  coldShield: "IceShield",
  magicShield: "MagicShield",
  holyShield: "HolyShield",
};

/** The preview has fewer pictures than Foundry, so the rest share one. */
const ICONS: Record<string, string> = {
  dead: "skull",
  unconscious: "unconscious",
  stun: "daze",
  prone: "falling",
  blind: "blind",
  invisible: "invisible",
  fly: "upgrade",
  burrow: "downgrade",
};

const DEFAULTS = Object.entries(NAMES).map(([id, name]) => ({
  id,
  name: `EFFECT.Status${name}`,
  img: `icons/svg/${ICONS[id] ?? "aura"}.svg`,
}));

export const STATUS_STRINGS = Object.fromEntries(Object.values(NAMES).map((name) => [`EFFECT.Status${name}`, name]));

/** In v14 the list also answers to ids. Evidence: foundryvtt#13122; SR5-FoundryVTT pull 1960 for `splice`. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const indexOf = (key: string | symbol): number => list.findIndex(({ id }) => id === key);
  const isId = (key: string | symbol): boolean => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") report("splice corrupts CONFIG.statusEffects in v14; assign a new array.");
      return isId(key) ? target[indexOf(key)] : Reflect.get(target, key);
    },
    set: (target, key, value) =>
      Reflect.set(target, isId(key) ? (indexOf(key) + 1 || target.length + 1) - 1 : key, value),
    deleteProperty(target, key): boolean {
      return indexOf(key) < 0 ? Reflect.deleteProperty(target, key) : target.splice(indexOf(key), 1).length > 0;
    },
  });
}

export function installStatusEffects(): void {
  if (running.generation === 14) {
    let keyed: StatusEffect[];
    Object.defineProperty(CONFIG, "statusEffects", {
      get: () => keyed,
      set(list: StatusEffect[]): void {
        keyed = keyedById(Object.values(list));
      },
    });
  }
  CONFIG.statusEffects = [...DEFAULTS];
}
