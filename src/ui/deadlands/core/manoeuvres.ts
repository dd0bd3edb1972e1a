import { t } from "../../../foundry/shared/text.ts";
import { pairOfGuns } from "../../../rules/deadlands/attack/shots.ts";
import { canShoot, isGun, type Weapon } from "../../../rules/deadlands/core/arms.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { TUSSLES } from "../../../rules/deadlands/fight/tussle.ts";
import { present } from "../../shared/cards/view.ts";

/** A button for something that a character can do in a fight besides using one weapon. */
export interface Manoeuvre {
  does: string;
  move?: string;
  label: string;
  hint: string;
}

export function manoeuvresOf({ kind }: Character, weapons: readonly Weapon[]): Manoeuvre[] {
  const pair = pairOfGuns(weapons);
  const moves = kind === "creature" ? TUSSLES : [...TUSSLES, "disarm"];
  return present<Manoeuvre>(
    pair && {
      does: "fireBoth",
      label: t("Attack.Both.name"),
      hint: t("Attack.Both.hint", { first: pair[0].name, second: pair[1].name }),
    },
    weapons.some(canShoot) && { does: "aim", label: t("Attack.Aim.name"), hint: t("Attack.Aim.hint") },
    ...moves.map((move) => ({ does: "tussle", move, label: t(`Tussle.${move}.name`), hint: t(`Tussle.${move}.hint`) })),
    weapons.some(isGun) && { does: "callOut", label: t("Duel.CallOut.name"), hint: t("Duel.CallOut.hint") },
  );
}
