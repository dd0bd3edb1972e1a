import * as v from "valibot";
import { keysOf } from "../../shared/basics.ts";

/** Each option is one point on which the source texts, or tables, disagree. The first value of each is the classic one. */
export const OPTIONS = {
  aptitudePool: ["aptitude", "traitPlusAptitude"],
  bust: ["mostlyOnes", "underHalf"],
  degree: ["raises", "raisesAndSuccesses"],
  untrainedGuts: ["unskilled", "concentration"],
  chipsMend: ["fresh", "old"],
  wounds: ["classic", "deadly"],
  knockdown: ["off", "on"],
  brawls: ["off", "on"],
  passiveDefense: ["off", "on"],
  vamoosin: ["classic", "replacesBase"],
  minorCharacters: ["off", "on"],
  coverRoll: ["on", "off"],
  strays: ["off", "on"],
  blasts: ["spread", "locations"],
} as const;

export type Option = keyof typeof OPTIONS;
export type Ruleset = { [K in Option]: (typeof OPTIONS)[K][number] };

/** Some of the options, as a card keeps those that were in force when it was played. */
export function rulesSchema<K extends Option>(...options: K[]): v.GenericSchema<Pick<Ruleset, K>> {
  const schema = v.object(Object.fromEntries(options.map((option) => [option, v.picklist(OPTIONS[option])])));
  return v.custom((given) => v.is(schema, given));
}

const CLASSIC = {
  aptitudePool: "aptitude",
  bust: "mostlyOnes",
  degree: "raises",
  untrainedGuts: "unskilled",
  chipsMend: "fresh",
  wounds: "classic",
  knockdown: "off",
  brawls: "off",
  passiveDefense: "off",
  vamoosin: "classic",
  minorCharacters: "off",
  coverRoll: "on",
  strays: "off",
  blasts: "spread",
} as const satisfies Ruleset;

export const PRESETS = {
  classic: CLASSIC,
  troubleshooters: {
    ...CLASSIC,
    aptitudePool: "traitPlusAptitude",
    bust: "underHalf",
    degree: "raisesAndSuccesses",
    untrainedGuts: "concentration",
    chipsMend: "old",
  },
  lethal: {
    ...CLASSIC,
    wounds: "deadly",
    knockdown: "on",
    brawls: "on",
    passiveDefense: "on",
    vamoosin: "replacesBase",
    minorCharacters: "on",
  },
} as const satisfies Record<string, Ruleset>;

export type Preset = keyof typeof PRESETS;

export const OPTION_IDS = keysOf(OPTIONS);
export const PRESET_IDS = keysOf(PRESETS);

/** The preset that these options amount to, or null for a mix of the table's own. */
export function presetOf(rules: Ruleset): Preset | null {
  return PRESET_IDS.find((id) => OPTION_IDS.every((option) => PRESETS[id][option] === rules[option])) ?? null;
}
