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
function gameOf(name: string): GameId {
  return name.startsWith("texarkana") ? "texarkana" : "deadlands";
}

export function isOtherGame(name: string): boolean {
  return gameOf(name) !== inPlay;
}

type SettingKey = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM_ID>;

export function announceChange(): void {
  Hooks.callAll("fear-and-grit.tableChanged");
}

/** Registers a world setting that play keeps, and that no form shows. */
export function registerRecord(key: SettingKey, type: object, initial: unknown): void {
  const setting: object = { scope: "world", config: false, onChange: announceChange, type, default: initial };
  game.settings.register(SYSTEM_ID, key, setting);
}

/** Registers a tick box of the world's settings. `words` is the key that holds its `name` and `hint`. */
export function registerSwitch(key: "autoApplyHits" | "texarkanaOneShot", words: string): void {
  const shown = { name: `${words}.name`, hint: `${words}.hint`, scope: "world", config: true } as const;
  game.settings.register(SYSTEM_ID, key, { ...shown, type: Boolean, default: false, onChange: announceChange });
}
