import { clamp } from "../../shared/basics.ts";
import { added } from "../../shared/money.ts";
import { concentrationsOf } from "./aptitudes.ts";
import { MAIMED, type Track, woundsFromWind } from "./body.ts";
import type { Injury } from "./care.ts";
import { dented } from "./carrying.ts";
import { isSameCreature, type Profile } from "./character.ts";
import { type Bank, type Chips, drawFrom, type Hand, isHeld, returnsToPot } from "./chips.ts";
import { type Condition, endsBy, keyOf, lastsRounds, withCondition } from "./effects.ts";
import { afterActing, withoutOrphans } from "./maintaining.ts";
import { withNeed } from "./needs.ts";
import { allowedGrit, type TableNumbers } from "./table-numbers.ts";
import { stepDown } from "./traits.ts";
import type { BankChange, CharacterChange } from "./world.ts";
import { levelsOf, type WoundModel } from "./wound-models.ts";

/** A character's stored data, before Active Effects and items. Only heroes have the optional parts. */
export interface CharacterRecord extends Profile {
  chips?: Hand;
  luckyChips?: Hand;
  bounty?: number;
  age: number | null;
  cash: number;
  counter: { open: string };
}

/** Blood loss counts as a wound to the guts, so healing the guts heals it too. */
export function shiftTrack(record: CharacterRecord, track: Track, by: number): void {
  const level = clamp(levelsOf(record)[track] + by, 0, MAIMED);
  record.wounds[track] = by > 0 ? level : Math.min(record.wounds[track], level);
  record.seared[track] = Math.min(record.seared[track], record.wounds[track]);
  if (track !== "guts") return;
  record.bloodLoss = Math.min(record.bloodLoss, level);
  if (level === 0) record.conditions = record.conditions.filter((held) => !endsBy(held, "healing"));
}

function changeChips(record: CharacterRecord, change: CharacterChange & { kind: "chips" }): void {
  const { chips, luckyChips, conditions } = record;
  const { color, by, cashed, loan } = change;
  if (!chips) return;
  const used = by < 0 && conditions.find(({ lent }) => lent === color);
  if (used || loan) record.conditions = [...conditions.filter((held) => held !== used), ...(loan ? [loan] : [])];
  // The hand may have been lowered on the sheet, which leaves the count of lucky chips alone.
  const spent = cashed ? 0 : Math.min(0, by);
  if (luckyChips) luckyChips[color] = Math.max(0, Math.min(luckyChips[color], chips[color]) + spent);
  chips[color] = Math.max(0, chips[color] + by);
}

export function changeWind(record: CharacterRecord, by: number, max: number, model: WoundModel): void {
  const before = Math.min(record.wind.value ?? max, max);
  const after = before + by;
  record.wind.value = after >= max ? null : after;
  const bled = woundsFromWind(before, after, max);
  if (bled > 0) model.bleed(record, bled);
  if (after > 0) record.conditions = record.conditions.filter((held) => !endsBy(held, "wind"));
}

/** Leaves a character these of their conditions. A chip that came with any other goes back. */
export function keepConditions(record: CharacterRecord, kept: readonly Condition[]): void {
  const { chips, conditions } = record;
  record.conditions = withoutOrphans(kept);
  for (const held of conditions) {
    if (chips && held.lent && !record.conditions.includes(held)) chips[held.lent] = Math.max(0, chips[held.lent] - 1);
  }
}

function hit(
  record: CharacterRecord,
  { track, wounds, sears }: CharacterChange & { kind: "hit" },
  model: WoundModel,
): void {
  const seared = Math.min(record.seared[track], record.wounds[track]);
  // A lesser wound under blood loss is still recorded as itself.
  const level = levelsOf(record)[track];
  const stacked = model.stack(level, wounds);
  record.wounds[track] = stacked > level ? stacked : model.stack(record.wounds[track], wounds);
  record.seared[track] = sears ? model.stack(seared, wounds) : seared;
}

function isStill({ level, hurt }: Injury, record: CharacterRecord, track: Track): boolean {
  return levelsOf(record)[track] <= level && (hurt === null || hurt === record.care[track].hurt);
}

