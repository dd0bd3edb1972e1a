import { render } from "../support/templates.ts";

/** What Foundry adds to the context of every window and sheet. */
const GIVEN = {
  rootId: "app",
  partId: "part",
  editable: true,
  document: { name: "Doc", img: "doc.png", system: { bounty: 0 } },
  source: { name: "Doc", system: { occupation: "", terror: 9 } },
};

/** Draws a window's templates, which are named without their ending. */
export function draw(templates: string | string[], view: object): string {
  return [templates]
    .flat()
    .map((name) => render(`${name}.hbs`, { ...GIVEN, ...view }))
    .join("\n");
}

/** The words of a page, as a user reads them. */
export function words(html: string): string {
  return html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
}

/** Each value that an attribute has on a page, once. */
export function valuesOf(attribute: string, html: string): string[] {
  return [...new Set([...html.matchAll(new RegExp(`\\s${attribute}="([^"]*)"`, "g"))].map(([, value]) => value))];
}

/** A dialog whose fields hold these values. */
export const answers =
  (fields: Record<string, string> = {}) =>
  (name: string) =>
    fields[name];

/** Foundry's data for some tabs, of which none is open. */
export function tabs(...ids: string[]) {
  const tab = (id) => ({ id, group: "", icon: "", cssClass: "", active: false, label: "FG.Sheet.Tab.notes" });
  return Object.fromEntries(ids.map((id) => [id, tab(id)]));
}
