import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { readWhole } from "../../shared/typed.ts";
import { findMortal, findPc, living } from "../core/character.ts";
import { blowOf } from "../core/harm.ts";
import { harm } from "../core/moves.ts";
import { allRead, isBlank, readText, readWholeOr } from "../core/reading.ts";
import { MAX_GRIT, MAX_TYPED } from "../core/records.ts";
import type { Line, Turn, World } from "../core/world.ts";

export interface HarmDeed {
  deed: "harm";
  actor: string;
  grit: number | string;
  injury?: string;
}

export interface TreatDeed {
  deed: "treat";
  actor: string;
  /** A player character with a medicine bag. Without one, the healer is an NPC doctor. */
  healer?: string;
  grit?: number | string;
  /** Which Injury to remove, counted from 1. */
  injury?: number | string;
}

export function dealHarm({ actor, grit, injury }: HarmDeed, turn: Turn): Line[] | Refusal {
  const read = allRead({
    victim: living(findMortal(turn.world, actor)),
    loss: readWhole(grit, "gritLost", 1, MAX_TYPED),
  });
  return isRefusal(read) ? read : harm(turn, read.victim, blowOf(read.loss), readText(injury));
}

function treatedBy({ actor, healer }: TreatDeed, name: string, world: World): Line | Refusal {
  if (!healer) return { say: "treatedByDoctor", details: { name } };
  const pc = living(findPc(world, healer));
  if (isRefusal(pc)) return pc;
  if (healer === actor) return refuse("treatsSelf", { name });
  return pc.medicineBag ? { say: "treatedBy", details: { name, healer: pc.name } } : refuse("noBag", { name: pc.name });
}

/** Whether a player character has had the one Injury removed that a game session allows. */
export function wasMended(world: World, id: string): boolean {
  const sheet = world.sheet(id);
  return sheet?.kind === "pc" && sheet.record.treatedIn === world.table.session.number;
}

export function treat(deed: TreatDeed, turn: Turn): Line[] | Refusal {
  const { world } = turn;
  const patient = living(findMortal(world, deed.actor));
  if (isRefusal(patient)) return patient;
  const { id, name, injuries } = patient;
  if (!isBlank(deed.injury) && injuries === 0) return refuse("noInjury", { name });
  const read = allRead({
    line: treatedBy(deed, name, world),
    grit: readWholeOr(0, deed.grit, "gritRestored", 0, MAX_GRIT),
    injury: readWholeOr(0, deed.injury, "injury", 1, injuries),
  });
  if (isRefusal(read)) return read;
  const sheet = world.sheet(id);
  const session = world.table.session.number;
  const gain = sheet?.kind === "pc" ? Math.min(read.grit, MAX_GRIT - patient.grit) : read.grit;
  if (read.injury === 0 && gain === 0) return refuse(read.grit > 0 ? "gritFull" : "nothingToTreat", { name });
  if (read.injury > 0 && wasMended(world, id)) return refuse("treatedAlready", { name });
  const lines = [read.line];
  if (gain > 0) {
    turn.change(id, { kind: "grit", by: gain });
    lines.push({ say: "gains", details: { name, count: gain, resource: "grit" } });
  }
  if (read.injury > 0) {
    turn.change(id, { kind: "mend", injury: read.injury - 1, session });
    lines.push({ say: "mended", details: { name, count: injuries - 1 } });
  }
  return lines;
}
