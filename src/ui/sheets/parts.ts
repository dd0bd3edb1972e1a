import { systemPath } from "../../foundry/shared/system.ts";

export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** A part of a sheet, from templates/sheets, with the partials that it uses. It keeps its scroll position. */
export function part(template: string, ...partials: string[]): Part {
  return {
    template: systemPath(`templates/sheets/${template}.hbs`),
    templates: partials.map((name) => systemPath(`templates/partials/${name}.hbs`)),
    scrollable: [""],
  };
}

/** Foundry disables every button for an observer, who still needs those that only look. */
export function enableLooking(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-looks]")) button.disabled = false;
}

export function listenForReordering(sheet: { element: HTMLElement; isEditable: boolean; document: unknown }): void {
  sheet.element.addEventListener("keydown", async (event) => {
    const onRow = (event.target as Element).matches("[data-item-id] button");
    if (!event.altKey || !/^Arrow(Up|Down)$/.test(event.key) || !onRow || !sheet.isEditable) return;
    event.preventDefault();
    await (await import("./reorder.ts")).reorderByKey(sheet.document as Actor.Implementation, event);
  });
}
