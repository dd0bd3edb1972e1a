import { keyed } from "../../rules/shared/basics.ts";
import { newTable } from "../../rules/texarkana/core/records.ts";
import { CardModel } from "../models/card.ts";
import { TEXARKANA_ACTORS, TEXARKANA_ITEMS } from "../models/texarkana.ts";
import { SYSTEM_ID } from "../system.ts";

const CARD_TYPES = ["texarkanaTest", "texarkanaDeed", "texarkanaWager", "texarkanaEnding"];

/** Every world needs these, so that switching games loses nothing. Must run during `init`, before any `await`. */
export function registerTexarkanaData(): void {
  Object.assign(CONFIG.Actor.dataModels, TEXARKANA_ACTORS);
  Object.assign(CONFIG.Item.dataModels, TEXARKANA_ITEMS);
  Object.assign(
    CONFIG.ChatMessage.dataModels,
    keyed(CARD_TYPES, () => CardModel),
  );
  const shared = { scope: "world", onChange: (): void => void Hooks.callAll("fear-and-grit.tableChanged") } as const;
  game.settings.register(SYSTEM_ID, "texarkanaOneShot", {
    ...shared,
    name: "FG.Texarkana.OneShot.name",
    hint: "FG.Texarkana.OneShot.hint",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "texarkanaTable", {
    ...shared,
    config: false,
    type: Object as never,
    default: { record: newTable(), receipts: [] },
  });
  game.settings.register(SYSTEM_ID, "texarkanaSecrets", { scope: "client", config: false, type: Object, default: {} });
}
