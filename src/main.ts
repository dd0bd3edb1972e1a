import { apiForWorld } from "./api/api.ts";
import { inPlay } from "./foundry/deadlands/play/core.ts";
import { startUpkeep } from "./foundry/deadlands/play/upkeep.ts";
import { TABLE } from "./foundry/deadlands/state/store.ts";
import { registerActorDrops } from "./foundry/documents/drops.ts";
import { configureDeadlands, registerData } from "./foundry/register.ts";
import { host, whenHosted } from "./foundry/shared/host.ts";
import { restoreDeletedCards } from "./foundry/shared/log-keeper.ts";
import { followRenames, nameTheShown } from "./foundry/shared/names.ts";
import { startRelay, writesFor } from "./foundry/shared/relay/relay.ts";
import { actOn } from "./foundry/shared/sender.ts";
import { gameInPlay, registerGameSetting } from "./foundry/shared/system.ts";
import { registerTexarkanaData } from "./foundry/texarkana/models.ts";
import { outcomeFor } from "./foundry/texarkana/play.ts";
import { isNewerWorld, lockNewerWorld, stampFormat } from "./migrations/format.ts";
import { registerApps } from "./ui/apps/register.ts";
import { clickOn } from "./ui/chat/clicks.ts";
import { showCardsWith } from "./ui/chat/face.ts";
import { frameOf } from "./ui/chat/frame.ts";
import { registerChat } from "./ui/chat/register.ts";
import { registerTracker } from "./ui/fight/tracker.ts";
import { keepKeysForControls } from "./ui/keyboard.ts";
import { hideOtherGame } from "./ui/other-game.ts";
import { keepSettingsFormCurrent } from "./ui/settings-form.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerTexarkana } from "./ui/texarkana/register.ts";
import "../styles/main.scss";

/** Everything that only a Deadlands world sees is registered from here. */
function registerDeadlands(): void {
  host({ table: TABLE, actOn, outcomeFor, inPlay, startUpkeep });
  showCardsWith({ frameOf, clickOn });
  configureDeadlands();
  registerSheets();
  registerApps();
  registerTracker();
}

Hooks.once("init", () => {
  registerGameSetting();
  registerData();
  registerTexarkanaData();
  if (isNewerWorld()) lockNewerWorld();
  registerChat();
  keepKeysForControls();
  followRenames();
  keepSettingsFormCurrent();
  registerActorDrops();
  if (gameInPlay() === "deadlands") registerDeadlands();
  else registerTexarkana();
  hideOtherGame();
  Object.assign(game.system, { api: apiForWorld() });
});

Hooks.once("ready", async () => {
  if (isNewerWorld()) return;
  const hostedGame = await whenHosted();
  startRelay();
  restoreDeletedCards();
  nameTheShown();
  hostedGame.startUpkeep();
  if (game.user.isGM && (await writesFor())) await stampFormat();
});
