import type { DataSchema } from "../../common/data/fields/schema.ts";
import { TypeDataModel } from "../../common/data/type-data-model.ts";
import { CHANGE_TYPES, effectChangesField, migrateEffectToV14 } from "../../common/documents/effect-schema.ts";
import { running } from "../../common/generation.ts";
import { type Data, deepClone, getProperty, setProperty } from "../../common/utils/index.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { unimplemented } from "../core/strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import { refreshEffects } from "./effect-registry.ts";
import { fromUuidSync } from "./lookup.ts";
import type { User } from "./user.ts";

interface PlannedChange {
  priority: number;
  /** Alters the prepared actor, and returns the altered value by its path. */
  applyTo(actor: Actor): Data;
}

function changedValue(type: string, current: unknown, given: unknown): unknown {
  if (typeof current === "boolean" && type === "override") return String(given) === "true";
  if (typeof current === "string" && (type === "override" || type === "add"))
    return (type === "add" ? current : "") + given;
  if (typeof current !== "number")
    return unimplemented(`An effect's "${type}" change to a value of type ${typeof current}`);
  const value = Number(given) || 0;
  const results: Data = {
    add: current + value,
    subtract: current - value,
    multiply: current * value,
    override: value,
    upgrade: Math.max(current, value),
    downgrade: Math.min(current, value),
  };
  return results[type] ?? unimplemented(`An effect's "${type}" change`);
}

/** v14 only. Evidence: types (v14) common/data/active-effect.d.mts. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): DataSchema {
    return { changes: effectChangesField() };
  }
}

/** Evidence: types client/documents/active-effect.d.mts of each generation. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare origin: string | null;
  /** v14 only. */
  declare start: {
    time: number;
    combat: string | null;
    combatant: string | null;
    round: number | null;
    turn: number | null;
  } | null;

  /** v14 only. */
  static get registry(): { refresh: typeof refreshEffects } | undefined {
    return running.generation === 14 ? { refresh: refreshEffects } : undefined;
  }

  static override migrateData(source: Data): Data {
    if (running.generation === 14) migrateEffectToV14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect.`);
    const statuses = [...new Set([statusId, ...((status.statuses as string[] | undefined) ?? [])])];
    return new this({ ...deepClone(status), name: game.i18n.localize(status.name), statuses }, options);
  }

  get target(): ClientDocument | null {
    if (this.parent?.documentName !== "Item") return this.parent;
    return this.transfer ? this.parent.parent : this.parent;
  }

  get sourceName(): string {
    return this.origin ? (fromUuidSync(this.origin, { strict: false })?.name ?? "Unknown") : "None";
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Boolean(seconds || rounds || turns || value) || this.statuses.size > 0;
  }

  override prepareDerivedData(): void {
    const { seconds, startTime } = this.duration;
    if (typeof seconds !== "number") return;
    this.duration.remaining = seconds - (game.time.worldTime - Number(startTime ?? game.time.worldTime));
  }

  /** The preview's own. Inferred: turns are counted as if each combatant took one in every round. */
  _hasElapsed(): boolean {
    const { value, units } = this.duration;
    if (typeof value !== "number" || !this.start) return false;
    const combat = game.combats.get(this.start.combat);
    if (!combat || units === "seconds") {
      const length = { seconds: 1, rounds: CONFIG.time.roundTime, turns: CONFIG.time.turnTime }[String(units)];
      return game.time.worldTime - this.start.time >= value * (length ?? unimplemented(`A duration in ${units}`));
    }
    const rounds = combat.round - (this.start.round ?? 0);
    return (
      (units === "rounds" ? rounds : rounds * combat.turns.length + (combat.turn ?? 0) - (this.start.turn ?? 0)) >=
      value
    );
  }

  /** v14 only. Evidence: foundryvtt#14725; crucible pull 705 for whose turn counts. */
  isExpiryEvent(event: string, { combat = game.combat }: { combat?: Combat | null } = {}): boolean {
    const { expiry } = this.duration;
    const own =
      this.target?.documentName === "Actor" ? combat?.getCombatantsByActor(this.target as Actor)[0] : undefined;
    if (event === "updateWorldTime") return !expiry || (!own && expiry !== "combatStart");
    if (event !== expiry || !own) return false;
    return (
      !event.startsWith("turn") ||
      (this.start?.combatant ?? own.id) === (event === "turnStart" ? combat?.current : combat?.previous)?.combatantId
    );
  }

  /** The preview's own: this effect's changes in one phase, whichever generation's shape they have. */
  plannedChanges(phase: string | undefined): PlannedChange[] {
    const changes = (getProperty(this, running.generation === 13 ? "changes" : "system.changes") ?? []) as Data[];
    return changes
      .filter((change) => change.key && change.phase === phase)
      .map(({ key, mode, type = CHANGE_TYPES[Number(mode)], value, priority }) => ({
        priority: Number(priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : String(type)) * 10),
        applyTo(actor): Data {
          const changed = changedValue(String(type), getProperty(actor, String(key)) ?? 0, value);
          setProperty(actor, String(key), changed);
          return { [String(key)]: changed };
        },
      }));
  }

  /** Evidence: foundryvtt#14117 for the default expiry; types (v14) ActiveEffect.getEffectStart. */
  #startOnV14(onActor: boolean): void {
    if (typeof this.duration.value === "number" && !this.duration.expiry)
      this.updateSource({ "duration.expiry": "turnStart" });
    const { combat } = game;
    if (!onActor || !combat?.started) return;
    const { id, round, turn, combatant } = combat;
    this.updateSource({ start: { combat: id, round, turn, combatant: combatant?.id ?? null } });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const path = running.generation === 13 ? "duration.startTime" : "start.time";
    const onActor = this.parent?.documentName === "Actor";
    if (onActor)
      this.updateSource({
        transfer: false,
        [path]: getProperty(this._source, path) ?? Math.round(game.time.worldTime),
      });
    if (running.generation === 14) this.#startOnV14(onActor);
    return super._preCreate(data, options, user);
  }
}
