import { concentrationLabel, labelOf } from "../../../foundry/deadlands/labels.ts";
import type { StoredHero } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Power } from "../../../rules/deadlands/arcane/powers.ts";
import { type Aptitudes, splitKey, standardAptitude } from "../../../rules/deadlands/core/aptitudes.ts";
import { TRACKS, type Track } from "../../../rules/deadlands/core/body.ts";
import type { ItemData } from "../../../rules/deadlands/core/items.ts";
import { POWER } from "../../../rules/deadlands/core/items.ts";
import type { Traits } from "../../../rules/deadlands/core/modifiers.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import type { TableNumbers } from "../../../rules/deadlands/core/table-numbers.ts";
import { formatTrait, TRAITS } from "../../../rules/deadlands/core/traits.ts";
import { type Catalog, isArcanePower, isPerk, mostPoints, pointsOf } from "../../../rules/deadlands/heroes/wares.ts";
import { listAptitudes } from "../../../rules/deadlands/sheets/aptitudes.ts";
import { money } from "../../../rules/shared/money.ts";
import { fold } from "../../../rules/shared/typed.ts";
import { demandsOf, printedFacts } from "../arcane/power-facts.ts";
import { itemSentence } from "../core/happening-words.ts";
import { effectsInFull } from "../core/modifier-views.ts";
import type { About } from "../core/subject.ts";
import { needsLabel } from "./needs.ts";

/** What a page of the creation or the Bounty window is drawn from. */
export interface Desk {
  name: string;
  record: StoredHero;
  catalog: Catalog;
  rules: Ruleset;
  numbers: TableNumbers;
  about: About;
  /** What is typed or chosen in the window and is not stored. */
  notes: Map<string, string>;
}

/** One page. Its controls name actions in `data-do` and `data-set`. */
interface Page {
  id: string;
  /** The name of its template, if that is not its id. */
  template?: string;
  /** A page without it is always shown. */
  applies?(desk: Desk): boolean;
  view(desk: Desk): Record<string, unknown>;
}

/** The pages of one window, with the frame round them. */
export interface PageSet {
  /** The folder of their templates, under templates/deadlands/heroes. */
  folder: string;
  /** The key under `FG` that holds the name of each page. */
  names: string;
  pages: readonly Page[];
  /** The id of the page to show. Any other text means the first. */
  openPage(desk: Desk): string | undefined;
  frame(desk: Desk): Record<string, unknown>;
}

/** The open page of a set, with its template, and the context of the frame round it. */
export const openPageView = (pageSet: PageSet, desk: Desk) => {
  const pages = pageSet.pages.filter((page) => page.applies?.(desk) ?? true);
  const at = Math.max(0, pages.map(({ id }) => id).indexOf(pageSet.openPage(desk) ?? ""));
  const steps = pages.map(({ id }, index) => ({ id, label: t(`${pageSet.names}.${id}`), current: index === at }));
  const page = pages[at];
  return {
    template: `deadlands/heroes/${pageSet.folder}/${page?.template ?? page?.id}`,
    page: page?.view(desk),
    frame: { ...pageSet.frame(desk), pageId: page?.id, steps, back: steps[at - 1], next: steps[at + 1] },
  };
};

interface BoardEntry {
  key: string;
  label: string;
  level: number;
}

/**
 * Every Aptitude under its Trait. One that is learned by concentration has a line for each that is known, and a line
 * that offers the rest. `controls` adds what the window puts beside each.
 */
export const aptitudeBoard = <Controls>(
  traits: Traits,
  aptitudes: Aptitudes,
  controls: (entry: BoardEntry) => Controls,
) => {
  const entry = (key: string): BoardEntry & Controls => {
    const own = { key, label: labelOf(key, aptitudes[key]?.name), level: aptitudes[key]?.level ?? 0 };
    return { ...own, ...controls(own) };
  };
  const row = (key: string) => {
    const offered = splitKey(key).concentration === null ? standardAptitude(key)?.concentrations : undefined;
    if (aptitudes[key]?.level) return entry(key);
    if (!offered) return key.includes(":") ? undefined : entry(key);
    const offers = offered
      .filter((name) => !aptitudes[`${key}:${name}`]?.level)
      .map((name) => ({ ...entry(`${key}:${name}`), short: concentrationLabel(name) }));
    return offers.length > 0 ? { key, label: labelOf(key), offers } : undefined;
  };
  return TRAITS.map((id) => ({
    label: labelOf(id),
    dice: formatTrait(traits[id]),
    rows: listAptitudes(id, aptitudes, "everything").flatMap((key) => row(key) ?? []),
  })).filter(({ rows }) => rows.length > 0);
};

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

function priceOf(item: ItemData): string {
  if (item.type === POWER) return t("Sheet.Fact.powerLevel", { value: item.system.level ?? 1 });
  if (isArcanePower(item) && !item.system.price) return "";
  if (!isPerk(item)) return t("Sheet.Fact.price", { value: money(item.system.price ?? 0) });
  const [least, most] = [pointsOf(item), mostPoints(item)];
  if (most > least) return t("Creation.ranks", { least, most });
  return t("Sheet.Fact.points", { count: least });
}

export const wareView = (item: ItemData, about: About, catalog: Catalog = {}) => {
  const { damage, shots, rangeIncrement, rateOfFire = 1, ...rest } = item.system as Shown;
  const { defensiveBonus, armor, lightArmor, covers, taint, speed = "", duration = "" } = rest;
  const { aptitude, needs } = item.system;
  const numbers = {
    damage,
    [item.type === "gear" ? "rounds" : "shots"]: shots?.max,
    range: rangeIncrement,
    rateOfFire: rateOfFire > 1 && rateOfFire,
    defensiveBonus,
    armor,
    lightArmor,
    taint,
  };
  const power = isArcanePower(item) ? ({ ...item.system, type: item.type } as unknown as Power) : undefined;
  const hasFigures = !power || (power.type === "gizmo" && power.armed);
  const facts = [
    ...(power ? [...demandsOf(power), ...printedFacts(power)] : []),
    ...(item.type === POWER ? printedFacts({ speed, duration, range: "" }) : []),
    hasFigures && aptitude && labelOf(aptitude),
    ...Object.entries(hasFigures ? numbers : {}).map(
      ([key, value]) => value && t(`Sheet.Fact.${key}`, { value: String(value) }),
    ),
    TRACKS.flatMap((track) => (covers?.[track] ? t(`Track.${track}`) : [])).join(", "),
    ...effectsInFull(item, mostPoints(item) > pointsOf(item)),
    itemSentence(item.type, item.system),
    needs && t("Creation.needs", { need: needsLabel(needs, catalog) }),
  ];
  return { name: item.name, price: priceOf(item), facts: facts.filter(Boolean).join(" · "), text: about(item) };
};

/** An item that is held already, whose ranks and requirements no longer matter. */
export const heldView = (item: ItemData, about: About) =>
  wareView({ ...item, system: { ...item.system, maxPoints: null, needs: "" } }, about);

/** The catalog's items of one type in which the search finds something. */
export const waresOf = ({ catalog, about }: Desk, type: string, search = "") =>
  Object.entries(catalog)
    .filter(([, item]) => item.type === type)
    .map(([source, item]) => ({ ...wareView(item, about, catalog), source, item }))
    .filter(({ name, facts, text }) => fold(name + facts + text).includes(fold(search)));
