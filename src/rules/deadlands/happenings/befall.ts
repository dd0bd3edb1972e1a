import * as v from "valibot";
import type { Rolling } from "../../shared/dice.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { areAllies, type Character, isOfPosse } from "../core/character.ts";
import { type Area, type Spot, within } from "../core/ground.ts";
import { type Consequence, type Happening, isArea } from "../core/happening.ts";
import { modifierToStat } from "../core/modifiers.ts";
import { qualityOf } from "../core/qualities.ts";
import { asRuled } from "../core/rulings.ts";
import { DEFAULT_TN, readTn } from "../core/target-numbers.ts";
import { charactersAmong, type Line, LineSchema, lineAbout, type Turn, type World } from "../core/world.ts";
import { DamageRollSchema, damageTotal, NO_PROTECTION, rollDamage } from "../wounds/damage.ts";
import { readDice, readYards } from "./amounts.ts";
import { AT_ONCE, type Sent } from "./at-once.ts";
import { orElse } from "./flaws.ts";
import { beginMaintaining, bestow, forOneRound, surround } from "./lasting.ts";
import { isLasting } from "./menus.ts";

/** What a card shows of what a happening did. */
export const ToldSchema = v.object({
  lines: v.array(LineSchema),
  /** The dice of Wind restored. */
  rolls: v.array(DamageRollSchema),
});
export type Told = v.InferOutput<typeof ToldSchema>;

function passingIn(happening: Happening): Consequence[] {
  return happening.consequences.filter((each) => !isLasting(each, happening));
}

/** Lands those of its consequences that are over at once and need no dice here. */
export function landAtOnce(sent: Sent, target: Character, turn: Turn): Line[] {
  return passingIn(sent.happening).flatMap((each) => AT_ONCE[each.effect]?.(each, target, sent, turn) ?? []);
}

/** Lands a happening on targets who have not escaped it. Wind that it restores is rolled once for them all. */
export function* befall(sent: Sent, targets: readonly Character[], turn: Turn): Rolling<Told> {
  const told: Told = { lines: [], rolls: [] };
  for (const { effect, amount } of targets.length > 0 ? passingIn(sent.happening) : []) {
    const dice = effect === "restore" && readDice(amount);
    if (!dice || isRefusal(dice)) continue;
    const roll = yield* rollDamage(dice, { extraDice: 0, protection: NO_PROTECTION });
    told.rolls.push(roll);
    for (const { id } of targets)
      turn.change(id, { kind: "restore", wind: asRuled(damageTotal(roll), sent.ruled?.wind) });
  }
  for (const target of targets) {
    const lines = [...landAtOnce(sent, target, turn), ...(target.dead ? [] : yield* bestow(sent, target, turn))];
    told.lines.push(...confided(lines, sent, target, turn.world));
  }
  return told;
}

/** What the Marshal's characters do to each other is the Marshal's secret, and so is whatever befalls the hidden. */
export function confided(lines: Line[], { by }: Sent, target: Character, world: World): Line[] {
  const isOpen = !target.unseen && charactersAmong(world, [by ?? "", target.id]).some(isOfPosse);
  return isOpen ? lines : lines.map((line) => ({ ...line, secret: true }));
}

function isUndead(character: Character): boolean {
  return character.harrowed.risen || qualityOf(character, "undead") !== undefined;
}

/** Whether it is resisted with guts, or is a contest with the user's overawe. */
function isFright(happening: Happening): boolean {
  const { unless, roll, against } = happening;
  return isResisted(happening) && (roll === "guts" || (unless === "opposed" && against === "overawe"));
}

/** Whether a happening can reach a character, by its `only` and by what they are. */
export function reaches({ happening, by }: Sent, target: Character, world: World): boolean {
  const { only, whom } = happening;
  if (isFright(happening) && qualityOf(target, "fearless")) return false;
  const user = world.character(by ?? "");
  if (whom === "self" || (whom === "other" && target.id === by)) return whom === "self";
  if (only === "living") return !isUndead(target);
  if (only === "unnatural") return isUndead(target) || (target.kind === "creature" && !target.natural);
  return only === "anyone" || !user || areAllies(user, target) === (only === "friends");
}

