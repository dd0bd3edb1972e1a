import type { CardMessage } from "../foundry/shared/cards.ts";
import { gameInPlay } from "../foundry/shared/system.ts";
import { orThrow } from "../foundry/shared/text.ts";
import { inPlay } from "../foundry/texarkana/actors.ts";
import { callTest } from "../foundry/texarkana/play.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { quote, readWhole } from "../rules/shared/typed.ts";
import type { TestSpec } from "../rules/texarkana/cardplay/state.ts";
import { afterBlow, type Body, blowOf, luckCost } from "../rules/texarkana/core/harm.ts";

interface TestOptions extends Omit<TestSpec, "actor" | "opponent"> {
  opponent?: Actor.Implementation;
  difficulty?: number;
  woe?: number;
}

function count(value: unknown, field: string): number {
  return orThrow(readWhole(value, field, 0, Number.MAX_SAFE_INTEGER));
}

/** `game.system.api.texarkana`. The first two are pure, and work in every world. */
export const TEXARKANA_API = {
  luckCost(failure: { margin: number; grit: number; will: boolean }): number {
    const [margin, grit] = [count(failure?.margin, "margin"), count(failure?.grit, "grit")];
    const { will } = failure;
    if (typeof will !== "boolean") orThrow(refuse("notFlag", { name: "will", value: quote(will) }));
    return luckCost({ margin, grit, will });
  },

  afterHarm(before: Body, loss: number): Body & { dead: boolean } {
    const body = { grit: count(before?.grit, "grit"), injuries: count(before?.injuries, "injuries") };
    return afterBlow(body, blowOf(count(loss, "loss")));
  },

  async test(actor: Actor.Implementation, options?: TestOptions): Promise<CardMessage> {
    if (gameInPlay() !== "texarkana") orThrow(refuse("otherGame"));

    const { difficulty = 0, woe, opponent, ...stakes } = options ?? {};
    const spec = {
      ...stakes,
      actor: inPlay(actor).uuid,
      opponent: opponent && inPlay(opponent).uuid,
    };
    return callTest(spec, { difficulty, woe });
  },
};
