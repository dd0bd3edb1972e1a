import { horrorKept } from "../../foundry/deadlands/play/fear.ts";
import { makeMove } from "../../foundry/deadlands/play/fight.ts";
import { leadOut } from "../../foundry/deadlands/play/stable.ts";
import { gamble } from "../../foundry/deadlands/play/trade.ts";
import {
  actorAt,
  type CharacterActor,
  isHero,
  isVeiled,
  posse,
  speakingActor,
  targetedActors,
} from "../../foundry/deadlands/state/actors.ts";
import { Roster } from "../../foundry/deadlands/state/roster.ts";
import { TABLE } from "../../foundry/deadlands/state/store.ts";
import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import { type CardMessage, cardOf, isReadable, messageAt, playedOn, stateOn } from "../../foundry/shared/cards.ts";
import { guiseOn } from "../../foundry/shared/guise.ts";
import { anyItemAt } from "../../foundry/shared/lookup.ts";
import { actOn, posted } from "../../foundry/shared/sender.ts";
import { orThrow } from "../../foundry/shared/text.ts";
import type { AmendingRules } from "../../rules/deadlands/core/amending.ts";
import type { Terms } from "../../rules/deadlands/core/amendment.ts";
import { PROCEDURES } from "../../rules/deadlands/procedures.ts";
import { refuse } from "../../rules/shared/refusal.ts";
import type { Played } from "../../table/card.ts";
import { AMEND } from "../../table/command.ts";
import { waitingCards } from "../../table/unfinished.ts";
import { namesOn, portraitsOn } from "../shared/cards/cast.ts";
import type { CardFace } from "../shared/cards/draw.ts";
import { answerClick, type Click, readCard } from "../shared/cards/view.ts";
import * as cards from "./cards.ts";
import { askAmendment } from "./core/amend-dialog.ts";
import type { CardStates, DeadlandsClick, Reading } from "./core/card-look.ts";
import { askTarget, openRollDialog } from "./core/dialogs.ts";
import { beginDuel, fightOn } from "./duel/actions.ts";
import { awardTo } from "./session/actions.ts";
import { openCounterWindow } from "./trade/counter-window.ts";

function played(message: CardMessage): Played<CardStates> | undefined {
  return playedOn<CardStates>(message, PROCEDURES);
}

function termsOf<T extends keyof CardStates>({ type, state }: Played<CardStates, T>): Terms | undefined {
  const procedures: { [Type in keyof CardStates]: { amending?: AmendingRules<CardStates[Type]> } } = PROCEDURES;
  return procedures[type].amending?.terms(state);
}

function readingOf(message: CardMessage, reader: User.Implementation | undefined, world = liveWorld()): Reading {
  const { actor, group, cast } = message.system;
  return {
    ...readCard(TABLE, cardOf(message), reader?.id ?? "", world),
    actor,
    portrait: portraitsOn(message, reader)(actor),
    isUnseen: !reader?.isGM && guiseOn(cast, actor)?.hidden === true,
    isInGroup: group !== "",
    isReadable: reader ? isReadable(message) : !message.blind,
    secret: reader && horrorKept(message.id)?.value,
    nameOf: namesOn(message, reader),
    portraitOf: portraitsOn(message, reader),
    isVeiled: (id) => (reader ? isVeiled(id, reader) : !isHero(actorAt(id))),
    holderOf(target) {
      const item = anyItemAt(target);
      const holder = item?.actor ?? actorAt(target);
      return holder && { actor: holder.uuid, item: item?.name };
    },
    cardAt(id) {
      const other = messageAt(id);
      return other && readingOf(other, reader, world);
    },
    stateAs: (procedure) => stateOn(message, procedure),
  };
}

function speaker(): CharacterActor {
  return orThrow(speakingActor() ?? refuse("noSpeaker"));
}

function clickAt(message: CardMessage, click: Click): DeadlandsClick {
  return {
    ...click,
    speaker,
    targets: () => targetedActors().map(({ uuid }) => uuid),
    selected: () => canvas?.tokens?.controlled.flatMap(({ actor }) => actor?.uuid ?? []) ?? [],
    askOpposedRoll: (what) => openRollDialog(speaker(), what, message.id),
    askTarget(title, hostile, act) {
      const actor = orThrow(actorAt(message.system.actor) ?? refuse("actorGone"));
      return askTarget({ actor, title, hostile, rolled: true, act: ({ uuid }) => act(uuid) });
    },
    visit: (keeper) => openCounterWindow({ keeper }),
    gamble(actors, terms) {
      const isDealt = waitingCards(TABLE).some(({ type }) => type === "gamble");
      return gamble(orThrow(isDealt ? refuse("gameUnderWay") : actors.flatMap((id) => actorAt(id) ?? [])), terms);
    },
    leadOut: () => leadOut(actorAt(message.system.actor)),
    beginDuel,
    fightOn,
    awardPosse: (prize) => awardTo(posse(), prize),
  };
}

async function endAction(message: CardMessage): Promise<void> {
  const { actor } = message.system;
  const reading = readingOf(message, game.user);
  const combat = orThrow((cards.fightWaitingOn(reading) && new Roster().actionOf(actor)?.combat) || refuse("stale"));
  if (reading.isWaiting && reading.offered.includes("accept")) orThrow(await actOn(message, { action: "accept" }));
  // The count may have moved on while the damage was being rolled.
  if (cards.fightWaitingOn(readingOf(message, game.user))) await makeMove(combat, { action: "play", as: actor });
}

/** What the Marshal's default would do on each card that waits. */
export function waitingDefaults(): string[] {
  const world = liveWorld();
  return waitingCards(TABLE).flatMap(({ id }) => {
    const message = posted(id);
    const card = played(message);
    return card ? cards.defaultText(card, readingOf(message, game.user, world)) : [];
  });
}

export const DEADLANDS_FACE: CardFace = {
  looks: cards.DEADLANDS_CARDS,
  partials: cards.DEADLANDS_CARD_PARTIALS,
  frameOf(message, reader) {
    const card = played(message);
    return card && cards.deadlandsFrame(card, readingOf(message, reader));
  },
  clickOn(message, click) {
    const { action } = click.input;
    if (action === cards.END_ACTION) return endAction(message);
    const card = played(message);
    if (action === AMEND) return askAmendment(message, orThrow((card && termsOf(card)) ?? refuse("nothingToAmend")));
    return answerClick(cards.DEADLANDS_CARDS, card, clickAt(message, click));
  },
};
