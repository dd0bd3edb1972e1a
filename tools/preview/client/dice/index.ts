import { running } from "../../common/generation.ts";
import { registerCoreTemplate } from "../applications/templates/loader.ts";
import { CONFIG } from "../core/config.ts";
import { deprecated, strictNamespace } from "../core/strict.ts";
import rollTemplate from "./roll.hbs?raw";
import { Roll } from "./roll.ts";
import { NumericTerm, OperatorTerm } from "./terms/arithmetic.ts";
import { DiceTerm, Die } from "./terms/die.ts";
import { ParentheticalTerm, PoolTerm } from "./terms/groups.ts";
import { RollTerm } from "./terms/term.ts";
import tooltipTemplate from "./tooltip.hbs?raw";

export { queueFaces } from "./face-queue.ts";
export { Roll };

declare module "../core/config.ts" {
  interface DiceConfig {
    rolls: [typeof Roll, ...(typeof Roll)[]];
    termTypes: Record<string, Pick<typeof RollTerm, "_fromData">>;
    randomUniform: () => number;
    rollModes: Record<string, { label: string; icon: string }>;
  }
}

const termTypes = { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm };

/** Evidence: types client/config.d.mts (Dice.RollModes). Inferred: the icons. */
const ROLL_MODES = {
  publicroll: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gmroll: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blindroll: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  selfroll: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

export const dice = strictNamespace("foundry.dice", {
  Roll,
  terms: strictNamespace("foundry.dice.terms", { RollTerm, ...termTypes }),
});

/** With a seed, which is any text, a tab rolls the same dice on each visit. This is Park and Miller's generator. */
function generator(seed: string | null): () => number {
  if (seed === null) return Math.random;
  const next = (from: number): number => (from * 48_271) % 2_147_483_647;
  let state = [...seed].reduce((mixed, letter) => next(mixed + letter.charCodeAt(0)), 1);
  return () => {
    state = next(state);
    return state / 2_147_483_647;
  };
}

export function installDice(seed: string | null = null): void {
  CONFIG.Dice = strictNamespace("CONFIG.Dice", {
    rolls: [Roll],
    termTypes: { ...termTypes },
    terms: { d: Die },
    randomUniform: generator(seed),
    get rollModes(): typeof ROLL_MODES {
      if (running.generation >= 14) deprecated("CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes");
      return ROLL_MODES;
    },
  });
  registerCoreTemplate(Roll.CHAT_TEMPLATE, rollTemplate);
  registerCoreTemplate(Roll.TOOLTIP_TEMPLATE, tooltipTemplate);
}
