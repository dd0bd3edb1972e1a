import type { ProseView } from "./fields.ts";
import type { SheetDocument } from "./sheet-actions.ts";

export async function proseView(document: SheetDocument, name: string, value: string): Promise<ProseView> {
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
  return { name, value, uuid: document.uuid, enriched };
}

/** The paragraphs of stored rich text, without its markup or its secret sections. A parsed document runs nothing. */
export function paragraphsOf(html = ""): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  for (const block of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4, h5, h6")) block.after("\n");
  const text = (body.textContent ?? "").replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1");
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** An item's description as one run of plain text. */
export function aboutText({ system }: { system: object }): string {
  return "description" in system ? paragraphsOf(String(system.description ?? "")).join(" ") : "";
}
