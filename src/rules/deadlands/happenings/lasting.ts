import { isOneOf } from "../../shared/basics.ts";
import { type Rolling, throwDice, throwTotal } from "../../shared/dice.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { conditionByHand } from "../core/acting.ts";
import type { Character } from "../core/character.ts";
import { RETURNING } from "../core/chips.ts";
import { MINUTE, MOST_UNITS, UNITS } from "../core/clock.ts";
import { CONDITION_KINDS, type Condition, type Ending, statusOf, withEnding } from "../core/effects.ts";
import { BLANK_HAPPENING, type Consequence, type Happening, isMaintained, QUALITIES } from "../core/happening.ts";
import { creditFor, qualityOf } from "../core/qualities.ts";
import { readTn } from "../core/target-numbers.ts";
import { BANK, type Line, lineAbout, type Turn, type World } from "../core/world.ts";
import { readCount } from "./amounts.ts";
import { AT_ONCE, chipLine, type Sent } from "./at-once.ts";
import { orElse, readUpkeep } from "./flaws.ts";
import { KINDS } from "./kinds.ts";
import { isCounted, isLasting } from "./menus.ts";
import { inPlaceOfEarlier } from "./stacking.ts";

// Turns what lasts of a happening into conditions on its target.

const ENDING_OF: Record<Exclude<Happening["lasts"], "instant">, Ending> = {
  rounds: "rounds",
  minutes: "time",
  hours: "time",
  days: "time",
  action: "action",
  encounter: "encounter",
  concentration: "maintained",
  upkeep: "maintained",
  either: "maintained",
  escape: "escape",
  lifted: "never",
};

export function newId({ luck }: World): string {
  return Math.floor(luck() * 2 ** 48).toString(36);
}

/** The seconds that it lasts, or null if it does not end by the clock. */
function* lengthOf({ lasts, count: typed }: Happening): Rolling<number | null> {
  const count = readCount(typed);
  if (!isCounted(lasts) || isRefusal(count)) return null;
  const rolled = throwTotal(yield* throwDice(count.dice, count.sides, "plain", "duration"));
  return Math.min(MOST_UNITS, rolled + count.bonus) * UNITS[lasts];
}

type Term = Pick<Condition, "until" | "tn" | "from" | "link" | "escape" | "given"> & { ends: Ending };

/** How a happening ends on one target. */
function* termFor({ happening, by, link }: Sent, { id }: Character, world: World): Rolling<Term | undefined> {
  const { lasts } = happening;
  if (lasts === "instant") return undefined;
  const length = lasts === "action" && world.cardsHeld(id) === null ? MINUTE : yield* lengthOf(happening);
  const tn = lasts === "escape" ? readTn(happening.escapeTn) : null;
  const given = lasts === "action" && world.actingOn(id) && world.countFor(id);
  return {
    ends: ENDING_OF[lasts],
    until: length === null ? null : world.time + length,
    tn: isRefusal(tn) ? null : tn,
    ...(by && by !== id && { from: by }),
    ...(isMaintained(happening) && link && { link }),
    ...(lasts === "escape" && { escape: happening.escape }),
    ...(given && { given }),
  };
}

function toldOf(target: Character, condition: Condition, { time }: World): Line {
  const { happenings: _, omen: __, until, ...told } = condition;
  return { ...lineAbout(target, "effectGiven"), effect: { ...told, until: until === null ? null : until - time } };
}

function suffer(target: Character, condition: Condition, turn: Turn): Line[] {
  turn.change(target.id, { kind: "suffer", condition });
  return [toldOf(target, condition, turn.world)];
}

function inflictShipped({ what }: Consequence, target: Character, term: Term | undefined, turn: Turn): Line[] {
  if (!isOneOf(CONDITION_KINDS, what)) return [];
  const proof = statusOf(what) === "stunned" && qualityOf(target, "unstunned");
  if (proof && creditFor("unstunned", proof).secret) return [lineAbout(target, "unaffected")];
  if (proof) return [lineAbout(target, "shrugsOff", { power: proof.source.name })];
  if (!term) return suffer(target, conditionByHand(what, turn.world.time), turn);
  const { ends, ...rest } = term;
  return suffer(target, { ...rest, ...withEnding(what, ends, term) }, turn);
}

