import type { HostedGame } from "../../foundry/shared/host.ts";
import { actOn } from "../../foundry/shared/sender.ts";
import { inPlay } from "../../foundry/texarkana/actors.ts";
import { outcomeFor, startUpkeep } from "../../foundry/texarkana/play.ts";
import { TEXARKANA_TABLE } from "../../foundry/texarkana/world.ts";
import type { CardFace } from "../chat/face.ts";
import { clickOn } from "./chat/clicks.ts";
import { frameOf } from "./chat/frame.ts";

export { callTest } from "../../foundry/texarkana/play.ts";
export { ACTIONS } from "./actions.ts";
export { DealerScreen } from "./screen.ts";
export { storeField } from "./sheets/store.ts";
export { sheetView } from "./sheets/view.ts";

export const hostedGame: HostedGame = { table: TEXARKANA_TABLE, actOn, outcomeFor, inPlay, startUpkeep };
export const cardFace: CardFace = { frameOf, clickOn };
