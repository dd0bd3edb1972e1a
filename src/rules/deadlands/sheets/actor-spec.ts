import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { quote, readOneOf, readWhole } from "../../shared/typed.ts";
import { type Aptitudes, readKey } from "../core/aptitudes.ts";
import { ACTOR_KINDS, type ActorKind, HUMAN_SIZE } from "../core/character.ts";
import type { TableNumbers } from "../core/table-numbers.ts";
import { readTn } from "../core/target-numbers.ts";
import { isTrait, MAX_LEVEL, readTrait, TRAITS, type Trait, type TraitId } from "../core/traits.ts";

const MAX_SIZE = 999;

/** An actor in brief, as a macro writes one. */
export interface ActorSpec {
  type: string;
  name: string;
  traits?: Record<string, string>;
  aptitudes?: Record<string, number>;
  grit?: number;
  size?: number;
  terror?: number | null;
  minor?: boolean;
}

interface NewActor {
  type: ActorKind;
  name: string;
  system: {
    traits: Partial<Record<TraitId, Trait>>;
    aptitudes: Aptitudes;
    grit: number;
    size: { base: number };
    terror?: number;
    minor?: true;
  };
}

/** Says which entry of a list a refusal is about. */
function within(entry: string, refusal: Refusal): Refusal {
  return { ...refusal, about: entry };
}

function readTraits(given: Record<string, unknown>): NewActor["system"]["traits"] | Refusal {
  const traits: NewActor["system"]["traits"] = {};
  for (const [name, dice] of Object.entries(given)) {
    const id = readOneOf(name, "trait", TRAITS);
    if (isRefusal(id)) return id;
    const trait = readTrait(dice);
    if (isRefusal(trait)) return within(name, trait);
    traits[id] = trait;
  }
  return traits;
}

function readAptitudes(given: Record<string, unknown>): Aptitudes | Refusal {
  const aptitudes: Aptitudes = {};
  for (const [name, value] of Object.entries(given)) {
    const key = readKey(name);
    if (isRefusal(key)) return key;
    if (isTrait(key)) return refuse("traitAsAptitude", { value: name });
    const level = readWhole(value, "level", 0, MAX_LEVEL);
    if (isRefusal(level)) return within(name, level);
    aptitudes[key] = { level, trait: null, name: "" };
  }
  return aptitudes;
}

export function readActorSpec(spec: ActorSpec, { gritLimit }: TableNumbers): NewActor | Refusal {
  if (typeof spec !== "object" || spec === null) return refuse("notSpec", { value: quote(spec) });
  const type = readOneOf(spec.type, "type", ACTOR_KINDS);
  if (isRefusal(type)) return type;
  const name = typeof spec.name === "string" ? spec.name.trim() : "";
  if (!name) return refuse("blank", { field: "name" });
  const list = (["traits", "aptitudes"] as const).find(
    (key) => typeof (spec[key] ?? {}) !== "object" || Array.isArray(spec[key]),
  );
  if (list) return refuse("notByName", { name: list, value: quote(spec[list]) });
  const traits = readTraits(spec.traits ?? {});
  if (isRefusal(traits)) return traits;
  const aptitudes = readAptitudes(spec.aptitudes ?? {});
  if (isRefusal(aptitudes)) return aptitudes;
  const grit = readWhole(spec.grit ?? 0, "grit", 0, gritLimit);
  if (isRefusal(grit)) return grit;
  const size = readWhole(spec.size ?? HUMAN_SIZE, "size", 1, MAX_SIZE);
  if (isRefusal(size)) return size;
  const system = {
    traits,
    aptitudes,
    grit,
    size: { base: size },
    ...(spec.minor === true && { minor: true as const }),
  };
  if (spec.terror === undefined || spec.terror === null) return { type, name, system };
  if (type !== "creature") return refuse("terrorOnCreatures");
  const terror = readTn(spec.terror);
  return isRefusal(terror) ? within("terror", terror) : { type, name, system: { ...system, terror } };
}
