import { isDormant } from "../../rules/deadlands/core/items.ts";
import { isIdle } from "../../rules/deadlands/core/modifiers.ts";
import { isCharacter } from "../deadlands/state/actors.ts";

/** Whether an effect comes from a Harrowed power or a coup whose owner is not Harrowed. */
export function isDormantEffect({ parent }: ActiveEffect.Implementation): boolean {
  return parent instanceof Item && isCharacter(parent.actor) && isDormant(parent, parent.actor.system.profile.harrowed);
}

export class FearAndGritEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An item's effects apply when its own modifiers do. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed || isDormantEffect(this)) return true;
    const { parent } = this;
    // A module's types may mean something else by the same fields.
    return parent instanceof Item && !parent.type.includes(".") && isIdle({ ...parent.system });
  }
}
