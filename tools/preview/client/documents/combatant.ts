import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/utils/index.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface InitiativeRoll {
  total: number;
  evaluate(): Promise<InitiativeRoll>;
  toMessage(data: object, options?: object): Promise<unknown>;
}

/** Evidence: types client/documents/combatant.d.mts. */
export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.combat?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(String(CONFIG.specialStatusEffects.DEFEATED)) ?? false);
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  /** The preview's own. Evidence: `_clearMovementHistoryOnExit` in types client/documents/combat.d.mts. */
  _leave(): void {
    if (game.user.isActiveGM)
      this.token?.clearMovementHistory().catch((error) => Hooks.onError("Leaving combat", error));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._leave();
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): InitiativeRoll {
    const [Roll] = CONFIG.Dice.rolls as unknown as [new (formula: string, data: unknown) => InitiativeRoll];
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
