import * as v from "valibot";
import { isOneOf } from "../../shared/basics.ts";
import { inflict } from "../core/acting.ts";
import { LOCATIONS, TRACK_OF, TRACKS, worstWound } from "../core/body.ts";
import { type Character, isOfPosse } from "../core/character.ts";
import { HELD, type HeldColor, RETURNING } from "../core/chips.ts";
import { MINUTE } from "../core/clock.ts";
import { type ConditionKind, statusOf } from "../core/effects.ts";
import { type Consequence, type ConsequenceKind, RiderSchema } from "../core/happening.ts";
import { liftConditions } from "../core/passing-time.ts";
import { type Adjustment, type HarmRuling, HarmRulingSchema } from "../core/rulings.ts";
import { afterSpending, spendChip } from "../core/spending.ts";
import { type Line, lineAbout, type Turn } from "../core/world.ts";
import { bodyOf } from "../wounds/victim.ts";
import { openWound, RANDOM_LOCATION, type WoundSpec } from "../wounds/wound.ts";
import { damageTaken } from "../wounds/wound-state.ts";

// The consequences that land at once and roll no dice of their own. Harm is rolled on its victim's wound card.

/** A happening on its way, with its amounts worked out. A blank name is that of something hidden. */
export const SentSchema = v.object({
  ...RiderSchema.entries,
  /** The character whose it is. */
  by: v.nullable(v.string()),
  /** The id of the condition by which they maintain it. */
  link: v.optional(v.string()),
  /** Another part of the same use is maintained by that too. */
  shared: v.optional(v.literal(true)),
  /** The id of the hazard on the victim that it comes of. Once that is over, it is not rolled for. */
  during: v.optional(v.string()),
  /** The total of their roll. */
  total: v.optional(v.number()),
  /** What the victim's roll fell short by, where an amount goes by that. */
  shortfall: v.optional(v.number()),
  /** What the Marshal has ruled of its harm. */
  ruled: v.optional(HarmRulingSchema),
});
export type Sent = v.InferOutput<typeof SentSchema>;

type Handler = (consequence: Consequence, target: Character, sent: Sent, turn: Turn) => Line[];

/** How a consequence's harm reads on a wound card. Dice that name their place and ignore armor are rolled as written. */
export function harmOf(consequence: Consequence, given?: HarmRuling): Omit<WoundSpec, "actor"> {
  const { effect, amount, pierces, where = "anywhere", halved } = consequence;
  const windOnly = effect !== "damage";
  const location = windOnly ? "upperGuts" : isOneOf(LOCATIONS, where) ? where : RANDOM_LOCATION;
  const armored = !windOnly && !(pierces && where !== "anywhere");
  const tags = !windOnly && where === "massive" ? [...consequence.tags, "area"] : consequence.tags;
  const ruled = halved && !windOnly ? { ...given, damage: [HALF, ...(given?.damage ?? [])] } : given;
  return { dice: amount, armored, windOnly, location, tags, pierces, feeds: effect === "drain", ruled };
}

const HALF: Adjustment = { how: "half", by: 0 };

/** Wind that a failed roll has settled already needs no card of its own. */
function loseWind(amount: number, { tags, stays }: Consequence, target: Character, { name }: Sent, turn: Turn): Line[] {
  const { felt, spared, share } = bodyOf(target, tags, turn.world);
  const count = felt && !spared?.includes("wind") ? damageTaken({ amount, share }) : 0;
  if (count === 0) return [lineAbout(target, "unaffected")];
  turn.change(target.id, { kind: "wind", by: -count, ...(stays && { need: name }) });
  return [lineAbout(target, "losesWind", { count })];
}

/** Whether it is Wind that its victim's own roll has made a plain number. */
export function isSettledWind({ effect, amount }: Consequence, { shortfall }: Pick<Sent, "shortfall">): boolean {
  return effect === "wind" && shortfall !== undefined && /^\d+$/.test(amount);
}

