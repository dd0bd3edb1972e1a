import { dropIdleStatuses } from "../../foundry/shared/core-statuses.ts";
import { host } from "../../foundry/shared/host.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { TEXARKANA_ACTORS, TEXARKANA_ITEMS } from "../../foundry/texarkana/models.ts";
import { TEXARKANA_HOST } from "../../foundry/texarkana/play.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { registerChat } from "../shared/cards/message.ts";
import { registerScreenOpeners } from "../shared/openers.ts";
import { registerSheet } from "../shared/sheet.ts";
import { openSingle } from "../shared/windows.ts";
import { TEXARKANA_FACE } from "./cards/adapter.ts";
import { DealerScreen } from "./screen.ts";
import { TexarkanaActorSheet, TexarkanaItemSheet } from "./sheets.ts";

function openScreen(): Promise<void> {
  return openSingle(DealerScreen);
}

/** A hand is part of the table's record, and a card that lies on a test is known from the chat log. */
function followTheTable(): void {
  const redraw = (): void => {
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof TexarkanaActorSheet && app.rendered) void app.render();
    }
  };
  for (const hook of ["fear-and-grit.tableChanged", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, redraw);
  }
}

/** Everything that only a Texarkana world sees is registered from here. */
export function registerTexarkana(): void {
  host(TEXARKANA_HOST);
  registerChat(TEXARKANA_FACE);
  CONFIG.Actor.trackableAttributes = keyed(Object.keys(TEXARKANA_ACTORS), () => ({ bar: ["grit"], value: [] }));
  // The order of a fight is the Dealer's to set, and without a formula the tracker's roll button would fail.
  CONFIG.Combat.initiative = { formula: "0", decimals: 0 };
  registerSheet(Actor, TexarkanaActorSheet, Object.keys(TEXARKANA_ACTORS), "FG.Texarkana.Sheet.name");
  registerSheet(Item, TexarkanaItemSheet, Object.keys(TEXARKANA_ITEMS), "FG.Texarkana.Sheet.name");
  dropIdleStatuses();
  followTheTable();
  registerScreenOpeners({
    name: "dealerScreen",
    icon: "fa-solid fa-skull",
    strings: "Texarkana.Screen",
    open: openScreen,
  });
  Hooks.once("ready", () => {
    const isNew = game.settings.get(SYSTEM_ID, "texarkanaTable").record.session.number === 0;
    if (game.user.isGM && isNew && !isNewerWorld()) void openScreen();
  });
}
