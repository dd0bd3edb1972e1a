import { t } from "../../foundry/shared/text.ts";
import { addDirectoryButton, registerMenu } from "../shared/openers.ts";

const ICON = "fa-solid fa-file-import";

async function openImporter(): Promise<void> {
  const { ImportWindow } = await import("./window.ts");
  await ImportWindow.open();
}

export function registerImporter(): void {
  registerMenu("import", "Import", ICON, openImporter);
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const button = { className: "fg-open-import", icon: ICON, label: t("Import.title") };
    if (game.user.can("ACTOR_CREATE")) addDirectoryButton(element, button, () => void openImporter());
  });
}
