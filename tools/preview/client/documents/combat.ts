import { running } from "../../common/generation.ts";
import type { Data } from "../../common/utils/index.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { services } from "../core/services.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument, type DescendantEvent } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import { refreshEffects } from "./effect-registry.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

function stateOf({ round, turn, combatant }: Combat): CombatState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

async function moveTo(
  combat: Combat,
  hook: string,
  round: number,
  turn: number | null,
  direction: number,
): Promise<void> {
  const options = { direction, worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) } };
  const changes = { round, turn };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
}

/** Evidence: types client/documents/combat.d.mts. */
export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;

  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState;

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  get settings(): Data {
    return { resource: "", skipDefeated: false };
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  /** Inferred: the comparison is called without `this`. */
  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= stateOf(this);
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async activate(options: Data = {}): Promise<this> {
    await this.update({ active: true }, options);
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    // Evidence: foundryvtt#13949.
    await refreshEffects("combatStart", { combat: this });
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    await moveTo(this, "combatTurn", this.round, turn, 1);
    return this;
  }

  async previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    await moveTo(this, "combatTurn", this.round, this.turn - 1, -1);
    return this;
  }

  async nextRound(): Promise<this> {
    await moveTo(this, "combatRound", this.round + 1, this.turn === null && this.started ? null : 0, 1);
    return this;
  }

  async previousRound(): Promise<this> {
    const turn = this.round <= 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    if (this.started) await moveTo(this, "combatRound", this.round - 1, turn, -1);
    return this;
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await services.confirm({ window: { title: "End Encounter?" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula = null }: { formula?: string | null } = {}): Promise<this> {
    const rolling = this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id));
    const updates: Data[] = [];
    for (const combatant of rolling) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = CONFIG.ChatMessage.documentClass.getSpeaker({ actor: combatant.actor, token: combatant.token });
      const secret = running.generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" };
      updates.push({ _id: combatant.id, initiative: roll.total });
      await roll.toMessage({ speaker, flavor: "Initiative" }, combatant.hidden ? secret : {});
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, isNPC, initiative }) => isOwner && isNPC && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    // Evidence: foundryvtt#11238.
    await this.update({ turn: this.started ? 0 : null }, { turnEvents: false });
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    this.previous = this.current;
    this.current = stateOf(this);
    if (options.turnEvents !== false) this._manageTurnEvents().catch((error) => Hooks.onError("A turn event", error));
  }

  /** Inferred: everyone leaves an encounter that is deleted. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const combatant of this.combatants) combatant._leave();
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.current = stateOf(this);
  }

  /**
   * The four events run only for the active GM, and only when the combat moves forward. The order is taken to be
   * linear, so all who were jumped over get a turn too. Evidence: foundryvtt#11997, #11998 and #13983.
   */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started) return;
    if (game.user.isActiveGM && current.round >= previous.round) {
      const isNewRound = current.round > previous.round;
      if (isNewRound && previous.round > 0) {
        await this.#passTurns(previous.round, previous.turn, this.turns.length);
        await this._onEndRound({ round: previous.round, skipped: false });
        await this.#tell("roundEnd", this.turns, { round: previous.round });
      }
      if (isNewRound) {
        await this._onStartRound({ round: current.round, skipped: false });
        await this.#tell("roundStart", this.turns, { round: current.round });
      }
      await this.#passTurns(current.round, isNewRound ? null : previous.turn, current.turn ?? -1);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async #passTurns(round: number, from: number | null, to: number): Promise<void> {
    for (const [turn, combatant] of this.turns.entries()) {
      if (turn < (from ?? 0) || turn > to) continue;
      const context = { round, turn, skipped: turn !== from && turn !== to };
      if (turn !== from) {
        await this._onStartTurn(combatant, context);
        if (combatant.token) await this._clearMovementHistoryOnStartTurn(combatant, context);
        await this.#tell("turnStart", [combatant], context);
      }
      if (turn === to) continue;
      await this._onEndTurn(combatant, context);
      await this.#tell("turnEnd", [combatant], context);
    }
  }

  /** Inferred: regions and timed effects hear of an event from a private method, which an override cannot call. */
  async #tell(event: string, combatants: Combatant[], context: Data): Promise<void> {
    const name = `token${event.charAt(0).toUpperCase()}${event.slice(1)}`;
    for (const combatant of combatants) {
      const { token } = combatant;
      for (const region of token?.regions ?? [])
        region._triggerEvent(name, { token, combatant, combat: this, ...context });
    }
    await refreshEffects(event, { combat: this });
  }

  /** The preview draws its turn marker whenever it draws a token. */
  _updateTurnMarkers(): void {}

  async clearMovementHistories(combatants: Combatant[] = this.combatants.contents): Promise<void> {
    for (const { token } of combatants) await token?.clearMovementHistory();
  }

  async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: Data): Promise<void> {
    await this.clearMovementHistories([combatant]);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
