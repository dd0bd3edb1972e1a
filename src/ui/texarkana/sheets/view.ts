import { signed } from "../../../foundry/shared/text.ts";
import {
  characterOf,
  dataOf,
  isPc,
  type NpcData,
  type PcData,
  type Personality,
  seesHand,
} from "../../../foundry/texarkana/actors.ts";
import { liveWorld, sheetOf } from "../../../foundry/texarkana/world.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { SKILL_SUITS } from "../../../rules/texarkana/core/cards.ts";
import { findMortal, findPc, freeCards, type Pc } from "../../../rules/texarkana/core/character.ts";
import { MAX_NPC_RATING, RATINGS, type Status } from "../../../rules/texarkana/core/records.ts";
import type { World } from "../../../rules/texarkana/core/world.ts";
import { awaitsDeal } from "../../../rules/texarkana/deeds/dealing.ts";
import type { SheetDocument } from "../../sheets/form/store.ts";
import { type Field, listField, textField, tickField } from "../../sheets/views/fields.ts";
import { proseView } from "../../sheets/views/prose.ts";
import { cardView, stackView, tx } from "../words.ts";
import { itemFields, itemLists } from "./items.ts";
import { pickedAmong } from "./picks.ts";
import { isUnseated } from "./store.ts";

const NPC_RATINGS = Array.from({ length: 2 * MAX_NPC_RATING + 1 }, (_, index) => MAX_NPC_RATING - index);

function buttons(...actions: (string | false)[]): object[] {
  return actions.flatMap((action) => (action ? [{ action, label: tx(`Do.${action}`) }] : []));
}

function ratingsView(ratings: PcData["ratings"] | NpcData["ratings"]): object[] {
  return SKILL_SUITS.map((suit) => {
    const rating = ratings[suit];
    const choices =
      typeof rating === "string"
        ? RATINGS.map((value) => ({ value, label: value }))
        : NPC_RATINGS.map((value) => ({ value: String(value), label: signed(value) }));
    return { suit, field: listField(`system.ratings.${suit}`, tx(`Suit.${suit}`), String(rating), [{ choices }]) };
  });
}

function bodyView({ injuries, ratings }: PcData | NpcData, status: Status): object {
  return {
    status: status !== "alive" && { label: tx(`Status.${status}`), bad: status !== "undealt" },
    ratings: ratingsView(ratings),
    injuries: injuries.map((text, index) => ({ text, index, label: tx("Sheet.injury", { number: index + 1 }) })),
  };
}

function handView(actor: Actor.Implementation, pc: Pc, world: World): object {
  const alive = pc.status === "alive";
  const shown = seesHand(actor);
  const free = freeCards(pc, world);
  const picked = pickedAmong(pc.id, free);
  return {
    will: pc.hand.length,
    cards: pc.hand.map((card) =>
      shown
        ? {
            ...cardView(card),
            pickable: alive && free.includes(card),
            picked: picked.includes(card),
            played: !free.includes(card),
          }
        : {},
    ),
    buttons: buttons(
      ...(alive && shown ? ["replace", "burn", "discard", "flip"] : []),
      alive && game.user.isGM && "draw",
      pc.status === "lingering" && shown && pc.hand.length > 0 && "grant",
    ),
  };
}

function personalityFields(data: Personality): Field[] {
  return (["characteristics", "flaws"] as const).map((key) => ({
    ...textField(`system.${key}`, key, data[key].join(", "), "list"),
    wide: true,
  }));
}

function aboutFields(data: PcData, world: World): Field[] {
  return [
    ...(["moniker", "motivation", "background"] as const).map((key) => textField(`system.${key}`, key, data[key])),
    ...(world.oneShot ? [] : [tickField("system.lingers", tx("Sheet.Label.lingers"), data.lingers)]),
    ...personalityFields(data),
  ];
}

function pcView(actor: Actor.Implementation, world: World): object {
  const data = dataOf<PcData>(actor);
  // A character in a compendium is not at the table, and is shown as one who has yet to be dealt in.
  const found = findPc({ ...world, sheet: () => sheetOf(actor) }, actor.uuid);
  if (isRefusal(found)) return {};
  const { status, used, grant } = found;
  const dealer = game.user.isGM && !actor.pack;
  const alive = status === "alive";
  const unseated = isUnseated(actor);
  const counts = { grit: data.grit.value, coin: data.coin, luck: data.luck };
  return {
    ...bodyView(data, status),
    penalty: signed(-data.injuries.length),
    about: aboutFields(data, world),
    starting: unseated && [
      textField("system.startingWill", "will", data.startingWill),
      textField("system.grit.value", "grit", counts.grit),
      textField("system.coin", "coin", counts.coin),
      textField("system.luck", "luck", counts.luck),
    ],
    hand: !unseated && handView(actor, found, world),
    stacks: !unseated && [
      ...Object.entries(counts).map(([resource, count]) => ({
        ...stackView(resource, count),
        steps: dealer && { less: tx("Do.less", { resource }), more: tx("Do.more", { resource }) },
      })),
      stackView("injuries", data.injuries.length),
    ],
    tags: [
      ...used.map((name) => tx("Sheet.usedName", { name })),
      ...(grant ? [tx("Sheet.granted", { inSuit: grant.suit, rating: grant.rating })] : []),
    ],
    buttons: buttons(
      dealer && awaitsDeal(found, world) && "deal",
      ...(dealer && alive ? ["test", "harm", "treat"] : []),
      ...(alive && actor.isOwner ? ["spend", "earn", "wager"] : []),
    ),
    lists: itemLists(actor, status !== "lingering", used),
  };
}

function npcView(actor: Actor.Implementation, world: World): object {
  const data = dataOf<NpcData>(actor);
  const found = findMortal({ ...world, sheet: () => sheetOf(actor) }, actor.uuid);
  if (isRefusal(found)) return {};
  return {
    ...bodyView(data, found.status),
    about: [
      { ...textField("system.motivation", "motivation", data.motivation), wide: true },
      { ...textField("system.grit.value", "grit", data.grit.value), wide: true },
      ...personalityFields(data),
    ],
    stacks: [stackView("grit", data.grit.value), stackView("injuries", data.injuries.length)],
    buttons: game.user.isGM && !actor.pack && found.status === "alive" ? buttons("harm", "treat") : [],
    lists: itemLists(actor, true, []),
  };
}

/** The context of a sheet's templates. With limited ownership there is only a name and a picture. */
export async function sheetView(document: SheetDocument): Promise<object> {
  if (document.limited) return { limited: true };
  const kind = game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);
  if (!(document instanceof Actor)) {
    const { description } = dataOf<{ description: string }>(document);
    return { kind, about: itemFields(document), prose: await proseView(document, "system.description", description) };
  }
  const actor = characterOf(document);
  const prose = await proseView(actor, "system.notes", dataOf<{ notes: string }>(actor).notes);
  return { kind, prose, ...(isPc(actor) ? pcView : npcView)(actor, liveWorld()) };
}
