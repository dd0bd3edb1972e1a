import { apiForWorld } from "./api/api.ts";
import { DEADLANDS_HOST } from "./foundry/deadlands/play/upkeep.ts";
import { registerActorDrops } from "./foundry/documents/drops.ts";
import { configureDeadlands, registerData } from "./foundry/register.ts";
import { host, hosted } from "./foundry/shared/host.ts";
import { restoreDeletedCards } from "./foundry/shared/log-keeper.ts";
import { followRenames, nameTheShown } from "./foundry/shared/names.ts";
import { startRelay, writesFor } from "./foundry/shared/relay/relay.ts";
import { gameInPlay, registerGameSetting } from "./foundry/shared/system.ts";
import { registerTexarkanaData } from "./foundry/texarkana/models.ts";
import { isNewerWorld, lockNewerWorld, stampFormat } from "./migrations/format.ts";
import { slotHistory } from "./migrations/history.ts";
import { replaceMundaneHarm } from "./migrations/mundane-harm.ts";
import { DEADLANDS_FACE } from "./ui/deadlands/card-adapter.ts";
import { registerDeadlandsUi } from "./ui/deadlands/register.ts";
import { registerImporter } from "./ui/import/register.ts";
import { registerSelfCheck, watchForLeftovers } from "./ui/self-check/register.ts";
import { registerChat } from "./ui/shared/cards/message.ts";
import { keepKeysForControls } from "./ui/shared/keyboard.ts";
import { hideOtherGame } from "./ui/shared/other-game.ts";
import { keepSettingsFormCurrent } from "./ui/shared/settings-form.ts";
import { badgeTokens } from "./ui/shared/token-badges.ts";
import { registerTexarkana } from "./ui/texarkana/register.ts";
import "../styles/main.scss";

/** Everything that only a Deadlands world sees is registered from here. */
function registerDeadlands(): void {
  host(DEADLANDS_HOST);
  registerChat(DEADLANDS_FACE);
  configureDeadlands();
  registerDeadlandsUi();
  registerImporter();
}

Hooks.once("init", () => {
  registerGameSetting();
  registerData();
  registerTexarkanaData();
  if (isNewerWorld()) lockNewerWorld();
  keepKeysForControls();
  followRenames();
  keepSettingsFormCurrent();
  registerActorDrops();
  badgeTokens();
  if (gameInPlay() === "deadlands") registerDeadlands();
  else registerTexarkana();
  registerSelfCheck();
  hideOtherGame();
  Object.assign(game.system, { api: apiForWorld() });
});

Hooks.once("ready", async () => {
  if (isNewerWorld()) return;
  startRelay();
  restoreDeletedCards();
  nameTheShown();
  hosted().startUpkeep();
  watchForLeftovers();
  if (!game.user.isGM) return;
  if (await writesFor()) {
    // The number comes first, since it keeps out an older build, which would drop the slots.
    await stampFormat();
    await slotHistory();
  }
  if (gameInPlay() === "deadlands") replaceMundaneHarm();
});
