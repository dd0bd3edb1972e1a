/** What each help button opens, as a link from the folder of the docs. The build fails on one that leads nowhere. */
export const TEXARKANA_HELP: Record<"sheet" | "window", Record<string, string>> = {
  sheet: {
    texarkanaPc: "texarkana.md#will-grit-coin-and-luck",
    texarkanaNpc: "texarkana.md#a-test",
    texarkanaWeapon: "texarkana.md#a-test",
    texarkanaGear: "texarkana.md#rest-and-upkeep",
    texarkanaTrait: "texarkana.md#a-test",
    texarkanaInvocation: "texarkana.md#a-test",
  },
  window: {
    screen: "texarkana.md",
  },
};
