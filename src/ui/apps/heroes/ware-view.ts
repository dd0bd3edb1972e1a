import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Power } from "../../../rules/deadlands/arcane/powers.ts";
import { TRACKS, type Track } from "../../../rules/deadlands/core/body.ts";
import { type ItemData, POWER } from "../../../rules/deadlands/core/items.ts";
import { type Catalog, isArcanePower, isPerk, mostPoints, pointsOf } from "../../../rules/deadlands/heroes/wares.ts";
import { fold } from "../../../rules/shared/typed.ts";
import { demandsOf, printedFacts } from "../../powers.ts";
import { resultFacts } from "../../sheets/arcane/results.ts";
import { money } from "../../sheets/views/fields.ts";
import { effectsInFull } from "../../sheets/views/modifiers.ts";
import { aboutText } from "../../sheets/views/prose.ts";

/** The parts of an item's data that are only shown. */
interface Shown {
  damage?: string;
  shots?: { max: number };
  rangeIncrement?: number | null;
  rateOfFire?: number;
  defensiveBonus?: number;
  armor?: number;
  lightArmor?: number;
  covers?: Record<Track, boolean>;
  taint?: string;
  speed?: string;
  duration?: string;
}

export interface WareView {
  name: string;
  price: string;
  facts: string;
  text: string;
}

function priceOf(item: ItemData): string {
  if (item.type === POWER) return t("Sheet.Fact.powerLevel", { value: item.system.level ?? 1 });
  if (isArcanePower(item) && !item.system.price) return "";
  if (!isPerk(item)) return t("Sheet.Fact.price", { value: money(item.system.price ?? 0) });
  const [least, most] = [pointsOf(item), mostPoints(item)];
  if (most > least) return t("Creation.ranks", { least, most });
  return t(least === 1 ? "Sheet.Fact.point" : "Sheet.Fact.points", { value: least });
}

export function wareView(item: ItemData): WareView {
  const { damage, shots, rangeIncrement, rateOfFire = 1, ...rest } = item.system as Shown;
  const { defensiveBonus, armor, lightArmor, covers, taint, speed = "", duration = "" } = rest;
  const { aptitude, needs } = item.system;
  const numbers = {
    ...{
      damage,
      [item.type === "gear" ? "rounds" : "shots"]: shots?.max,
      range: rangeIncrement,
      rateOfFire: rateOfFire > 1 && rateOfFire,
    },
    ...{ defensiveBonus, armor, lightArmor, taint },
  };
  const power = isArcanePower(item) ? ({ ...item.system, type: item.type } as unknown as Power) : undefined;
  const hasFigures = !power || (power.type === "gizmo" && power.armed);
  const facts = [
    ...(power ? [...demandsOf(power), ...printedFacts(power), ...resultFacts(power)] : []),
    ...(item.type === POWER ? printedFacts({ speed, duration, range: "" }) : []),
    hasFigures && aptitude && labelOf(aptitude),
    ...Object.entries(hasFigures ? numbers : {}).map(
      ([key, value]) => value && t(`Sheet.Fact.${key}`, { value: String(value) }),
    ),
    TRACKS.flatMap((track) => (covers?.[track] ? t(`Track.${track}`) : [])).join(", "),
    ...effectsInFull(item, mostPoints(item) > pointsOf(item)),
    needs && t("Creation.needs", { need: needs }),
  ];
  return { name: item.name, price: priceOf(item), facts: facts.filter(Boolean).join(" · "), text: aboutText(item) };
}

/** The catalog's items of one type in which the search finds something. */
export function waresOf(
  catalog: Catalog,
  type: string,
  search = "",
): (WareView & { source: string; item: ItemData })[] {
  return Object.entries(catalog)
    .filter(([, item]) => item.type === type)
    .map(([source, item]) => ({ ...wareView(item), source, item }))
    .filter(({ name, facts, text }) => fold(name + facts + text).includes(fold(search)));
}