/** The Marshal's hand keeps no conditions, so what is lent to it is given. */
function lend(consequence: Consequence, target: Character, sent: Sent, term: Term, turn: Turn): Line[] {
  const { amount: color } = consequence;
  if (!isOneOf(RETURNING, color) || target.purse === BANK || turn.world.pot()[color] === 0)
    return AT_ONCE.giveChip?.(consequence, target, sent, turn) ?? [];
  const loan: Condition = { kind: "altered", id: newId(turn.world), name: sent.name, lent: color, ...term };
  turn.change(target.purse, { kind: "chips", color, by: 1, loan });
  return [chipLine(target, "gainsChip", color), toldOf(target, loan, turn.world)];
}

/** What an effect holds of these consequences. It is empty if they are only words. */
function contentOf(consequences: readonly Consequence[]): Pick<Condition, "modifiers" | "happenings" | "omen"> {
  const own = (when: Happening["when"], held: Consequence[]): Happening[] =>
    held.length > 0 ? [{ ...BLANK_HAPPENING, when, whom: "self", consequences: held }] : [];
  const modifiers = consequences.flatMap(({ effect, what, amount }) =>
    effect === "modifier" ? { target: what, value: Number(amount) } : [],
  );
  const happenings = [
    ...own(
      "always",
      consequences.filter(({ effect }) => isOneOf(QUALITIES, effect)),
    ),
    ...own(
      "round",
      consequences.flatMap((each) => (each.repeats && !KINDS[each.effect].lasts ? { ...each, repeats: false } : [])),
    ),
  ];
  const omen = consequences.find(({ effect }) => effect === "omen")?.amount;
  return {
    ...(modifiers.length > 0 && { modifiers }),
    ...(happenings.length > 0 && { happenings }),
    ...(omen && { omen }),
  };
}

function replace(target: Character, condition: Condition, { by }: Sent, turn: Turn): Line[] {
  return suffer(target, inPlaceOfEarlier(target, condition, by, turn), turn);
}

/** Gives a target all that lasts of a happening. */
export function* bestow(sent: Sent, target: Character, turn: Turn): Rolling<Line[]> {
  const { name, happening } = sent;
  const { consequences } = happening;
  const term = yield* termFor(sent, target, turn.world);
  const ofKind = (kind: Consequence["effect"]): Consequence[] => consequences.filter(({ effect }) => effect === kind);
  const lines = ofKind("condition").flatMap((each) => inflictShipped(each, target, term, turn));
  if (!term) return lines;
  lines.push(...ofKind("lendChip").flatMap((each) => lend(each, target, sent, term, turn)));
  const content = contentOf(consequences.filter((each) => isLasting(each, happening)));
  const holds = ofKind("hold").length > 0;
  // A user who maintains words has their `maintaining` condition to show for it.
  const isMarked = ofKind("text").length > 0 && lines.length === 0 && !(isMaintained(happening) && !term.from);
  if (!holds && !isMarked && Object.keys(content).length === 0) return lines;
  const modifiers = holds && content.modifiers && [{ target: "paceCap", value: 0 }, ...content.modifiers];
  const effect = { id: newId(turn.world), name, ...term, ...content, ...(modifiers && { modifiers }) };
  return [...lines, ...replace(target, { kind: holds ? "held" : "altered", ...effect }, sent, turn)];
}

/** Makes a character the centre of a happening that comes again at each deal. What it gives lasts a round. */
export function* surround(sent: Sent, centre: Character, turn: Turn): Rolling<Line[]> {
  const term = yield* termFor(sent, centre, turn.world);
  if (!term) return [];
  const happenings: Happening[] = [{ ...forOneRound(sent.happening), when: "round" }];
  return replace(centre, { kind: "altered", id: newId(turn.world), name: sent.name, ...term, happenings }, sent, turn);
}

export function forOneRound(happening: Happening): Happening {
  const lasts = happening.consequences.some((each) => isLasting(each, happening)) ? "rounds" : "instant";
  return { ...happening, lasts, count: "1" };
}

/** Has the user of a happening maintain it, unless another of the same use has seen to that. */
export function beginMaintaining({ happening, by, link, name }: Sent, turn: Turn): void {
  const { lasts } = happening;
  if (!by || !link || (lasts !== "concentration" && lasts !== "upkeep" && lasts !== "either")) return;
  const added = turn.changesTo(by).flatMap((change) => (change.kind === "suffer" ? change.condition : []));
  if ([...(turn.world.character(by)?.conditions ?? []), ...added].some(({ id }) => id === link)) return;
  const cost = lasts !== "concentration" && { upkeep: orElse(readUpkeep(happening.upkeep), 1) };
  const condition: Condition = { kind: "maintaining", id: link, name, ends: lasts, until: null, tn: null, ...cost };
  turn.change(by, { kind: "suffer", condition });
}
