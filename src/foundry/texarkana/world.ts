import { firstStretch } from "../../rules/shared/stretches.ts";
import { committedOn, type TestState } from "../../rules/texarkana/cardplay/state.ts";
import type { Sheet, World } from "../../rules/texarkana/core/world.ts";
import { isLive, stateOf } from "../../table/card.ts";
import { type CardMessage, cardMessages, cardOf, isCardMessage, latestStretch } from "../cards.ts";
import { guiseOf, publicName } from "../guise.ts";
import { SYSTEM_ID } from "../system.ts";
import { characterAt, dataOf, isPc, itemsOf, nameOf, pcs } from "./actors.ts";

export function sheetOf(actor: Actor.Implementation): Sheet {
  if (!isPc(actor)) return { kind: "npc", name: publicName(guiseOf(actor)), record: dataOf(actor) };
  const name = nameOf(actor);
  return {
    kind: "pc",
    name,
    record: dataOf(actor),
    traits: itemsOf(actor, "texarkanaTrait").map((item) => item.name),
    invocations: itemsOf(actor, "texarkanaInvocation").map((item) => item.name),
    medicineBag: itemsOf(actor, "texarkanaGear").some(({ medicineBag, quantity }) => medicineBag && quantity > 0),
  };
}

/** Only the Dealer calls a test or ends a game session, so such a card by anyone else counts for nothing. */
export function isForged({ type, author }: CardMessage): boolean {
  return ["texarkanaTest", "texarkanaEnding"].includes(type) && !author?.isGM;
}

/** The state of a test's card, or undefined for any other message. */
export function testOn(message: unknown): TestState | undefined {
  const isTest = isCardMessage(message) && String(message.type) === "texarkanaTest" && !message.system.voided;
  return isTest && !isForged(message) ? (stateOf(cardOf(message)) as TestState | undefined) : undefined;
}

/** The game as it stands in this browser. */
export function liveWorld(): World {
  const table = game.settings.get(SYSTEM_ID, "texarkanaTable").record;
  return {
    oneShot: game.settings.get(SYSTEM_ID, "texarkanaOneShot"),
    dealerPresent: Boolean(game.users.activeGM),
    table,
    sheet(id) {
      const actor = characterAt(id);
      return actor && sheetOf(actor);
    },
    posse: () => pcs().map(({ uuid }) => uuid),
    committed() {
      const live = cardMessages().filter((message) => isLive(cardOf(message), table.stretches ?? firstStretch()));
      return live.flatMap((message) => testOn(message) ?? []).flatMap(committedOn);
    },
    latestStretch,
    luck: () => CONFIG.Dice.randomUniform(),
  };
}
