import { applyDelta } from "../../common/documents/actor-delta.ts";
import { running } from "../../common/generation.ts";
import { refuseUnknownOptions } from "../../common/strict.ts";
import { type Color, type Data, getProperty } from "../../common/utils/index.ts";
import { CONFIG } from "../core/config.ts";
import { canvas, game } from "../core/game.ts";
import { activity } from "./activity.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import { actionOf, historyAfter, type Waypoint } from "./movement.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();
const lastRegions = new WeakMap<TokenDocument, Set<RegionDocument>>();

function syntheticSource(token: TokenDocument, base: Actor): Data {
  return game.actors.sourceFrom(applyDelta(base._source, token._source.delta as Data));
}

/** Evidence: types client/documents/token.d.mts and actor-delta.d.mts. */
export class TokenDocument extends ClientDocument {
  static override documentName = "Token" as const;

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare sort: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number; tint: Color | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  override reset(): void {
    super.reset();
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base || actor.id !== base.id) return void syntheticActors.delete(this);
    Object.assign(actor._source, syntheticSource(this, base));
    actor.reset();
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** For an unlinked token this is a synthetic actor, which has its base actor's id but its own UUID. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const known = syntheticActors.get(this);
    if (known) return known;
    // The actor's preparation may ask this token for its actor, so it waits until the actor is on record.
    activity.initializing += 1;
    try {
      syntheticActors.set(
        this,
        new CONFIG.Actor.documentClass(syntheticSource(this, base), { parent: this, adopt: true }),
      );
    } finally {
      activity.initializing -= 1;
    }
    syntheticActors.get(this)?._safePrepareData();
    return this.actor;
  }

  get movementHistory(): Waypoint[] {
    return this._source._movementHistory as Waypoint[];
  }

  /** Evidence: foundryvtt#11730. */
  _shouldRecordMovementHistory(): boolean {
    return this.combatant?.combat?.started ?? false;
  }

  /** Takes one waypoint, where Foundry takes a path too. */
  async move({ action, ...place }: Data, options: Data = {}): Promise<boolean> {
    refuseUnknownOptions("TokenDocument#move", place, [
      "x",
      "y",
      "elevation",
      ...(running.generation === 14 ? ["level"] : []),
    ]);
    return (await this.update(place, { ...options, _movementAction: action })) !== undefined;
  }

  async clearMovementHistory(): Promise<void> {
    if (this.movementHistory.length > 0) await this.update({ _movementHistory: [] });
  }

  override async _preUpdate(...[changes, options, user]: Parameters<ClientDocument["_preUpdate"]>): Promise<unknown> {
    const action = String(options._movementAction ?? actionOf(this));
    const history = this._shouldRecordMovementHistory() && historyAfter(this, changes, action);
    if (history) changes._movementHistory = history;
    return super._preUpdate(changes, options, user);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): unknown {
    if (!canvas.ready || canvas.scene !== this.parent) return null;
    return (canvas.tokens as unknown as Map<string, unknown>).get(this.id) ?? null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get regions(): Set<RegionDocument> {
    const point = this.getCenterPoint();
    return new Set(this.parent?.regions.filter((region) => region.testPoint(point)));
  }

  getCenterPoint(data: Data = {}): { x: number; y: number; elevation: number } {
    const size = this.parent?.grid.size ?? 0;
    const [x = 0, y = 0, width = 0, height = 0, elevation = 0] = (
      ["x", "y", "width", "height", "elevation"] as const
    ).map((key) => Number(data[key] ?? this[key]));
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    const data = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (!attribute || data === undefined || data === null) return null;
    const stored = (path: string): boolean => getProperty(this.actor?._source.system, path) !== undefined;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (typeof data !== "object" || !("value" in data) || !("max" in data)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(data.value),
      max: Number(data.max),
      editable: stored(`${attribute}.value`),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter; the GM must create one.");
    // Since v13 a new encounter belongs to no scene. Evidence: foundryvtt-simple-calendar pull 680, Beyond20 pull 1267.
    const encounter = combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
    const joining = tokens.filter((token) => encounter?.getCombatantsByToken(token).length === 0);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return (await encounter?.createEmbeddedDocuments("Combatant", data)) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return (await combat?.deleteEmbeddedDocuments("Combatant", ids)) ?? [];
  }

  async toggleCombatant({ active = !this.inCombat }: { active?: boolean } = {}): Promise<boolean> {
    await TokenDocument[active ? "createCombatants" : "deleteCombatants"]([this]);
    return this.inCombat;
  }

  override prepareDerivedData(): void {
    if (!lastRegions.has(this)) lastRegions.set(this, this.regions);
  }

  _onUpdateBaseActor(): void {
    this.reset();
    syntheticActors.get(this)?.render();
  }

  /** The preview's own: tells the regions that this token has entered or left since it last looked. */
  _noticeRegions(userId: string, now: Set<RegionDocument> = this.regions): void {
    const before = lastRegions.get(this) ?? new Set();
    lastRegions.set(this, now);
    for (const region of before) if (!now.has(region)) region._triggerEvent("tokenExit", { token: this }, userId);
    for (const region of now) if (!before.has(region)) region._triggerEvent("tokenEnter", { token: this }, userId);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    lastRegions.delete(this);
    this._noticeRegions(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    this._noticeRegions(userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this._noticeRegions(userId, new Set());
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) app.close?.();
    if (userId === game.userId)
      for (const combat of game.combats) void TokenDocument.deleteCombatants([this], { combat });
  }
}
