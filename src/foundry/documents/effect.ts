import { isDormant } from "../../rules/deadlands/core/items.ts";
import { isIdle } from "../../rules/deadlands/core/modifiers.ts";
import { isCharacter } from "../deadlands/state/actors.ts";
import { gameInPlay } from "../shared/system.ts";

/** Whether an effect comes from a Harrowed power or a coup whose owner is not Harrowed. */
export function isDormantEffect({ parent }: ActiveEffect.Implementation): boolean {
  return parent instanceof Item && isCharacter(parent.actor) && isDormant(parent, parent.actor.system.profile.harrowed);
}

// On the Action Deck a character has any number of turns in a round, or none. So what v14 would count in turns, or
// end on one, goes by the round.
const ROUND_EVENTS: Record<string, string> = { turnStart: "roundStart", turnEnd: "roundEnd" };

function inRounds(data: object): object {
  const isInTurns = gameInPlay() === "deadlands" && foundry.utils.getProperty(data, "duration.units") === "turns";
  return isInTurns ? { duration: { units: "rounds" } } : {};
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

  /** Only v14 has this. */
  isExpiryEvent(event: string, context: { combat?: Combat.Implementation | null } = {}): boolean {
    const expiry = String(foundry.utils.getProperty(this.duration, "expiry"));
    const instead = gameInPlay() === "deadlands" && event !== "updateWorldTime" && ROUND_EVENTS[expiry];
    if (!instead) return Reflect.get(ActiveEffect.prototype, "isExpiryEvent").call(this, event, context);
    const bearer = this.parent instanceof Item ? this.parent.actor : this.parent;
    return (
      event === instead && (context.combat ?? game.combat)?.combatants.some(({ actor }) => actor === bearer) === true
    );
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    this.updateSource(inRounds(this._source));
    return (await super._preCreate(data, options, user)) ?? undefined;
  }

  protected override async _preUpdate(
    changed: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    foundry.utils.mergeObject(changed, inRounds(changed));
    return (await super._preUpdate(changed, options, user)) ?? undefined;
  }
}
