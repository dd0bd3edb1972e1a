import { ROUND } from "../rules/deadlands/core/clock.ts";
import { DEADLANDS } from "../rules/deadlands/game.ts";
import { keyed } from "../rules/shared/basics.ts";
import { TEXARKANA } from "../rules/texarkana/game.ts";
import { ACTOR_MODELS } from "./deadlands/models/actors.ts";
import { FearRegionModel } from "./deadlands/models/fear-region.ts";
import { ITEM_MODELS } from "./deadlands/models/items.ts";
import { registerSettings } from "./deadlands/state/settings.ts";
import { registerStatuses } from "./deadlands/state/statuses.ts";
import { FearAndGritActor } from "./documents/actor.ts";
import { FearAndGritEffect } from "./documents/effect.ts";
import { FearAndGritItem } from "./documents/item.ts";
import { FearAndGritToken } from "./documents/token.ts";
import { supportBabele } from "./modules/babele.ts";
import { supportItemPiles } from "./modules/item-piles.ts";
import { CardModel } from "./shared/cards.ts";

/**
 * Data models and settings, which every world needs so that switching games loses nothing, and what modules are told
 * of them. Must run during `init`, before any `await`.
 */
export function registerData(): void {
  CONFIG.Actor.documentClass = FearAndGritActor;
  CONFIG.Item.documentClass = FearAndGritItem;
  CONFIG.Token.documentClass = FearAndGritToken;
  CONFIG.ActiveEffect.documentClass = FearAndGritEffect;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  const cards = keyed(Object.keys({ ...DEADLANDS.procedures, ...TEXARKANA.procedures }), () => CardModel);
  Object.assign(CONFIG.ChatMessage.dataModels, cards);
  Object.assign(CONFIG.RegionBehavior.dataModels, { fear: FearRegionModel });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { fear: "fa-solid fa-skull" });
  registerSettings();
  supportBabele();
  supportItemPiles();
}

/** Whatever changes how Foundry looks or plays, and so belongs in a Deadlands world alone. */
export function configureDeadlands(): void {
  CONFIG.Actor.trackableAttributes = keyed(Object.keys(ACTOR_MODELS), () => ({ bar: ["wind"], value: ["grit"] }));
  Object.assign(CONFIG.Actor.trackableAttributes, { vehicle: { bar: ["durability"], value: [] } });
  CONFIG.time.roundTime = ROUND;
  registerStatuses();
}
