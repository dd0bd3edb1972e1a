import { TRAITS } from "../../src/rules/deadlands/core/traits.ts";
import { keyed } from "../../src/rules/shared/basics.ts";

// Made-up actors in the shapes of each system's data model. Every Trait is 2d6 unless a test says otherwise.

export function chorss(system: object = {}, rest: object = {}, traits: object = {}) {
  const plain = keyed(TRAITS, () => ({ dieCount: 2, dieType: "d6", modifier: 0, aptitudes: {} }));
  return {
    name: "Ada Quill",
    type: "cowboy",
    img: "icons/svg/mystery-man.svg",
    items: [],
    ...rest,
    system: { traits: { ...plain, ...traits }, size: 6, pace: 6, woundModifier: 0, ...system },
  };
}

export function duluxTrait(changes: object = {}) {
  const dice = { cardRanks: 2, startRanks: 0, bountyRanks: 0, cardDieSize: 3, startDieSize: 0, bountyDieSize: 0 };
  return { valueType: "trait", ...dice, dieBoost: 0, card: 4, bountyAdjustment: 0, ...changes };
}

export function duluxAptitude(trait: string, changes: object = {}) {
  return { valueType: "aptitude", trait, defaultRanks: 0, startRanks: 0, bountyRanks: 0, ...changes };
}

export function duluxOz(system: object = {}, rest: object = {}) {
  const traits = TRAITS.map((id) => [id.charAt(0).toUpperCase() + id.slice(1), duluxTrait()]);
  return {
    name: "Bo Tanner",
    type: "characterww",
    items: [],
    ...rest,
    system: { ...Object.fromEntries(traits), hasChips: true, currentWind: 0, currentStrain: 0, ...system },
  };
}

export function rhombusWeasel(data: object = {}, rest: object = {}, traits: object = {}) {
  const plain = keyed(TRAITS, (name) => ({ name, level: 2, die_type: "d6", modifier: 0, skills: {} }));
  const defaults = { wounds: { lower_guts: 0 }, wind: { min: 0, max: 1, value: 1 }, size: 6, pace: 4 };
  return {
    name: "Cy Marsh",
    type: "player",
    items: [],
    ...rest,
    data: { traits: { ...plain, ...traits }, ...defaults, ...data },
  };
}
