// Our own imitation of Item Piles 3.3.4, written from these files under its src: module.js (the hooks), settings.js,
// API/api.js, API/private-api.js, helpers/transaction.js, helpers/utilities.js and helpers/pile-utilities.js.
// It has no windows, and makes the writes that they would.

const { getProperty, hasProperty, setProperty } = foundry.utils;

const ID = "item-piles";
const STORED = {
  ACTOR_CLASS_TYPE: "",
  ITEM_QUANTITY_ATTRIBUTE: "",
  ITEM_PRICE_ATTRIBUTE: "",
  ITEM_FILTERS: [],
  ITEM_SIMILARITIES: ["name", "type"],
  UNSTACKABLE_ITEM_TYPES: [],
  CURRENCIES: [],
  VERSION: "0.0.0",
};

let integration;

const setting = (key) => game.settings.get(ID, key);
const quantityOf = (item) => getProperty(item, setting("ITEM_QUANTITY_ATTRIBUTE"));

function demand(what, holds) {
  if (!holds) throw new Error(`Item Piles refuses the integration's ${what}.`);
}

function isCurrency({ primary, name, abbreviation, exchangeRate, data }) {
  const types = [primary, name, abbreviation, exchangeRate, data.path].map((value) => typeof value);
  return types.join() === "boolean,string,string,number,string";
}

function stacks(item) {
  return quantityOf(item) !== undefined && !setting("UNSTACKABLE_ITEM_TYPES").includes(item.type);
}

async function give(actor, given, quantity) {
  const item = await integration.ITEM_TRANSFORMER(given.toObject());
  const isSimilar = (held) =>
    setting("ITEM_SIMILARITIES").every((path) => getProperty(held, path) === getProperty(item, path));
  const held = actor.items.get(item._id) ?? actor.items.find(isSimilar);
  if (held && (stacks(held) || quantityOf(held) > 1)) return setQuantity(held, quantityOf(held) + quantity);
  if (quantityOf(item) !== undefined) setProperty(item, setting("ITEM_QUANTITY_ATTRIBUTE"), quantity);
  if (held) item._id = foundry.utils.randomID();
  return actor.createEmbeddedDocuments("Item", [item], { keepId: true });
}

/** The whole of the item is sent, and not only what has changed. */
function setQuantity(item, quantity) {
  if (quantity <= 0) return item.delete();
  const whole = item.toObject();
  setProperty(whole, setting("ITEM_QUANTITY_ATTRIBUTE"), quantity);
  return item.parent.updateEmbeddedDocuments("Item", [whole]);
}

function pay(actor, amount) {
  const { path } = setting("CURRENCIES")[0].data;
  return actor.update({ [path]: getProperty(actor, path) + amount });
}

const API = {
  get ACTOR_CLASS_TYPE() {
    return setting("ACTOR_CLASS_TYPE");
  },
  get CURRENCIES() {
    return setting("CURRENCIES");
  },
  setActorClassType: (type) => game.settings.set(ID, "ACTOR_CLASS_TYPE", type),
  setCurrencies: (currencies) => game.settings.set(ID, "CURRENCIES", currencies),

  addSystemIntegration(data) {
    for (const [key, initial] of Object.entries(STORED)) demand(key, data[key].constructor === initial.constructor);
    for (const { path, filters } of data.ITEM_FILTERS) demand("filter", path.length > 0 && typeof filters === "string");
    demand("currencies", data.CURRENCIES.every(isCurrency));
    demand("transformer", typeof data.ITEM_TRANSFORMER({}) === "object");
    integration = data;
  },

  getActorItems(actor) {
    const isFiltered = (item, { path, filters }) =>
      hasProperty(item, path) && filters.split(",").includes(String(getProperty(item, path)));
    return actor.items.filter((item) => !setting("ITEM_FILTERS").some((rule) => isFiltered(item.toObject(), rule)));
  },

  /** Resolves with the actor of a new, unlinked token. */
  async createItemPile() {
    const actor = await Actor.create({ name: "Default Item Pile", type: API.ACTOR_CLASS_TYPE });
    const prototypeToken = { name: "Item Pile", actorLink: false, bar1: { attribute: "" }, displayName: 50 };
    await actor.update({ [`flags.${ID}.data`]: { enabled: true }, prototypeToken });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
    return token.actor;
  },

  async transferItem(item, target, quantity = quantityOf(item) ?? 1) {
    await give(target, item, quantity);
    await setQuantity(item, (quantityOf(item) ?? 1) - quantity);
  },

  async transferCurrency(source, target, amount) {
    await pay(source, -amount);
    await pay(target, amount);
  },

  /** From a merchant whose stock and money have no end. */
  async buy(buyer, item, quantity = 1) {
    await pay(buyer, -quantity * getProperty(item, setting("ITEM_PRICE_ATTRIBUTE")));
    await give(buyer, item, quantity);
  },
};

async function applySettings() {
  if (game.user.isGM && foundry.utils.isNewerVersion(integration.VERSION, setting("VERSION"))) {
    for (const key of Object.keys(STORED)) await game.settings.set(ID, key, integration[key]);
  }
  game.itempiles.settled = true;
}

Hooks.once("init", () => {
  for (const [key, initial] of Object.entries(STORED))
    game.settings.register(ID, key, { scope: "world", type: initial.constructor, default: initial });
  game.itempiles = { API };
});

Hooks.once("ready", () => setTimeout(() => Hooks.callAll("item-piles-ready"), 100));
Hooks.once("item-piles-ready", () => setTimeout(applySettings, 500));
