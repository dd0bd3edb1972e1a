import { type Refusal, refuse } from "../../../rules/shared/refusal.ts";
import { emit, listen } from "./channel.ts";

// With no Marshal online each player writes their own cards, so two who own one character could spend one chip twice.
// They take turns, in the queue of one of them.

const LONGEST_TURN = 10_000;

const onGiven = new Map<string, () => void>();
const onEnded = new Map<string, () => void>();

/** Whose queue this user must wait in, if not their own. */
function keeper(): string | undefined {
  if (game.users.activeGM) return undefined;
  const here = game.users.filter(({ active }) => active);
  const sharers = game.actors.contents.flatMap((actor) => {
    const owners = here.filter((user) => actor.testUserPermission(user, "OWNER"));
    return owners.length > 1 ? owners.map(({ id }) => id) : [];
  });
  const [first] = sharers.sort();
  return sharers.includes(game.user.id) && first !== game.user.id ? first : undefined;
}

/** Resolves to false if nobody calls the function that is left in `signals`. */
function signal(signals: Map<string, () => void>, id: string): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    signals.set(id, () => resolve(true));
    setTimeout(resolve, LONGEST_TURN, false);
  }).finally(() => signals.delete(id));
}

/** `enqueue` is this browser's own queue, and `leads` says whether this is the tab that has it. */
export function keepTurns(enqueue: (task: () => Promise<unknown>) => unknown, leads: () => Promise<boolean>): void {
  listen("askTurn", async ({ to, id }) => {
    if (to !== game.user.id || game.users.activeGM) return;
    const ended = signal(onEnded, id);
    if (!(await leads())) return;
    enqueue(() => {
      emit("giveTurn", { id });
      return ended;
    });
  });
  listen("giveTurn", ({ id }) => onGiven.get(id)?.());
  listen("endTurn", ({ id }) => onEnded.get(id)?.());
}

export async function inSharedTurn<T>(task: () => Promise<T>): Promise<T | Refusal> {
  const to = keeper();
  if (!to) return task();
  const id = foundry.utils.randomID();
  const given = signal(onGiven, id);
  emit("askTurn", { to, id });
  try {
    return (await given) ? await task() : refuse("noTurn", { name: game.users.get(to)?.name ?? "" });
  } finally {
    emit("endTurn", { id });
  }
}
