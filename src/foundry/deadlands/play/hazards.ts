import { readKey } from "../../../rules/deadlands/core/aptitudes.ts";
import { DEFAULT_TN } from "../../../rules/deadlands/core/target-numbers.ts";
import { HAZARD } from "../../../rules/deadlands/happenings/menus.ts";
import { type Call, hazardOfCall, LONGEST_NAME } from "../../../rules/deadlands/hazards/failure.ts";
import { type Hazard, hazardNamed, type Particulars } from "../../../rules/deadlands/hazards/hazards.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { quote } from "../../../rules/shared/typed.ts";
import type { CardMessage } from "../../shared/cards.ts";
import { guiseOf } from "../../shared/guise.ts";
import { orThrow, RefusedError, t } from "../../shared/text.ts";
import { labelOf } from "../labels.ts";
import { type CharacterActor, livingPosse, selectedActors } from "../state/actors.ts";
import { catalogWith, compendiumItems } from "../state/heroes.ts";
import { allInPlay, openCard, toMarshals, toOwners, toTable } from "./core.ts";

export type KnownHazard = Hazard & { uuid: string; img: string; system: object };

/** Those of the compendia and the world, where the world's hides one of the same name unless that is `wanted`. */
export async function knownHazards(wanted = ""): Promise<KnownHazard[]> {
  if (!game.user.isGM) throw new RefusedError(refuse("marshalOnly"));
  const catalog = catalogWith(await compendiumItems(HAZARD), [wanted]);
  return Object.entries(catalog).flatMap(([uuid, item]) => {
    const { name, flags, type, system } = item;
    const img = "img" in item ? String(item.img) : "";
    return type === HAZARD && "happenings" in system
      ? { uuid, name, flags, img, system, happenings: system.happenings }
      : [];
  });
}

/** Reads a hazard's item, its uuid or its name. */
export async function findHazard(given: unknown): Promise<KnownHazard> {
  const wanted = given instanceof Item ? given.uuid : given;
  const known = await knownHazards(typeof wanted === "string" ? wanted : "");
  const name = given instanceof Item ? given.name : quote(given);
  return known.find(({ uuid }) => uuid === wanted) ?? orThrow(hazardNamed(name, known));
}

/** Whom the Marshal means a hazard for: any selected tokens, and otherwise the living posse. */
export function endangered(): CharacterActor[] {
  const selected = selectedActors();
  return selected.length > 0 ? selected : livingPosse();
}

/** The card is the Marshal's own. One that only hidden tokens suffer would give them away. */
export async function setHazard(
  who: unknown,
  { name, happenings }: Hazard,
  particulars: Particulars = {},
): Promise<CardMessage> {
  const victims = allInPlay(who);
  const [first, ...others] = victims.filter((victim) => !guiseOf(victim).hidden);
  const address = first ? { ...toTable(), whisper: toOwners(first, ...others).whisper } : toMarshals();
  const spec = { ...particulars, hazard: { name, happenings }, victims: victims.map(({ uuid }) => uuid) };
  return openCard("hazard", spec, address);
}

/** A call for a roll whose failure costs something. */
export async function callAtStake(who: unknown, call: Omit<Call, "name"> & { name?: string }): Promise<CardMessage> {
  const known = Object.assign({}, ...allInPlay(who).map(({ system }) => system.character.aptitudes));
  const what = orThrow(readKey(call.what, known));
  // Hazards of one name, up to any bracket, take each other's place, so the usual name says all that the call does.
  const terms = { roll: labelOf(what, known[what]?.name), tn: call.tn ?? DEFAULT_TN, failure: String(call.failure) };
  const usual = [t("Hazard.unnamed", terms), call.each && t("Hazard.each", { unit: call.each })]
    .filter(Boolean)
    .join(" ");
  const name = String(call.name ?? "").trim() || usual.replace(/[()]/g, "").slice(0, LONGEST_NAME);
  return setHazard(who, orThrow(hazardOfCall({ ...call, name, what })));
}
