import { host } from "../../foundry/shared/host.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { TEXARKANA_ACTORS, TEXARKANA_ITEMS } from "../../foundry/texarkana/models.ts";
import { isNewerWorld } from "../../migrations/format.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { registerScreenOpeners } from "../apps/screen-openers.ts";
import { showCardsWith } from "../chat/face.ts";
import { loadTexarkana } from "./load.ts";
import { TexarkanaActorSheet, TexarkanaItemSheet } from "./sheets/sheets.ts";

async function openScreen(): Promise<void> {
  await (await loadTexarkana()).DealerScreen.open();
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

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const as = (models: object): object => ({
    types: Object.keys(models),
    makeDefault: true,
    label: "FG.Texarkana.Sheet.name",
  });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, TexarkanaActorSheet, as(TEXARKANA_ACTORS));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, TexarkanaItemSheet, as(TEXARKANA_ITEMS));
  followTheTable();
}

/** Everything that only a Texarkana world sees is registered from here. */
export function registerTexarkana(): void {
  const loading = loadTexarkana();
  host(loading.then(({ hostedGame }) => hostedGame));
  showCardsWith(loading.then(({ cardFace }) => cardFace));
  CONFIG.Actor.trackableAttributes = keyed(Object.keys(TEXARKANA_ACTORS), () => ({ bar: ["grit"], value: [] }));
  // The order of a fight is the Dealer's to set, and without a formula the tracker's roll button would fail.
  CONFIG.Combat.initiative = { formula: "0", decimals: 0 };
  registerSheets();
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
