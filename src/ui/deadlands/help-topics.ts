/** What each help button opens, as a link from the folder of the docs. The build fails on one that leads nowhere. */
export const DEADLANDS_HELP: Record<"actor" | "heroTab" | "item" | "screenTab" | "window", Record<string, string>> = {
  actor: {
    blankHero: "heroes.md",
    extra: "library.md#stat-blocks",
    creature: "library.md#bestiary",
  },
  heroTab: {
    play: "playing.md",
    traits: "playing.md",
    gear: "money.md",
    perks: "heroes.md#edges-and-hindrances",
    arcane: "arcane.md",
    harrowed: "harrowed.md",
    notes: "heroes.md",
  },
  item: {
    weapon: "gunfights.md#weapons",
    armor: "gunfights.md#damage",
    gear: "heroes.md#edges-and-hindrances",
    edge: "heroes.md#edges-and-hindrances",
    hindrance: "heroes.md#edges-and-hindrances",
    hex: "arcane.md#hucksters",
    miracle: "arcane.md#the-blessed",
    favor: "arcane.md#shamans",
    gizmo: "arcane.md#mad-scientists",
    harrowedPower: "harrowed.md#powers-and-coups",
    coup: "harrowed.md#powers-and-coups",
    ability: "powers.md#abilities",
    blackMagic: "powers.md#black-magic-and-knacks",
    knack: "powers.md#black-magic-and-knacks",
  },
  window: { counter: "money.md#stores" },
  screenTab: {
    posse: "fear.md#the-marshals-screen",
    fear: "fear.md#fear-levels",
    pot: "playing.md#fate-chips",
  },
};