/** Like every `change…` function, it alters the record that it is given, which must be a copy. */
export function changeCharacter(
  record: CharacterRecord,
  change: CharacterChange,
  maxWind: number,
  model: WoundModel,
  numbers: TableNumbers,
): void {
  switch (change.kind) {
    case "chips":
      changeChips(record, change);
      break;
    case "luckyChip":
      if (record.luckyChips) record.luckyChips[change.color] += 1;
      break;
    case "wind":
      changeWind(record, change.by, maxWind, model);
      if (change.need !== undefined) record.conditions = withNeed(record.conditions, change.need, -change.by);
      break;
    case "wounds":
      shiftTrack(record, change.track, change.by);
      break;
    case "hit":
      hit(record, change, model);
      break;
    case "act":
      keepConditions(record, afterActing(record.conditions, change.power));
      break;
    case "stance":
      record.stance = { weapon: change.weapon, aptitude: change.aptitude };
      break;
    case "care":
      if (!change.of || isStill(change.of, record, change.track))
        record.care[change.track] = { ...record.care[change.track], ...change.care };
      break;
    case "postpone":
      record.conditions = record.conditions.map((held) =>
        lastsRounds(held) ? { ...held, until: (held.until ?? 0) + change.seconds } : held,
      );
      break;
    case "acted":
      record.actedOn = change.count;
      break;
    case "recover":
      record.spentOn = change.count;
      record.recoveries += 1;
      break;
    case "grit":
      record.grit = allowedGrit(record.grit + change.by, record.grit, numbers);
      break;
    case "bounty":
      if (record.bounty !== undefined) record.bounty = Math.max(0, record.bounty + change.by);
      break;
    case "counter":
      record.counter.open = change.open;
      break;
    case "cash":
    case "paid":
      record.cash = Math.max(0, added(record.cash, change.by));
      break;
    case "faith":
    case "hexslingin": {
      const [key = change.kind] = record.aptitudes[change.kind]?.level
        ? []
        : concentrationsOf(change.kind, record.aptitudes);
      const aptitude = record.aptitudes[key];
      if (aptitude) aptitude.level = Math.max(0, aptitude.level + change.by);
      break;
    }
    case "age":
      if (record.age !== null) record.age += change.by;
      break;
    case "stepDown":
      record.traits[change.trait] = stepDown(record.traits[change.trait]);
      break;
    case "suffer":
      if (endsBy(change.condition, "dying")) record.collapses += 1;
      record.conditions = withCondition(record.conditions, change.condition);
      break;
    case "lift":
      keepConditions(
        record,
        record.conditions.filter(
          (held) => !change.conditions.includes(held.kind) && !change.conditions.includes(keyOf(held)),
        ),
      );
      break;
    case "face": {
      const others = record.faced.filter(({ creature }) => !isSameCreature(creature, change.faced.creature));
      record.faced = [...others, change.faced];
      break;
    }
    case "forget":
      record.faced = [];
      break;
    case "dent":
      if (record.durability) record.durability = dented(record.durability, change.by);
      break;
    case "master":
      if (record.ride) record.ride.master = change.master;
      break;
    case "harrow":
      record.harrowed = { ...record.harrowed, ...structuredClone(change.harrowed) };
      break;
    case "die":
    case "revive":
      record.slain = change.kind === "die";
      break;
  }
}

export function changeBank(bank: Bank, change: BankChange, table: { pot(): Chips; luck(): number }): void {
  if (change.kind === "marshalDraws") {
    // Drawn as it lands and not when the red chip was spent, since the Marshal may have been away in between.
    const color = drawFrom(table.pot(), table.luck(), "marshal");
    if (color && !returnsToPot(color)) bank.supply[color] -= 1;
    if (color && isHeld(color)) bank.marshal[color] += 1;
  } else if (change.kind === "chips") bank.marshal[change.color] = Math.max(0, bank.marshal[change.color] + change.by);
  else bank.supply[change.color] = Math.max(0, bank.supply[change.color] + change.by);
}
