import { EXTRA_DICE, locationAt, onTheChart } from "../../../src/rules/deadlands/core/body.ts";
import { CONDITIONS, type ConditionKind } from "../../../src/rules/deadlands/core/effects.ts";
import {
  FOLLOW_UPS,
  PHOBIA_PENALTY,
  SCART_TABLE,
  SCARTS,
  type ScartRow,
} from "../../../src/rules/deadlands/fear/scart.ts";
import { signed, word } from "./words.ts";

// The rows that the journal and the roll tables share.

export interface RangedRow {
  from: number;
  /** Missing on a last row that has no end. */
  to?: number;
  name: string;
  effect: string;
}

const LOSSES: Partial<Record<ConditionKind, string>> = {
  lostCard: "Lose your next Action Card.",
  lostTurn: "Lose your turn.",
};

const AFTERMATH = {
  faith: `Make faith against ${FOLLOW_UPS.faith.tn}, or lose a level of it.`,
  shakes: `Deftness drops a die type: for some days if Spirit makes ${FOLLOW_UPS.shakes.tn}, and otherwise for good.`,
  heart:
    `Roll Vigor against ${FOLLOW_UPS.heart.tn}. Success leaves a Major Phobia. Failure costs a die type of Vigor and ` +
    `calls for a second roll; fail that, and only medicine against ${FOLLOW_UPS.medicine.tn} will save you.`,
};

function conditionText(kind: ConditionKind): string {
  const { ends, modifiers } = CONDITIONS[kind];
  const until = ends === "recovery" ? "until you pass a recovery check" : word(`Ending.${ends}`);
  return LOSSES[kind] ?? `${signed(modifiers?.all ?? 0)} ${until}.`;
}

function scartEffect(row: ScartRow): string {
  const sentences = [
    row.includes && `As ${word(`Scart.${row.includes}.name`)}.`,
    row.wind && `Lose ${row.wind}d6 Wind${row.faints ? ", and faint if none is left" : ""}.`,
    ...(row.conditions ?? []).map(conditionText),
    row.routed && "Flee a terrible sight, or be sick at a grotesque one, until you pass a recovery check.",
    row.phobia && `Gain a phobia worth ${signed(PHOBIA_PENALTY[row.phobia])}.`,
    row.defect && "Gain a physical defect.",
    row.ages && "Age a year.",
    row.followUp && AFTERMATH[row.followUp],
  ];
  return sentences.filter(Boolean).join(" ");
}

export function scartRows(): RangedRow[] {
  return SCARTS.map((id, index) => {
    const [row, next] = [SCART_TABLE[id], SCARTS[index + 1]];
    return {
      from: row.from,
      to: next && SCART_TABLE[next].from - 1,
      name: word(`Scart.${id}.name`),
      effect: scartEffect(row),
    };
  });
}

export function locationRows(): RangedRow[] {
  const rows: RangedRow[] = [];
  for (let face = 1; face === onTheChart(face); face++) {
    const [location, last] = [locationAt(face), rows.at(-1)];
    const [name, dice] = [word(`Location.${location}`), EXTRA_DICE[location]];
    const effect = dice ? `${signed(dice)} ${dice === 1 ? "die" : "dice"} of damage.` : "";
    if (last?.name === name) last.to = face;
    else rows.push({ from: face, to: face, name, effect });
  }
  return rows;
}
