import type { ArcaneChange, ArcaneRecord } from "./arcane/arcana.ts";
import type { Wounds } from "./core/body.ts";
import { freshCare, reopened } from "./core/care.ts";
import { type CharacterRecord, changeCharacter, keepConditions } from "./core/changes.ts";
import type { Character } from "./core/character.ts";
import { figure } from "./core/character.ts";
import { returnsToPot } from "./core/chips.ts";
import type { Condition } from "./core/effects.ts";
import { letGo } from "./core/maintaining.ts";
import { discreetly, toldOfEnding } from "./core/passing-time.ts";
import { type CharacterChange, type Line, lineAbout, type World } from "./core/world.ts";
import { levelsOf, type WoundModel, woundModelOf } from "./core/wound-models.ts";
import { applyCure, type Cure, isCure } from "./healing/cures.ts";
import { type Inscription, inscribe } from "./heroes/record.ts";

/** A character's stored data, with the parts that features keep there. */
export type FullRecord = CharacterRecord & { arcane: ArcaneRecord };

export type Landing = CharacterChange | Cure | ArcaneChange | Inscription;

/** The guts wound that falling Wind has caused, and any death. No step knows of these for sure before they land. */
function toldOfWind(record: CharacterRecord, before: Wounds, character: Character, model: WoundModel): Line[] {
  const after = levelsOf(record);
  if (after.guts <= before.guts || character.dead) return [];
  const line = lineAbout(character, model.isMortal(after) ? "windKills" : "windWounds", {
    was: before.guts,
    now: after.guts,
  });
  return discreetly(character, [line]);
}

/** A power ends in the very write that fells or distracts its user, so that Undo brings it back. */
function toldOfPowers(
  record: CharacterRecord,
  change: CharacterChange,
  held: readonly Condition[],
  character: Character,
  world: World,
): Line[] {
  if (!held.some(({ kind }) => kind === "maintaining" || kind === "readying") || change.kind === "lift") return [];
  const lasting = character.effects.filter(({ condition }) => !condition);
  const dropped = letGo({ ...character, conditions: record.conditions, ...figure(record, lasting, world.rules) });
  keepConditions(
    record,
    record.conditions.filter((each) => !dropped.includes(each)),
  );
  const ended = held.filter(
    ({ kind, id }) => kind === "maintaining" && !record.conditions.some((each) => each.id === id),
  );
  return toldOfEnding(character, ended);
}

/** Lands one change on a copy of a character's record, and tells what only then could be known. */
export function landOn(target: string, record: FullRecord, change: Landing, world: World): Line[] {
  const character = world.character(target);
  if (!character) return [];
  if (change.kind === "spirits" || change.kind === "inscribe") {
    if (change.kind === "inscribe") inscribe(record, change);
    else Object.assign(record.arcane, { appeasement: change.appeasement, granted: change.granted });
    return [];
  }
  const model = woundModelOf({ ...character, harrowed: record.harrowed }, world.rules);
  if (isCure(change)) return applyCure(record, change, character, model);
  // A draw that has waited for the Marshal may find that its chip has gone to somebody else.
  if (change.kind === "chips" && change.by > 0 && returnsToPot(change.color) && world.pot()[change.color] === 0) {
    return [lineAbout(character, "potHasNone", { color: change.color })];
  }
  const [before, held] = [levelsOf(record), record.conditions];
  changeCharacter(record, change, character.wind.max, model, world.numbers);
  Object.assign(record.care, reopened(before, levelsOf(record), world.time));
  // Where a track keeps only its highest wound, one as bad leaves the level alone but is fresh all the same.
  if (change.kind === "hit" && change.wounds >= before[change.track]) record.care[change.track] = freshCare(world.time);
  const winded = change.kind === "wind" ? toldOfWind(record, before, character, model) : [];
  return [...winded, ...toldOfPowers(record, change, held, character, world)];
}
