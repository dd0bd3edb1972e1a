import { signed } from "../../foundry/shared/text.ts";
import type { ItemData, NpcData, PcData, Personality } from "../../foundry/texarkana/actors.ts";
import { type Card, SKILL_SUITS } from "../../rules/texarkana/core/cards.ts";
import { freeCards, type Pc } from "../../rules/texarkana/core/character.ts";
import type { Status } from "../../rules/texarkana/core/records.ts";
import { MAX_NPC_RATING, RATINGS } from "../../rules/texarkana/core/records.ts";
import type { World } from "../../rules/texarkana/core/world.ts";
import { awaitsDeal } from "../../rules/texarkana/deeds/dealing.ts";
import { type Field, listField, textField, tickField } from "../shared/fields.ts";
import { cardView, stackView, statusTag, tx } from "./words.ts";

/** A character, as one user sees them on a sheet. */
interface Viewed<Data> {
  data: Data;
  items: { [Type in keyof ItemData]: (ItemData[Type] & Record<"id" | "name" | "img", string>)[] };
  /** The user is the Dealer, and the character is in the world and not in a compendium. */
  dealer: boolean;
  isOwner: boolean;
}

/** What this user sees of a hand: whether its faces are `shown`, and which of them they have `picked`. */
interface Holding {
  shown: boolean;
  picked: Card[];
}

export type AnyItemData = Partial<
  ItemData["texarkanaWeapon"] & ItemData["texarkanaGear"] & ItemData["texarkanaTrait"] & ItemData["texarkanaInvocation"]
>;

export function itemFields(data: AnyItemData): Field[] {
  const texts = (["damage", "quantity", "price", "modifier", "when", "object"] as const).flatMap((key): Field[] => {
    const value = data[key];
    return value === undefined
      ? []
      : [{ ...textField(`system.${key}`, key, value), ...(typeof value === "string" && { wide: true }) }];
  });
  const { medicineBag } = data;
  if (medicineBag === undefined) return texts;
  return [...texts, tickField("system.medicineBag", tx("Sheet.Label.medicineBag"), medicineBag)];
}

/** A lingering presence has no equipment, so a ghost's is not listed. */
const itemLists = ({ items }: Viewed<unknown>, equipped: boolean, used: readonly string[]) => {
  const list = <T extends keyof ItemData>(type: T, detail: (item: ItemData[T] & { name: string }) => string) => ({
    type,
    heading: tx(`Sheet.List.${type}`),
    add: tx(`Sheet.NewItem.${type}`),
    items: items[type].map((item) => ({
      ...item,
      detail: detail(item),
      remove: tx("Sheet.remove", { name: item.name }),
    })),
  });
  const equipment = [
    list("texarkanaWeapon", ({ damage }) => tx("Sheet.damage", { damage })),
    list("texarkanaGear", ({ quantity }) => (quantity === 1 ? "" : `×${quantity}`)),
  ];
  return [
    ...(equipped ? equipment : []),
    list("texarkanaTrait", ({ modifier }) => (modifier === 0 ? "" : signed(modifier))),
    list("texarkanaInvocation", ({ name }) => (used.includes(name) ? tx("Sheet.used") : "")),
  ];
};

const NPC_RATINGS = Array.from({ length: 2 * MAX_NPC_RATING + 1 }, (_, index) => MAX_NPC_RATING - index);

const buttons = (...actions: (string | false)[]) =>
  actions.flatMap((action) => (action ? [{ action, label: tx(`Do.${action}`) }] : []));

const ratingsView = (ratings: PcData["ratings"] | NpcData["ratings"]) =>
  SKILL_SUITS.map((suit) => {
    const rating = ratings[suit];
    const choices =
      typeof rating === "string"
        ? RATINGS.map((value) => ({ value, label: value }))
        : NPC_RATINGS.map((value) => ({ value: String(value), label: signed(value) }));
    return { suit, field: listField(`system.ratings.${suit}`, tx(`Suit.${suit}`), String(rating), [{ choices }]) };
  });

const bodyView = ({ injuries, ratings }: PcData | NpcData, status: Status) => ({
  status: statusTag(status),
  ratings: ratingsView(ratings),
  injuries: injuries.map((text, index) => ({ text, index, label: tx("Sheet.injury", { number: index + 1 }) })),
});

const handView = (pc: Pc, { shown, picked }: Holding, dealer: boolean, world: World) => {
  const alive = pc.status === "alive";
  const free = freeCards(pc, world);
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
      alive && dealer && "draw",
      pc.status === "lingering" && shown && pc.hand.length > 0 && "grant",
    ),
  };
};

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

/** Until they are dealt in, a character is `unseated`, and their starting scores may still be typed. */
export const pcView = (found: Pc, viewed: Viewed<PcData> & Holding & { unseated: boolean }, world: World) => {
  const { data, dealer, unseated } = viewed;
  const { status, used, grant } = found;
  const alive = status === "alive";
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
    hand: !unseated && handView(found, viewed, dealer, world),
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
      ...(alive && viewed.isOwner ? ["spend", "earn", "wager"] : []),
    ),
    lists: itemLists(viewed, status !== "lingering", used),
  };
};

export const npcView = (status: Status, viewed: Viewed<NpcData>) => {
  const { data, dealer } = viewed;
  return {
    ...bodyView(data, status),
    about: [
      { ...textField("system.motivation", "motivation", data.motivation), wide: true },
      { ...textField("system.grit.value", "grit", data.grit.value), wide: true },
      ...personalityFields(data),
    ],
    stacks: [stackView("grit", data.grit.value), stackView("injuries", data.injuries.length)],
    tags: [],
    buttons: dealer && status === "alive" ? buttons("harm", "treat") : [],
    lists: itemLists(viewed, true, []),
  };
};
