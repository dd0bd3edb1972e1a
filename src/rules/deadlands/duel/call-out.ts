import * as v from "valibot";
import { noDice } from "../../shared/dice.ts";
import { ONE_STEP } from "../../shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { mover } from "../core/acting.ts";
import { findCharacter, type Procedure, type World } from "../core/world.ts";
import { entrant } from "./guns.ts";

const CallOutSchema = v.object({ actor: v.string(), target: v.string() });
type CallOut = v.InferOutput<typeof CallOutSchema>;

/** What the other has in their holster is not the caller's to know. */
function challenge({ actor, target }: CallOut, world: World): CallOut | Refusal {
  const rival = findCharacter(world, target);
  if (isRefusal(rival)) return rival;
  if (rival.dead || actor === target) return refuse(rival.dead ? "dead" : "duelsSelf", { name: rival.name });
  const caller = entrant(actor, world);
  return isRefusal(caller) ? caller : { actor, target };
}

/** A challenge to a duel, which binds nobody. The duel is the Marshal's card, since it holds both sides' secrets. */
export const callOut: Procedure<CallOut, CallOut> = {
  ...ONE_STEP,
  state: CallOutSchema,
  opener: mover,
  start: (spec, { world }) => noDice(challenge(spec, world)),
};
