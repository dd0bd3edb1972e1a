import { isWaiving, shotsAt, weaponFrom, yardsTo } from "../../../foundry/deadlands/play/attack.ts";
import { inPlay, openGathering } from "../../../foundry/deadlands/play/core.ts";
import { makeMove } from "../../../foundry/deadlands/play/fight.ts";
import type { CharacterActor } from "../../../foundry/deadlands/state/actors.ts";
import { fightOf } from "../../../foundry/deadlands/state/fight.ts";
import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { toSelf } from "../../../foundry/self-check/hush.ts";
import { scratchId } from "../../../foundry/self-check/scratch.ts";
import { type CardMessage, cardMessages, cardOf, followOnsOf } from "../../../foundry/shared/cards.ts";
import { DiceCup } from "../../../foundry/shared/dice.ts";
import { SENDER } from "../../../foundry/shared/sender.ts";
import { orThrow } from "../../../foundry/shared/text.ts";
import { statusesOf } from "../../../rules/deadlands/core/character.ts";
import { callIn } from "../../../rules/deadlands/fight/fight.ts";
import { keyed, sum } from "../../../rules/shared/basics.ts";
import { UNDO } from "../../../table/command.ts";
import { act, outcomeOf, resolveCards } from "../../../table/sequences.ts";
import { ensureDrawn, ensureTaken, openScratchCard, press } from "../shared/cards.ts";
import { type Check, ensure, eventually, type Trial } from "../shared/check.ts";
import { KEEP_ID, scratchActor, scratchItems, scratchTokens, YARDS_APART } from "../shared/props.ts";

// Real cards on the real write path, chosen so that no step has an effect on the pot, the Marshal's hand or the clock.

const ACCEPT = { action: "accept" };

/** So able that a shot nearly always hits and a deal nearly always gives cards. No check depends on it. */
const ABLE = {
  traits: keyed(["deftness", "quickness"], () => ({ level: 5, sides: 12 })),
  aptitudes: { "shootin:pistol": { level: 5, trait: null, name: "" } },
};

async function character(trial: Trial, type: "hero" | "extra"): Promise<CharacterActor> {
  return inPlay(await scratchActor(trial, type, { system: ABLE }));
}

function outcome(card: CardMessage): ReturnType<typeof outcomeOf> {
  return outcomeOf(SENDER, cardOf(card));
}

function rollSpirit(trial: Trial, hero: CharacterActor): Promise<CardMessage> {
  return openScratchCard(trial, "roll", { actor: hero.uuid, request: { what: "spirit" } }, hero);
}

/** Scratch cards are saved without their dice, so these go into a message that is never saved. */
async function dice(): Promise<void> {
  const cup = new DiceCup({ ...toSelf(), type: "roll" });
  const [count, sides] = [8, 4];
  const faces = await cup.roll({ count, sides, read: "best" });
  const isAcing = (die: number[]): boolean => die.every((face, place) => (face === sides) === place < die.length - 1);
  ensure(faces.length === count && faces.every(isAcing), `${count}d${sides} gave ${JSON.stringify(faces)}.`);
  const total = new ChatMessage.implementation({ rolls: cup.rolls }).rolls[0]?.total;
  ensure(total === Math.max(...faces.map(sum)), `A message totals ${JSON.stringify(faces)} as ${total}.`);
}

async function roll(trial: Trial): Promise<void> {
  const card = await rollSpirit(trial, await character(trial, "hero"));
  ensure(outcome(card).total !== undefined, "The saved card has no total.");
  await ensureDrawn(card);
}

/** A Legend chip is minted and not taken from the pot, makes the Marshal draw nothing, and rerolls even a bust. */
async function chip(trial: Trial): Promise<void> {
  const hero = await character(trial, "hero");
  const held = (): number => liveWorld().hand(hero.uuid).legend;
  const given: object = { "system.chips.legend": 1 };
  await hero.update(given);
  ensure(held() === 1, "The hero was not given the chip.");
  const card = await rollSpirit(trial, hero);
  await press(card, { action: "reroll" });
  ensure(card.system.steps.length === 2, "The card did not take the step.");
  await eventually(() => held() === 0, "The hero still has the chip.");
  await press(card, { action: UNDO });
  await eventually(() => held() === 1, "Undo did not give the chip back.");
}

