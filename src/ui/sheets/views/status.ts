import { endingLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { type Character, isSecret, isWinded } from "../../../rules/deadlands/core/character.ts";
import { CONDITIONS, type ConditionKind } from "../../../rules/deadlands/core/effects.ts";
import { awaitsDraw, dominionOf } from "../../../rules/deadlands/core/harrowing.ts";

interface ConditionView {
  kind: ConditionKind;
  label: string;
  penalty: string;
  ending: string;
  recovers: boolean;
  stunned: boolean;
  down: boolean;
}

export interface StatusView {
  dead: boolean;
  slain: boolean;
  winded: boolean;
  incapacitated: boolean;
  /** What the Marshal may do about a death. */
  grave: { draw: boolean; rise: boolean };
  /** The manitou has all the Dominion. */
  ruled: boolean;
  conditions: ConditionView[];
}

/** `confided` is for the Marshal and the character's owners, who know what others cannot see. */
export function statusView(character: Character, slain: boolean, confided: boolean): StatusView {
  const { dead, harrowed } = character;
  const conditions = character.conditions.filter(({ kind }) => confided || !isSecret(kind, character));
  const distinct = conditions.filter((held) => conditions.find(({ kind }) => kind === held.kind) === held);
  return {
    ...{ dead, slain, winded: !dead && isWinded(character) },
    incapacitated: !dead && character.incapacitated,
    grave: { draw: awaitsDraw(character), rise: !harrowed.risen },
    ruled: !dead && harrowed.risen && dominionOf(character).own === 0,
    conditions: distinct.map((held) => {
      const { penalty, ends } = CONDITIONS[held.kind];
      const name = t(`Status.${held.kind}`);
      const count = conditions.filter(({ kind }) => kind === held.kind).length;
      return {
        kind: held.kind,
        label: count > 1 ? t("Sheet.Times", { name, count }) : name,
        penalty: penalty === 0 ? "" : signed(penalty),
        ending: endingLabel(held),
        recovers: ends === "recovery" && !dead,
        stunned: ends === "vigor" && !dead,
        down: ends === "standing" && !dead,
      };
    }),
  };
}