/** The living whom an area catches. Those who are named count too, so that it works with no scene. */
export function caughtBy(sent: Sent, centre: string | Spot, named: readonly string[], world: World): Character[] {
  const { whom, yards } = sent.happening;
  const [spot, middle] = typeof centre === "string" ? [world.spotOf(centre), [centre]] : [centre, []];
  const ids = [...named, ...within(spot, orElse(readYards(yards), 0), world).map(({ id }) => id)];
  const inside = whom === "around" ? [...middle, ...ids] : ids.filter((id) => id !== centre);
  return charactersAmong(world, inside).filter((each) => !each.dead && reaches(sent, each, world));
}

/** Gives a happening to its victim's side, on a card that waits for them. */
export function holdOut(sent: Sent, { id: actor }: Character, turn: Turn, sole = false): void {
  turn.open(actor, "resist", { ...sent, actor, ...(sole && { sole }) });
}

export function isResisted({ unless }: Happening): boolean {
  return unless === "roll" || unless === "opposed";
}

/** With no roll, as for a favor that a guardian spirit pays for, nothing misses. */
function isMissed({ happening, total }: Sent, target: Character): boolean {
  const tn = orElse(readTn(happening.tn), DEFAULT_TN);
  return (
    happening.unless === "miss" && total !== undefined && total + modifierToStat(target.modifiers, "attacked") < tn
  );
}

/** Whether its user must say whom it is for. */
export function needsTarget({ whom, consequences, lasts, unless }: Happening): boolean {
  const isWords = consequences.every(({ effect }) => effect === "text") && lasts === "instant" && unless === "nothing";
  return whom !== "self" && whom !== "near" && !isWords;
}

/** Whether it is an area that falls once, and so can be centred on bare ground. */
export function fallsAnywhere({ whom, when }: Happening): boolean {
  return whom === "around" && when !== "sustained";
}

function centreOf({ happening: { whom }, by }: Sent, named: readonly Character[], world: World): Character | undefined {
  return whom === "self" || whom === "near" ? world.character(by ?? "") : named[0];
}

/** Where it falls on a scene, if it covers an area there. A circle round a hidden token would give it away. */
export function areaOfHappening(sent: Sent, named: readonly Character[], world: World, spot?: Spot): Area | undefined {
  const character = isArea(sent.happening) ? centreOf(sent, named, world) : undefined;
  const aimedAt = fallsAnywhere(sent.happening) ? spot : undefined;
  const centre = character ? (character.unseen ? undefined : world.spotOf(character.id)) : aimedAt;
  return centre && { centre, radii: [orElse(readYards(sent.happening.yards), 0)] };
}

/** Sends a happening from its user's card to the characters whom they have named, or a point. Gives those whom it was sent to. */
export function* send(
  given: Sent,
  named: readonly Character[],
  turn: Turn,
  spot?: Spot,
): Rolling<Told & { to: string[] }> {
  const { world } = turn;
  const { whom, when } = given.happening;
  const sent = when === "sustained" ? { ...given, happening: forOneRound(given.happening) } : given;
  const centre = centreOf(given, named, world);
  const middle = centre?.id ?? (fallsAnywhere(given.happening) ? spot : undefined);
  if (!middle) return { lines: [], rolls: [], to: [] };
  const aimed = whom === "self" && centre ? [centre] : named;
  const isWide = isArea(given.happening);
  const reached = isWide
    ? caughtBy(
        sent,
        middle,
        named.map(({ id }) => id),
        world,
      )
    : aimed.filter((each) => reaches(sent, each, world));
  const hit = reached.filter((each) => !isMissed(sent, each));
  const spared = [
    ...(isWide ? [] : aimed.filter((each) => !reached.includes(each))).map((each) => lineAbout(each, "unaffected")),
    ...reached
      .filter((each) => !hit.includes(each))
      .flatMap((each) => confided([lineAbout(each, "missed")], sent, each, world)),
  ];
  if (hit.length > 0 || when === "sustained") beginMaintaining(given, turn);
  const aura =
    when === "sustained" && centre ? confided(yield* surround(given, centre, turn), given, centre, world) : [];
  const isHeldOut = isResisted(sent.happening);
  if (isHeldOut)
    for (const target of hit) holdOut(sent, target, turn, hit.length === 1 && when !== "sustained" && !sent.shared);
  const { lines, rolls } = yield* befall(sent, isHeldOut ? [] : hit, turn);
  return { lines: [...spared, ...aura, ...lines], rolls, to: hit.map(({ id }) => id) };
}