async function gutsCall(trial: Trial): Promise<void> {
  const hero = await character(trial, "hero");
  const members = [{ actor: hero, spec: { actor: hero.uuid, mode: "called", excuse: null } as const }];
  trial.goOn();
  const foot = await openGathering({ id: scratchId(), type: "call" }, "guts", members, toSelf);
  const member = cardMessages().find(({ system }) => system.group === foot.id);
  ensure(member, "The call has no card for the hero.");
  await press(member, ACCEPT);
  ensure(outcome(member).total !== undefined, "The hero did not roll.");
  ensure(outcome(member).success === undefined, "The roll was judged before the TN was revealed.");
  // A revealed TN is otherwise noted in this browser's settings.
  const forgetful = { ...SENDER, keepSecret: () => Promise.resolve() };
  ensureTaken("reveal", await act(forgetful, foot.id, { action: "reveal", value: { tn: 5 } }));
  ensure(outcome(member).success !== undefined, "The roll was not judged once the TN was revealed.");
  for (const card of [member, foot]) await ensureDrawn(card);
}

/** The cards of the wounds that a shot has dealt. After a miss, the same damage is dealt by hand. */
async function woundsOf(trial: Trial, attack: CardMessage, victim: CharacterActor): Promise<CardMessage[]> {
  if (!outcome(attack).success) {
    trial.note("The shot missed, so its wound was dealt by hand.");
    const spec = { actor: victim.uuid, amount: 12, location: "upperGuts", routine: true };
    return [await openScratchCard(trial, "wound", spec, victim)];
  }
  await press(attack, ACCEPT);
  return eventually(() => followOnsOf(attack).length > 0 && followOnsOf(attack), "The hit opened no wound card.");
}

async function shot(trial: Trial): Promise<void> {
  const extra = await character(trial, "extra");
  const { tokens } = await scratchTokens(trial, [extra, extra]);
  const [shooter, victim] = [inPlay(tokens[0]), inPlay(tokens[1])];
  const system = { damage: "1d4+12", rangeIncrement: 10, shots: { value: 6, max: 6 } };
  const [gun] = await scratchItems(trial, shooter, [["weapon", { system }]]);
  const target = { actor: victim, token: tokens[1] };
  const yards = yardsTo(target, shooter);
  ensure(yards === YARDS_APART, `Tokens ${YARDS_APART} yards apart were measured as ${yards}.`);

  const [spec = {}] = orThrow(shotsAt(shooter, weaponFrom(shooter, gun), [target], { modifier: 10 }));
  const attack = await openScratchCard(trial, "attack", spec, shooter);
  const loaded = (): unknown =>
    foundry.utils.getProperty(inPlay(tokens[0]).items.get(gun?.id ?? "") ?? {}, "system.shots.value");
  await eventually(() => loaded() === system.shots.value - 1, "The gun did not lose a bullet.");
  await ensureDrawn(attack);

  const wounds = await woundsOf(trial, attack, victim);
  // Where the Marshal has waived the click, this browser is making it already.
  if (!isWaiving()) ensureTaken("accept", await resolveCards(SENDER, wounds.map(cardOf)));
  const isHurt = (actor: unknown): boolean => Object.values(inPlay(actor).system.character.wounds).some(Boolean);
  await eventually(() => isHurt(tokens[1]), "The target took no wound.");
  ensure(!isHurt(extra) && !isHurt(tokens[0]), "The wound reached the target's actor, or its other token.");
  const hasIcons = (): boolean => {
    const { system, statuses } = inPlay(tokens[1]);
    return statusesOf(system.character).every((id) => statuses.has(id));
  };
  await eventually(hasIcons, "The target's token lacks the icon of its wound.");
  for (const card of wounds) await ensureDrawn(card);
}

/** Only a later round moves the clock, and only the posse's jokers draw chips. So this is one round, between extras. */
async function round(trial: Trial): Promise<void> {
  const { scene, tokens } = await scratchTokens(trial, [
    await character(trial, "extra"),
    await character(trial, "extra"),
  ]);
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  trial.goOn();
  const data = { _id: scratchId(), scene: scene.id, active: false, combatants };
  const combat = await Combat.implementation.create(data, KEEP_ID);
  ensure(combat, "Foundry did not create a combat.");
  const card = await openScratchCard(trial, "round", { fight: combat.uuid, round: 1 });
  ensure(combat.round === 1, "The deal did not begin the combat's first round.");
  ensure(Object.keys(fightOf(combat).seats).length === tokens.length, "Not every combatant was dealt in.");
  await ensureDrawn(card);
  while (callIn(fightOf(combat))) {
    trial.goOn();
    const { revision } = fightOf(combat);
    await makeMove(combat, ACCEPT);
    ensure(fightOf(combat).revision > revision, "The count did not move on.");
  }
}

export const DEADLANDS_PLAY_CHECKS: Check[] = [
  { name: "Dice ace, and keep their total in a message", run: dice },
  { name: "A roll is posted and drawn", run: roll },
  { name: "A chip is spent, and Undo gives it back", run: chip },
  { name: "A guts call is rolled and revealed", run: gutsCall },
  { name: "A shot spends a bullet and wounds its target", run: shot },
  { name: "A round is dealt and counted down", run: round },
];
