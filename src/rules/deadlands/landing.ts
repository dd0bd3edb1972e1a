import type { ArcaneChange, ArcaneRecord } from "./arcane/arcana.ts";
import type { Wounds } from "./core/body.ts";
import { freshCare, reopened } from "./core/care.ts";
import { type CharacterRecord, changeCharacter } from "./core/changes.ts";
import type { Character } from "./core/character.ts";
import { returnsToPot } from "./core/chips.ts";
import { discreetly } from "./core/passing-time.ts";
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

/** Lands one change on a copy of a character's record, and tells what only then could be known. */
export function landOn(target: string, record: FullRecord, change: Landing, world: World): Line[] {
  const character = world.character(target);
  if (!character) return [];
  if (change.kind === "spirits" || change.kind === "inscribe") {
    if (change.kind === "inscribe") inscribe(record, change);
    else Object.assign(record.arcane, { appeasement: change.appeasement, granted: change.granted });
    return [];
  }
  const model = woundModelOf(record, world.rules);
  if (isCure(change)) return applyCure(record, change, character, model);
  // A draw that has waited for the Marshal may find that its chip has gone to somebody else.
  if (change.kind === "chips" && change.by > 0 && returnsToPot(change.color) && world.pot()[change.color] === 0) {
    return [lineAbout(character, "potHasNone", { color: change.color })];
  }
  const before = levelsOf(record);
  changeCharacter(record, change, character.wind.max, model, world.numbers);
  Object.assign(record.care, reopened(before, levelsOf(record), world.time));
  // Where a track keeps only its highest wound, one as bad leaves the level alone but is fresh all the same.
  if (change.kind === "hit" && change.wounds >= before[change.track]) record.care[change.track] = freshCare(world.time);
  return change.kind === "wind" ? toldOfWind(record, before, character, model) : [];
}
