import {
  type AttackOptions,
  attackModifiers,
  CALLED_SHOTS,
  type GivenOptions,
  readOptions,
} from "../../../src/rules/deadlands/attack/options.ts";
import { MAIMED, TRACKS } from "../../../src/rules/deadlands/core/body.ts";
import { CHIP_VALUES, HELD, STARTING_SUPPLY } from "../../../src/rules/deadlands/core/chips.ts";
import { BOOK_NUMBERS, chipBounty } from "../../../src/rules/deadlands/core/table-numbers.ts";
import { DEFAULT_TN, NAMED_TNS, RAISE } from "../../../src/rules/deadlands/core/target-numbers.ts";
import { CLASSIC_WOUNDS, levelTn } from "../../../src/rules/deadlands/core/wound-models.ts";
import { MAX_FEAR, taleTn } from "../../../src/rules/deadlands/fear/places.ts";
import { GRIT_LOSS_TN, TERROR_TABLE } from "../../../src/rules/deadlands/fear/terror.ts";
import { MOST_CARDS } from "../../../src/rules/deadlands/fight/move.ts";
import { keyed } from "../../../src/rules/shared/basics.ts";
import { locationRows, type RangedRow, scartRows } from "./rows.ts";
import { signed, word } from "./words.ts";

// What a journal's {{blanks}} stand for. Every figure comes from the rules, so the reference cannot drift from play.

type Cell = string | number;

const WAYS_TO_ATTACK: GivenOptions[] = [
  ...[{ aim: 1 }, { movement: "walking" }, { movement: "running" }, { mounted: true }, { fastTarget: true }],
  ...[{ concealed: true }, { light: "twilight" }, { light: "moonlight" }, { light: "blind" }],
  ...[{ twoWeapons: true }, { offHand: true }, { fire: "hip" }],
];

function table(head: string[], rows: Cell[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function upTo(last: number): number[] {
  return Array.from({ length: last + 1 }, (_, index) => index);
}

function ranged(head: string[], rows: RangedRow[]): string {
  const span = ({ from, to }: RangedRow): Cell =>
    to === undefined ? `${from}+` : from === to ? from : `${from}–${to}`;
  return table(
    head,
    rows.map((row) => [span(row), `**${row.name}**`, row.effect]),
  );
}

function modifierRows(given: GivenOptions): Cell[][] {
  const manner = { melee: false, shotgun: false, fired: 0, bursts: false };
  return attackModifiers(readOptions(given) as AttackOptions, manner, []).flatMap((modifier) =>
    modifier.source === "attack" ? [[word(`Attack.Reason.${modifier.reason}`), signed(modifier.value)]] : [],
  );
}

function calledShotRows(): Cell[][] {
  const shots = Object.entries(CALLED_SHOTS);
  return [...new Set(shots.map(([, { penalty }]) => penalty))].map((value) => [
    shots.flatMap(([id, { penalty }]) => (penalty === value ? word(`Attack.called.${id}`) : [])).join(", "),
    signed(value),
  ]);
}

const BLANKS: Record<string, Cell> = {
  defaultTn: DEFAULT_TN,
  raise: RAISE,
  unskilled: signed(BOOK_NUMBERS.unskilled),
  sessionDraw: BOOK_NUMBERS.heroDraw,
  handLimit: BOOK_NUMBERS.chipsKept,
  maxGrit: BOOK_NUMBERS.gritLimit,
  gritLossTn: GRIT_LOSS_TN,
  mostCards: MOST_CARDS,
  maimed: MAIMED,
  difficulties: table(
    ["Task", "TN"],
    Object.entries(NAMED_TNS).map(([id, tn]) => [word(`Tn.${id}`), tn]),
  ),
  chips: table(
    ["Chip", "In a new pot", "Wounds cancelled", "Wind restored", "Bounty"],
    HELD.map((color) => {
      const { wounds, wind } = CHIP_VALUES[color];
      const bounty = chipBounty(color, BOOK_NUMBERS);
      return [word(`Chip.${color}`), STARTING_SUPPLY[color], wounds, Number.isFinite(wind) ? wind : "All", bounty];
    }),
  ),
  terror: table(
    ["TN", "Scart dice", "The sight"],
    TERROR_TABLE.map(({ tn, dice }) => [
      tn,
      `[${dice}d6](tables/scart-${tn})`,
      `**${word(`TerrorRow.${tn}.name`)}.** ${word(`TerrorRow.${tn}.hint`)}`,
    ]),
  ),
  scart: ranged(["Total", "Result", "Effect"], scartRows()),
  fearLevels: table(
    ["Level", "Tale TN", "The land"],
    upTo(MAX_FEAR).map((level) => [
      level,
      taleTn(level) ?? "None",
      `**${word(`FearLevel.${level}.name`)}.** ${word(`FearLevel.${level}.hint`)}`,
    ]),
  ),
  attackModifiers: table(["When", "Modifier"], WAYS_TO_ATTACK.flatMap(modifierRows)),
  calledShots: table(["Called shot", "Modifier"], calledShotRows()),
  locations: ranged(["d20", "Location", "Effect"], locationRows()),
  wounds: table(
    ["Wounds", "Level", "To every roll", "Stun TN", "Healing TN"],
    upTo(MAIMED)
      .slice(1)
      .map((level) => {
        const hindrance = CLASSIC_WOUNDS.hindrance(
          keyed(TRACKS, () => level),
          [],
        );
        return [
          level,
          word(`WoundLevel.${level}`),
          signed(-hindrance),
          CLASSIC_WOUNDS.shockTn(level, "upperGuts"),
          levelTn(level),
        ];
      }),
  ),
};

export function fillIn(markdown: string): string {
  return markdown.replace(/\{\{(.*?)\}\}/g, (blank, name) => {
    if (!Object.hasOwn(BLANKS, name)) throw new Error(`${blank} is not one of ${Object.keys(BLANKS).join(", ")}`);
    return String(BLANKS[name]);
  });
}
