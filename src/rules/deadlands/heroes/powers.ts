import { type Refusal, refuse } from "../../shared/refusal.ts";
import { trainingIn } from "../aptitudes.ts";
import { backgroundsFrom } from "../arcane/arcana.ts";
import { BACKGROUNDS, type Background, POWER_TYPE } from "../arcane/powers.ts";
import { aptitudesOf, type Draft, itemsOf } from "./draft.ts";
import type { Catalog } from "./wares.ts";

/** A new hero knows one power for each level of this Aptitude. A scientist may have any number of ideas. */
const LIMITED_BY: Partial<Record<Background, string>> = { huckster: "hexslingin", blessed: "faith", shaman: "ritual" };

export interface Allowance {
  background: Background;
  /** Whether the draft has the Edge. */
  granted: boolean;
  count: number;
  limit: { aptitude: string; max: number } | null;
}

/** One for each background whose Edge or powers the draft has. */
export function allowancesOf(draft: Draft, catalog: Catalog): Allowance[] {
  const items = itemsOf(draft, catalog);
  const backgrounds = backgroundsFrom(items);
  return BACKGROUNDS.map((background) => {
    const aptitude = LIMITED_BY[background];
    return {
      background,
      granted: backgrounds.includes(background),
      count: items.filter(({ type }) => type === POWER_TYPE[background]).length,
      limit: aptitude ? { aptitude, max: trainingIn(aptitude, aptitudesOf(draft)).level } : null,
    };
  }).filter(({ granted, count }) => granted || count > 0);
}

export function powerExcesses(draft: Draft, catalog: Catalog): Refusal[] {
  return allowancesOf(draft, catalog).flatMap(({ background, granted, count, limit }) => {
    if (!granted) return refuse("powersNeedEdge", { background, count });
    return limit && count > limit.max ? refuse(`powerLimit.${background}`, { count, max: limit.max }) : [];
  });
}

/** The backgrounds that would start with no powers, or with fewer than are free. */
export function powerShortfalls(draft: Draft, catalog: Catalog): Allowance[] {
  return allowancesOf(draft, catalog).filter(({ granted, count, limit }) => granted && count < (limit?.max || 1));
}
