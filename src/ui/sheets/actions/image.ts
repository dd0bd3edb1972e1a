import { t } from "../../../foundry/shared/text.ts";
import { warn } from "../../notices.ts";
import { type SheetDocument, store } from "../form/store.ts";

/** Foundry's own `editImage` action saves by submitting the whole form, and cannot be reached by keyboard. */
export async function pickImage(document: SheetDocument): Promise<void> {
  // By default only a Trusted Player may browse files.
  if (!game.user.can("FILES_BROWSE")) return warn(t("Sheet.MayNotBrowse"));
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document._source.img ?? "",
    callback: (img: string) => void store(document, { img }),
  });
  await picker.browse();
}
