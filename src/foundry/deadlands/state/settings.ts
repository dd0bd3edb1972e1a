import { type Bank, EMPTY_HAND, STARTING_SUPPLY } from "../../../rules/deadlands/core/chips.ts";
import { newAlmanac } from "../../../rules/deadlands/core/clock.ts";
import { OPTION_IDS, OPTIONS, PRESET_IDS, PRESETS, type Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import {
  BOOK_NUMBERS,
  ownNumbers,
  type TableNumbers,
  withNumbers,
} from "../../../rules/deadlands/core/table-numbers.ts";
import { ALMANAC, ATLAS, BANK } from "../../../rules/deadlands/core/world.ts";
import type { Atlas } from "../../../rules/deadlands/fear/places.ts";
import type { Horror } from "../../../rules/deadlands/fear/terror.ts";
import { keyed } from "../../../rules/shared/basics.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { readOneOf } from "../../../rules/shared/typed.ts";
import { newQueue } from "../../../table/queue.ts";
import { type Ledger, ledgerFrom, registerLedger } from "../../shared/ledgers.ts";
import { announceChange, registerRecord, registerSwitch, SYSTEM_ID } from "../../shared/system.ts";
import { orThrow, RefusedError } from "../../shared/text.ts";
import { refigureActors, storedNumbers } from "../models/character.ts";
import { FIRST_DATE } from "./date.ts";

/** What a hidden guts call is against, by the id of its card. It stays in the calling Marshal's browser. */
export type Secrets = Record<string, { world: string; horror: Horror; revealed: boolean }>;

/** Foundry searches all of a world's settings for each one that is read, and every card asks for these. */
let options: Ruleset | undefined;
let numbers: TableNumbers | undefined;

export function registerSettings(): void {
  Hooks.on("deleteSetting", () => {
    options = undefined;
    numbers = undefined;
  });
  for (const option of OPTION_IDS) {
    game.settings.register(SYSTEM_ID, option, {
      name: `FG.Option.${option}.name`,
      hint: `FG.Option.${option}.hint`,
      scope: "world",
      config: true,
      type: String,
      choices: keyed<string, string>(OPTIONS[option], (value) => `FG.Option.${option}.${value}`),
      default: PRESETS.classic[option],
      onChange() {
        options = undefined;
        if (option === "wounds") refigureActors();
        announceChange();
      },
    });
  }
  game.settings.register(SYSTEM_ID, "numbers", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange() {
      numbers = undefined;
      refigureActors();
      announceChange();
    },
  });
  registerSwitch("autoApplyHits", "FG.Attack.AutoApply");
  registerLedger(BANK, structuredClone({ supply: STARTING_SUPPLY, marshal: EMPTY_HAND }));
  registerLedger(ATLAS, { places: {}, scenes: {} });
  registerLedger(ALMANAC, newAlmanac());
  registerRecord("clockOffset", Number, 0);
  registerRecord("firstDate", Number, FIRST_DATE);
  registerRecord("presetChosen", Boolean, false);
  registerRecord("format", Number, 0);
  game.settings.register(SYSTEM_ID, "secrets", { scope: "client", config: false, type: Object, default: {} });
}

export function ruleset(): Ruleset {
  options ??= keyed(OPTION_IDS, (option) => game.settings.get(SYSTEM_ID, option)) as Ruleset;
  return options;
}

export function tableNumbers(): TableNumbers {
  numbers ??= storedNumbers();
  return numbers;
}

const inOrder = newQueue();

/** Changes all of the given numbers or none. Calls take turns, since each saves the setting whole. */
export async function setNumbers(changes: unknown): Promise<void> {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  await inOrder(async () => {
    const wanted = orThrow(withNumbers(storedNumbers(), changes));
    const isSaved = (): boolean => Object.entries(storedNumbers()).join() === Object.entries(wanted).join();
    if (!isSaved()) await game.settings.set(SYSTEM_ID, "numbers", ownNumbers(wanted));
    if (!isSaved()) throw new RefusedError(refuse("numbersNotSaved"));
  });
}

export function resetNumbers(): Promise<void> {
  return setNumbers(BOOK_NUMBERS);
}

export function presetChosen(): boolean {
  return game.settings.get(SYSTEM_ID, "presetChosen");
}

export async function usePreset(name: unknown): Promise<void> {
  const preset = PRESETS[orThrow(readOneOf(name, "preset", PRESET_IDS))];
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  const current = ruleset();
  const changed = OPTION_IDS.filter((option) => current[option] !== preset[option]);
  await Promise.all(changed.map((option) => game.settings.set(SYSTEM_ID, option, preset[option])));
  if (!presetChosen()) await game.settings.set(SYSTEM_ID, "presetChosen", true);
}

export function bankLedger(): Ledger<Bank> {
  return ledgerFrom(BANK, game.settings.get(SYSTEM_ID, BANK));
}

export function atlasLedger(): Ledger<Atlas> {
  return ledgerFrom(ATLAS, game.settings.get(SYSTEM_ID, ATLAS));
}
