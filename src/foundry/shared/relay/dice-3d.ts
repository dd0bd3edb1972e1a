import { emit, listen } from "./channel.ts";

// Dice So Nice hides only part of a message while its dice roll, and nothing else that gives their result away. So each
// browser keeps track of whose dice are in the air, and tells the writer.

interface Dice3D {
  /** With no more arguments it shows a roll in this browser alone. */
  showForRoll(roll: Roll, user: User.Implementation): Promise<unknown>;
  /** It resolves at once for a user who has turned the dice off, and never for a message that it does not animate. */
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

declare global {
  interface ReadyGame {
    dice3d?: Dice3D;
  }
}

/** Long enough for a die that Aces twice. */
export const PATIENCE = 10_000;
/** How long the writer listens for other browsers to say that their dice are rolling. */
const WORD_TRAVELS = 500;

interface Throw {
  card: string;
  /** The user whose browser shows it, if that is not this one. */
  elsewhere?: string;
  landed: Promise<void>;
  land(): void;
}

const inAir = new Set<Throw>();

/** The throw that the module is being told of. It passes judgement on other updates too, which are no throws. */
let newest: Throw | undefined;

/** The module has let a throw run out of time, and is not waited for again until it ends one. */
let isStuck = false;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function newThrow(card: string, elsewhere?: string): Throw {
  const thrown: Throw = { card, elsewhere, landed: Promise.resolve(), land: () => undefined };
  thrown.landed = new Promise((resolve) => {
    const timer = setTimeout(() => {
      isStuck ||= elsewhere === undefined;
      thrown.land();
    }, PATIENCE);
    thrown.land = (): void => {
      clearTimeout(timer);
      inAir.delete(thrown);
      resolve();
    };
  });
  inAir.add(thrown);
  return thrown;
}

function throwsOf(card: string, elsewhere?: string): Throw[] {
  return [...inAir].filter((thrown) => thrown.card === card && thrown.elsewhere === elsewhere);
}

function shownDice(): Dice3D | undefined {
  return isStuck || document.hidden ? undefined : game.dice3d;
}

/** Call it as a card gains dice, before Foundry's hooks tell the module of them. */
export function watchDice(card: string): void {
  const dice3d = shownDice();
  if (!dice3d) return;
  const isFirst = throwsOf(card).length === 0;
  newest = newThrow(card);
  const { landed, land } = newest;
  emit("rolling", { card });
  void landed.then(() => emit("landed", { card }));
  queueMicrotask(() => {
    newest = undefined;
    // It answers at the end of the card's next throw, which for any but the first is not this one.
    if (isFirst) void dice3d.waitFor3DAnimationByMessageID(card).then(land, land);
  });
}

/** Resolves when a card's dice have landed in this browser. Undefined if none is in the air. */
export function diceInAir(card: string): Promise<unknown> | undefined {
  const throws = throwsOf(card);
  return throws.length > 0 ? Promise.all(throws.map(({ landed }) => landed)) : undefined;
}

/** Resolves when the dice that were just saved on a card have landed in every browser that shows them. */
export async function landedEverywhere(card: string): Promise<void> {
  if (!game.dice3d && !game.modules.get("dice-so-nice")?.active) return;
  await Promise.all([diceInAir(card), pause(WORD_TRAVELS)]);
  await Promise.all([...inAir].map((thrown) => thrown.card === card && thrown.landed));
}

/** Throws a roll for this user alone, and resolves when it has landed. */
export function throwPrivately(roll: Roll): Promise<void> | undefined {
  const shown = shownDice()?.showForRoll(roll, game.user);
  if (!shown) return undefined;
  const { landed, land } = newThrow("");
  void shown.then(land, land);
  return landed;
}

export function followDice(): void {
  Hooks.on("diceSoNiceRollComplete", (card) => {
    isStuck = false;
    throwsOf(card)[0]?.land();
  });
  Hooks.on("diceSoNiceMessageProcessed", (card, { willTrigger3DRoll }) => {
    if (!willTrigger3DRoll && newest?.card === card) newest.land();
  });
  listen("rolling", ({ card }, user) => newThrow(card, user));
  listen("landed", ({ card }, user) => throwsOf(card, user)[0]?.land());
}
