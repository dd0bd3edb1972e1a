import { toSelf } from "../../../foundry/self-check/hush.ts";
import { messageData } from "../../../foundry/shared/cards.ts";
import { dataOf } from "../../../foundry/texarkana/actors.ts";
import { handOf } from "../../../rules/texarkana/core/deck.ts";
import type { BodyRecord, PcRecord } from "../../../rules/texarkana/core/records.ts";
import { type Card, progressOf } from "../../../table/card.ts";
import { UNDO } from "../../../table/command.ts";
import { ensureDrawn, openScratchCard, press } from "../shared/cards.ts";
import { type Check, ensure, eventually, type Trial } from "../shared/check.ts";
import { scratchActor, unlinkedCopy } from "../shared/props.ts";
import { Rehearsal } from "./rehearsal.ts";

function gritOf(actor: Actor.Implementation): number {
  return dataOf<BodyRecord>(actor.token?.actor ?? actor).grit.value;
}

/** An NPC holds no playing cards, so this is real play from end to end. */
async function harm(trial: Trial): Promise<void> {
  const base = await scratchActor(trial, "texarkanaNpc");
  const [victim, grit] = [await unlinkedCopy(trial, base), gritOf(base)];
  const card = await openScratchCard(trial, "texarkanaDeed", { deed: "harm", actor: victim.uuid, grit: 1 }, victim);
  await eventually(() => gritOf(victim) === grit - 1, "The token lost no Grit.");
  ensure(gritOf(base) === grit, "The harm reached the token's actor.");
  await ensureDrawn(card);
  await press(card, { action: UNDO });
  await eventually(() => gritOf(victim) === grit, "Undo did not give the Grit back.");
}

async function dealtIn(trial: Trial): Promise<{ pc: Actor.Implementation; table: Rehearsal }> {
  const pc = await scratchActor(trial, "texarkanaPc");
  const table = new Rehearsal(pc.uuid);
  await table.open("texarkanaDeed", { deed: "startSession" });
  const { length } = handOf(table.world.table, pc.uuid);
  ensure(length === dataOf<PcRecord>(pc).startingWill, `The character was dealt ${length} cards.`);
  return { pc, table };
}

async function ensureDrawable(card: Card, actor: Actor.Implementation): Promise<void> {
  const data = messageData(card.id, card.type, progressOf(card), { rolls: [], address: toSelf(actor) });
  const row = await new ChatMessage.implementation(data).renderHTML();
  await eventually(() => row.querySelector(`.fg-card--${card.type}`), `The "${card.type}" card cannot be drawn.`);
}

async function coin(trial: Trial): Promise<void> {
  const { pc, table } = await dealtIn(trial);
  const before = dataOf<PcRecord>(pc).coin;
  const id = await table.open("texarkanaDeed", { deed: "spend", actor: pc.uuid, amount: 1 });
  ensure(dataOf<PcRecord>(pc).coin === before - 1, "The character still has the Coin.");
  await ensureDrawable(table.card(id), pc);
}

async function test(trial: Trial): Promise<void> {
  const { pc, table } = await dealtIn(trial);
  const [hand, grit] = [handOf(table.world.table, pc.uuid), gritOf(pc)];
  const id = await table.open("texarkanaTest", { actor: pc.uuid, kind: "fight", grit: 1, horror: true });
  const inputs = [
    { action: "play", value: { card: hand[0] } },
    { action: "accept", value: { player: 1, dealer: 2, difficulty: 1 } },
    { action: "accept" },
  ];
  for (const input of inputs) {
    await table.press(id, input);
    await ensureDrawable(table.card(id), pc);
  }
  ensure(gritOf(pc) === grit - 1, "The failed test cost no Grit.");
  ensure(handOf(table.world.table, pc.uuid).length === hand.length - 1, "The failed test burned no card.");
}

export const TEXARKANA_PLAY_CHECKS: Check[] = [
  { name: "Harm lands on a token, and Undo takes it back", run: harm },
  { name: "A hand is dealt and Coin is spent", run: coin },
  { name: "A failed test costs Grit and Will", run: test },
];
