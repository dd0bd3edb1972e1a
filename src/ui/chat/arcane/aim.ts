import { actorAt, targetedActors } from "../../../foundry/deadlands/state/actors.ts";
import { type CardMessage, playedOn } from "../../../foundry/shared/cards.ts";
import { actOn } from "../../../foundry/shared/sender.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { isAwaited } from "../../../rules/deadlands/arcane/delivery.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { TargetDialog } from "../../apps/dialogs/target.ts";

/** Sends a power's result to the user's targets, or with none asks who is meant. */
export async function aimPower(message: CardMessage): Promise<unknown> {
  const { state } = playedOn(message);
  const awaited = "deliveries" in state ? state.deliveries.find(isAwaited) : undefined;
  const send = async (value: string[]): Promise<unknown> => orThrow(await actOn(message, { action: "aim", value }));
  const targets = targetedActors().map(({ uuid }) => uuid);
  // A stray result is for an ally, whom the Marshal is unlikely to have targeted.
  if (!awaited || (targets.length > 0 && !awaited.stray)) return send(targets);
  const hostile = !awaited.stray && (awaited.effect === "damage" || awaited.effect === "wind");
  const actor = orThrow(actorAt(message.system.actor) ?? refuse("actorGone"));
  const question = { actor, title: t("Arcane.Card.apply", { name: awaited.cause }) };
  return new TargetDialog({ ...question, hostile, rolled: true, act: ({ uuid }) => send([uuid]) }).render({
    force: true,
  });
}
