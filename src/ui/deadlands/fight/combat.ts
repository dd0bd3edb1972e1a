import { callNext, dealRound, dealWaiting, stepBack, takeBackRound } from "../../../foundry/deadlands/play/fight.ts";
import { attempt } from "../../shared/notices.ts";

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
    if (this.started) return this;
    Hooks.callAll("combatStart", this as unknown as Combat.Stored, { round: 1, turn: 0 });
    return this.#move(dealRound);
  }

  /** Foundry takes the next in its own list to be up next, which the cards do not follow. */
  protected override _playCombatSound(announcement: CONST.COMBAT_ANNOUNCEMENTS): void {
    if (announcement !== "nextUp") super._playCombatSound(announcement);
  }

  /** Pace is spent over a round, and the Marshal's side never has Foundry's turn, so trails are wiped by the round. */
  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    await this.clearMovementHistories();
  }

  protected override _clearMovementHistoryOnStartTurn(): Promise<void> {
    return Promise.resolve();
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
