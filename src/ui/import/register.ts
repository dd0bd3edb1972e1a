import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { menuFor } from "../shared/openers.ts";

const ICON = "fa-solid fa-file-import";

async function openImporter(): Promise<void> {
  const { ImportWindow } = await import("./window.ts");
  await ImportWindow.open();
}

function addDirectoryButton(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".fg-open-import")) return;
  const page = directory.ownerDocument;
  const button = Object.assign(page.createElement("button"), { type: "button", className: "fg-open-import" });
  button.append(Object.assign(page.createElement("i"), { className: ICON, inert: true }), t("Import.title"));
  button.addEventListener("click", () => void openImporter());
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

export function registerImporter(): void {
  game.settings.registerMenu(SYSTEM_ID, "import", {
    name: "FG.Import.title",
    label: "FG.Import.open",
    hint: "FG.Import.hint",
    icon: ICON,
    type: menuFor(openImporter),
    restricted: true,
  });
  Hooks.on("renderActorDirectory", (_directory, element) => addDirectoryButton(element));
}