const harm: Handler = (consequence, target, sent, turn) => {
  const { name, by, ruled } = sent;
  const { effect, amount, stays } = consequence;
  if (isSettledWind(consequence, sent)) return loseWind(Number(amount), consequence, target, sent, turn);
  const more = { ...(effect === "drain" && by && { by }), ...(effect === "wind" && stays && { stays }) };
  openWound(turn, { ...harmOf(consequence, ruled), actor: target.id, cause: name, ...more });
  return [];
};

/** The color that a pick from the menu comes to in a character's hand. */
function chipMeant(
  pick: string,
  { purse }: Character,
  turn: Turn,
  colors: readonly HeldColor[],
): HeldColor | undefined {
  const held = colors.filter((color) => afterSpending(turn).hand(purse)[color] > 0);
  return pick === "highest" ? held.at(-1) : held.find((color) => pick === "lowest" || pick === color);
}

export function chipLine(about: Character, say: string, color: HeldColor): Line {
  return { ...lineAbout(about, say, { color }), chips: [color], ...(!isOfPosse(about) && { secret: true }) };
}

const MOST_OWED = 5;

/** Where no deal comes to settle it, as outside a fight, it lapses in a minute. */
function owe(kind: ConditionKind, { amount }: Consequence, target: Character, turn: Turn): Line[] {
  const until = turn.world.cardsHeld(target.id) === null ? turn.world.time + MINUTE : null;
  const count = Math.min(Number(amount) || 1, MOST_OWED);
  for (let card = 0; card < count; card++) inflict(target.id, kind, turn, until);
  return [lineAbout(target, kind === "lostCard" ? "owesCards" : "dueCards", { count })];
}

const mend =
  (kind: "heal" | "healAll"): Handler =>
  ({ amount }, { id }, _, turn) => {
    turn.change(id, { kind, levels: Number(amount) });
    return [];
  };

export const AT_ONCE: Partial<Record<ConsequenceKind, Handler>> = {
  damage: harm,
  wind: harm,
  drain: harm,
  heal: mend("heal"),
  healAll: mend("healAll"),

  regenerate({ amount }, { id, wounds, seared }, { name }, turn) {
    if (TRACKS.some((track) => wounds[track] > seared[track]))
      turn.change(id, { kind: "regenerate", levels: Number(amount), power: name });
    return [];
  },

  takeWound(_, target, { by, name }, turn) {
    const user = turn.world.character(by ?? "");
    const wounds = worstWound(target.wounds);
    const location = LOCATIONS.find((each) => target.wounds[TRACK_OF[each]] === wounds);
    if (!user || !location || wounds === 0) return [];
    openWound(turn, { actor: user.id, amount: wounds * user.size, location, cause: name, supernatural: true });
    return [lineAbout(user, "takesWound", { track: TRACK_OF[location], now: wounds })];
  },

  cure({ what }, target, _, turn) {
    const cured = target.conditions.filter(({ kind }) => kind === what || statusOf(kind) === what);
    return cured.length > 0 ? liftConditions(target, cured, turn) : [lineAbout(target, "nothingToCure")];
  },

  giveChip({ amount: color }, target, _, turn) {
    if (!isOneOf(RETURNING, color)) return [];
    if (turn.world.pot()[color] === 0) return [lineAbout(target, "potHasNone", { color })];
    turn.change(target.purse, { kind: "chips", color, by: 1 });
    return [chipLine(target, "gainsChip", color)];
  },

  takeChip({ amount }, target, _, turn) {
    const color = chipMeant(amount, target, turn, HELD);
    if (color) spendChip(target, color, turn);
    return [color ? chipLine(target, "losesChip", color) : lineAbout(target, "noChipToLose")];
  },

  passChip({ amount }, target, { by }, turn) {
    const user = turn.world.character(by ?? "");
    if (!user || user.purse === target.purse) return [];
    const color = chipMeant(amount, user, turn, RETURNING);
    if (!color) return [lineAbout(user, "noChipToLose")];
    spendChip(user, color, turn);
    turn.change(target.purse, { kind: "chips", color, by: 1 });
    return [chipLine(user, "losesChip", color), chipLine(target, "gainsChip", color)];
  },

  giveCard: (consequence, target, _, turn) => owe("extraCard", consequence, target, turn),
  takeCard: (consequence, target, _, turn) => owe("lostCard", consequence, target, turn),
};
