import type { CharacterRecord } from "./changes.ts";
import { changeCharacter } from "./changes.ts";
import type { Character } from "./character.ts";
import { isOfPosse } from "./character.ts";
import { returnsToPot } from "./chips/chips.ts";
import type { Line } from "./deeds/line.ts";
import { lineAbout } from "./deeds/line.ts";
import { freshCare, reopened } from "./healing/care.ts";
import { applyCure, isCure } from "./healing/cures.ts";
import type { CharacterChange, World } from "./world.ts";
import type { WoundModel } from "./wounds/model.ts";
import { levelsOf } from "./wounds/model.ts";
import { woundModelOf } from "./wounds/models.ts";
import type { Wounds } from "./wounds/tracks.ts";

/** The guts wound that falling Wind has caused, and any death. No step knows of these for sure before they land. */
function toldOfWind(record: CharacterRecord, before: Wounds, character: Character, model: WoundModel): Line[] {
  const after = levelsOf(record);
  if (after.guts <= before.guts || character.dead) return [];
  const line = lineAbout(character, model.isMortal(after) ? "windKills" : "windWounds", {
    was: before.guts,
    now: after.guts,
  });
  return [isOfPosse(character) ? line : { ...line, secret: true }];
}

function land(record: CharacterRecord, change: CharacterChange, character: Character, world: World): Line[] {
  const model = woundModelOf(record, world.rules);
  if (isCure(change)) return applyCure(record, change, character, model);
  // A draw that has waited for the Marshal may find that its chip has gone to somebody else.
  if (change.kind === "chips" && change.by > 0 && returnsToPot(change.color) && world.pot()[change.color] === 0) {
    return [lineAbout(character, "potHasNone", { color: change.color })];
  }
  const before = levelsOf(record);
  changeCharacter(record, change, character.wind.max, model);
  Object.assign(record.care, reopened(before, levelsOf(record), world.time));
  // Where a track keeps only its highest wound, one as bad leaves the level alone but is fresh all the same.
  if (change.kind === "hit" && change.wounds >= before[change.track]) record.care[change.track] = freshCare(world.time);
  return change.kind === "wind" ? toldOfWind(record, before, character, model) : [];
}

/** Lands one change on a copy of a character's record, and tells what only then could be known. */
export function landOn(target: string, record: CharacterRecord, change: CharacterChange, world: World): Line[] {
  const character = world.character(target);
  return character ? land(record, change, character, world) : [];
}
