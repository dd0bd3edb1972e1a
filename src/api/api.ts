import { gameInPlay } from "../foundry/shared/system.ts";
import { RefusedError } from "../foundry/shared/text.ts";
import { keyed } from "../rules/shared/basics.ts";
import { refuse } from "../rules/shared/refusal.ts";
import { selfCheck } from "../ui/self-check/register.ts";
import { act, outcome } from "./cards.ts";
import { API } from "./deadlands.ts";
import { TEXARKANA_API } from "./texarkana.ts";

function refuseOtherGame(): never {
  throw new RefusedError(refuse("otherGame"));
}

/** `game.system.api`. Every name is there in every world, and those of the other game say so when they are called. */
export function apiForWorld(): object {
  const deadlands = gameInPlay() === "deadlands" ? API : keyed(Object.keys(API), () => refuseOtherGame);
  return { ...deadlands, act, outcome, selfCheck, texarkana: TEXARKANA_API };
}
