import { callNext, dealRound, dealWaiting, stepBack, takeBackRound } from "../../../foundry/deadlands/play/fight.ts";
import { COUNT_MOVE, type CountMove } from "../../../foundry/deadlands/state/fight.ts";
import { expireEffects } from "../../../foundry/shared/generation.ts";
import { writesFor } from "../../../foundry/shared/relay/relay.ts";
import { chore, t } from "../../../foundry/shared/text.ts";
import { newQueue } from "../../../table/queue.ts";
import { attempt, inform } from "../../shared/notices.ts";

const REGION_EVENTS = {
  turnStart: "tokenTurnStart",
  turnEnd: "tokenTurnEnd",
  roundStart: "tokenRoundStart",
  roundEnd: "tokenRoundEnd",
} as const;

/** Events are not waited for by the write that causes them, since a module's handler may well make another. */
const inOrder = newQueue();

/**
 * Foundry's buttons, and modules' too, call these methods. Each becomes a move of the Action Deck. No combatant is
 * given an initiative, since every browser could read the Marshal's order from it.
 */
export class FearAndGritCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  async #move(move: (combat: Combat.Implementation) => Promise<unknown>): Promise<this> {
    await attempt(() => move(this as unknown as Combat.Implementation));
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.started ? this : this.#move(dealRound);
  }

  /** Foundry takes the next in its own list to be up next, which the cards do not follow. */
  protected override _playCombatSound(announcement: CONST.COMBAT_ANNOUNCEMENTS): void {
    if (announcement !== "nextUp") super._playCombatSound(announcement);
  }

  /** Foundry would give a turn to each combatant that `turn` jumps over, and none to the Marshal's side. */
  protected override async _manageTurnEvents(): Promise<void> {
    this._updateTurnMarkers();
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation & { [COUNT_MOVE]?: CountMove },
    userId: string,
  ): void {
    const before = { ...this.current };
    super._onUpdate(changed, options, userId);
    const move = options[COUNT_MOVE];
    if (!move || !game.users.get(userId)?.isGM) return;
    const { round } = this;
    if (!move.isUndo) chore(inOrder(async () => (await writesFor()) && this.#runEvents(move, round)));
    if (move.isSeen && round > 0) Hooks.callAll("combatTurnChange", this, before, { ...this.current });
    if (round > move.from) Hooks.callAll("fear-and-grit.dealt", this, round);
  }

  /** Foundry's four events, in its order. */
  async #runEvents({ ended, begun, from }: CountMove, round: number): Promise<void> {
    const turnsOf = (ids: string[], round: number): [Combatant.Implementation, Combat.TurnEventContext][] =>
      this.turns.flatMap((each, turn) =>
        ids.includes(each.id ?? "") ? [[each, { round, turn, skipped: false }]] : [],
      );
    for (const [combatant, context] of turnsOf(ended, from)) {
      await this._onEndTurn(combatant, context);
      await this.#tell("turnEnd", [combatant], context);
    }
    if (round > from && from > 0) {
      await this._onEndRound({ round: from, skipped: false });
      await this.#tell("roundEnd", this.turns, { round: from, skipped: false });
    }
    if (round > from) {
      if (from === 0) await expireEffects("combatStart", { combat: this });
      await this._onStartRound({ round, skipped: false });
      // Pace is spent over a round, so a token's trail lasts that long.
      await this.clearMovementHistories();
      await this.#tell("roundStart", this.turns, { round, skipped: false });
    }
    for (const [combatant, context] of turnsOf(begun, round)) {
      await this._onStartTurn(combatant, context);
      await this.#tell("turnStart", [combatant], context);
    }
  }

  /** Tells the regions that these combatants stand in, and the timed effects. */
  async #tell(
    event: keyof typeof REGION_EVENTS,
    combatants: readonly Combatant.Implementation[],
    context: Combat.RoundEventContext,
  ): Promise<void> {
    for (const combatant of combatants) {
      const { token } = combatant;
      if (!token) continue;
      const data = { token, combatant, combat: this, ...context };
      // biome-ignore lint/complexity/useLiteralKeys: Foundry marks it internal, and has no public way to do this.
      for (const region of token.regions ?? []) await region["_triggerEvent"](REGION_EVENTS[event], data);
    }
    await expireEffects(event, { ...context, combat: this });
  }

  /** Foundry would point the turn at whoever is first in its list. */
  override async resetAll(): Promise<this> {
    inform(t("Fight.noInitiative"));
    return this;
  }

  override nextRound(): Promise<this> {
    return this.#move(dealRound);
  }

  override nextTurn(): Promise<this> {
    return this.#move(callNext);
  }

  override previousTurn(): Promise<this> {
    return this.#move(stepBack);
  }

  override previousRound(): Promise<this> {
    return this.#move(takeBackRound);
  }

  override rollAll(): Promise<this> {
    return this.#move(dealWaiting);
  }

  override rollNPC(): Promise<this> {
    return this.rollInitiative(this.combatants.filter(({ isNPC }) => isNPC).map(({ id }) => id ?? ""));
  }

  override rollInitiative(ids: string | string[]): Promise<this> {
    return this.#move((combat) => dealWaiting(combat, [ids].flat()));
  }
}
