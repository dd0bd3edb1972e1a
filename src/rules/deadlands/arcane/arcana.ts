import { clamp, keyed } from "../../shared/basics.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { wholeWithin } from "../core/bounds.ts";
import { type ItemModifier, modifierToStat } from "../core/modifiers.ts";
import { type Ability, BACKGROUNDS, type Background, backgroundNamed, type Gizmo, type Power } from "./powers.ts";

/** `appeasement` is earned for the success, and again for each raise. */
export interface RitualTerms {
  tn: number;
  appeasement: number;
}

/** Stands until someone copies a ritual's own figures from the book onto the sheet. */
export const DEFAULT_TERMS: RitualTerms = { tn: 5, appeasement: 1 };

export const MAX_GUARDIAN = 5;

/** A favor that the spirits have granted, and the world time at which they did. */
export interface Grant {
  name: string;
  at: number;
}

/** What is stored on a character for an arcane background. */
export interface ArcaneRecord {
  guardian: number;
  appeasement: number;
  rituals: Record<string, RitualTerms>;
  granted: Grant[];
}

export interface Arcana extends ArcaneRecord {
  backgrounds: Background[];
  powers: Power[];
  /** The other items that can be used. */
  abilities: Ability[];
}

export const NO_ARCANE: ArcaneRecord = { guardian: 0, appeasement: 0, rituals: {}, granted: [] };

/** As much of an item as says whether it grants a background. */
interface Granting {
  name: string;
  type: string;
  system: object;
}

/** An Edge that somebody has only named "Arcane Background: Huckster" counts as well as one whose field is set. */
export function backgroundsFrom(items: readonly Granting[]): Background[] {
  const granted = items.map(({ name, type, system }) => {
    if (type !== "edge") return undefined;
    return ("background" in system && system.background) || (/arcane/i.test(name) && backgroundNamed(name));
  });
  return BACKGROUNDS.filter((background) => granted.includes(background));
}

/** The record with the higher of its own guardian spirit and an Edge's, and no more Appeasement than that can hold. */
export function withGuardian(record: ArcaneRecord, modifiers: readonly ItemModifier[]): ArcaneRecord {
  const guardian = clamp(Math.max(record.guardian, modifierToStat(modifiers, "guardian")), 0, MAX_GUARDIAN);
  return { ...record, guardian, appeasement: Math.min(record.appeasement, guardian) };
}

export function findPower<T extends Power["type"]>(
  { powers }: Arcana,
  id: unknown,
  type: T,
): Extract<Power, { type: T }> | Refusal {
  const found = powers.find((power): power is Extract<Power, { type: T }> => power.id === id && power.type === type);
  return found ?? refuse("powerGone");
}

/** `appeasement` is what the guardian spirit now holds. */
export type ArcaneChange = { kind: "spirits"; appeasement: number; granted: Grant[] };

type GizmoChange = { kind: "gizmo" } & Pick<Gizmo, "stage" | "blueprintRaises" | "reliability">;

/** Alters `record`, which must be a copy. */
export function changeGizmo(record: object, { stage, blueprintRaises, reliability }: GizmoChange): void {
  Object.assign(record, { stage, blueprintRaises, reliability });
}

export type Spirits = Pick<ArcaneRecord, "guardian" | "rituals">;

/** A guardian spirit's level and the terms of rituals, likewise. */
export function boundedSpirits({ guardian, rituals }: Spirits): Spirits {
  return {
    guardian: wholeWithin(guardian, 0, MAX_GUARDIAN),
    rituals: keyed(Object.keys(rituals), (key) => {
      const { tn, appeasement } = { ...DEFAULT_TERMS, ...rituals[key] };
      return { tn: wholeWithin(tn), appeasement: wholeWithin(appeasement, 0) };
    }),
  };
}

declare module "../core/world.ts" {
  interface World {
    arcana(id: string): Arcana;
  }
  interface Changes {
    spirits: ArcaneChange;
    gizmo: GizmoChange;
  }
}
