export const SYSTEM_ID = "fear-and-grit";

/** The URL of a file that the system ships. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export type GameId = "deadlands" | "texarkana";

let inPlay: GameId = "deadlands";

/** Must run first in `init`. A change reloads every browser, so that no two play different games. */
export function registerGameSetting(): void {
  game.settings.register(SYSTEM_ID, "game", {
    name: "FG.Game.name",
    hint: "FG.Game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { deadlands: "FG.Game.deadlands", texarkana: "FG.Game.texarkana" },
    default: "deadlands",
    onChange: () => foundry.utils.debouncedReload(),
  });
  inPlay = game.settings.get(SYSTEM_ID, "game") === "texarkana" ? "texarkana" : "deadlands";
}

export function gameInPlay(): GameId {
  return inPlay;
}

/** The game that one of our subtypes, settings or compendia belongs to. Texarkana's all begin with its name. */
export function gameOf(name: string): GameId {
  return name.startsWith("texarkana") ? "texarkana" : "deadlands";
}

export function isOtherGame(name: string): boolean {
  return gameOf(name) !== inPlay;
}
