import { gameInPlay, systemPath } from "../shared/system.ts";
import { chore } from "../shared/text.ts";

interface Currency {
  type: "attribute";
  /** A key of the language file. */
  name: string;
  img: string;
  abbreviation: string;
  data: { path: string };
  primary: boolean;
  exchangeRate: number;
}

interface ItemPilesApi {
  ACTOR_CLASS_TYPE: string;
  addSystemIntegration(settings: object): void;
  setActorClassType(type: string): Promise<unknown>;
  setCurrencies(currencies: Currency[]): Promise<unknown>;
}

declare global {
  interface ReadyGame {
    itempiles?: { API: ItemPilesApi };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

const CASH = "system.cash";

function currency(name: string, abbreviation: string, path: string): Currency {
  const img = systemPath("art/items/gear.svg");
  return { type: "attribute", name, img, abbreviation, data: { path }, primary: true, exchangeRate: 1 };
}

/** All that differs between the games. A pile of the players' type of actor would be dealt chips or cards. */
const BY_GAME = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a dollar sign before Item Piles' blank for the amount.
  deadlands: { pile: "extra", money: currency("FG.Modules.dollars", "${#}", CASH) },
  texarkana: { pile: "texarkanaNpc", money: currency("FG.Texarkana.Resource.coin", "{#}", "system.coin") },
};

/** An item's receipts are of cards that its last owner played. Item Piles tries this out on an empty object. */
function withoutReceipts(item: { system?: object }): object {
  const { system } = item;
  return system && "receipts" in system ? { ...item, system: { ...system, receipts: [], receiptSlots: {} } } : item;
}

const SETTINGS = {
  // Item Piles copies these into a world once, over the Marshal's own, and again whenever this rises.
  VERSION: "1.0.0",
  ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
  ITEM_PRICE_ATTRIBUTE: "system.price",
  CURRENCY_DECIMAL_DIGITS: 0.01,
  ITEM_FILTERS: [
    {
      path: "type",
      filters:
        "edge,hindrance,hex,miracle,favor,harrowedPower,coup,ability,blackMagic,knack,hazard,texarkanaTrait,texarkanaInvocation",
    },
    { path: "system.stage", filters: "idea,designed" },
    // A bite or a gaze.
    { path: "system.hands", filters: "0" },
  ],
  // A stack has one open box and one curse, so neither may vanish into another stack.
  ITEM_SIMILARITIES: ["name", "type", "system.shots.value", "system.curse"],
  // Each gun keeps count of its own shots, and each gizmo has its own Reliability.
  UNSTACKABLE_ITEM_TYPES: ["weapon", "gizmo"],
  ITEM_TRANSFORMER: withoutReceipts,
};

/** A world that has changed its game still has the other's settings, since their version has not risen. */
async function followGame(api: ItemPilesApi): Promise<void> {
  const { pile, money } = BY_GAME[gameInPlay()];
  if (!Object.values(BY_GAME).some((other) => other.pile !== pile && other.pile === api.ACTOR_CLASS_TYPE)) return;
  await api.setCurrencies([money]);
  await api.setActorClassType(pile);
}

/** Item Piles adds prices up in floating point, and shows what is left as it stands. */
function roundToCents(_actor: Actor.Implementation, changed: object): void {
  const cash = foundry.utils.getProperty(changed, CASH);
  if (typeof cash === "number") foundry.utils.setProperty(changed, CASH, Math.round(cash * 100) / 100);
}

export function supportItemPiles(): void {
  Hooks.once("item-piles-ready", () => {
    const api = game.itempiles?.API;
    if (!api) return;
    const { pile, money } = BY_GAME[gameInPlay()];
    api.addSystemIntegration({ ...SETTINGS, ACTOR_CLASS_TYPE: pile, CURRENCIES: [money] });
    Hooks.on("preUpdateActor", roundToCents);
    if (game.user.isActiveGM) chore(followGame(api));
  });
}
