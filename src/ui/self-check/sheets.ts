import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { type Check, ensure, type Trial } from "./shared/check.ts";
import { scratchActor, scratchItems, typesOf } from "./shared/props.ts";

/** The data that gives a document our sheet, even where the world's default is a module's. */
function withOurSheet(kind: "Actor" | "Item", type: string): object {
  const byType: Record<string, object | undefined> = CONFIG[kind].sheetClasses;
  const sheetClass = Object.keys(byType[type] ?? {}).find((id) => id.startsWith(`${SYSTEM_ID}.`));
  ensure(sheetClass, "No sheet of ours is registered for it.");
  return { flags: { core: { sheetClass } } };
}

async function openSheet(
  trial: Trial,
  document: Actor.Implementation | Item.Implementation | undefined,
): Promise<void> {
  const sheet = document?.sheet;
  ensure(sheet instanceof foundry.applications.api.ApplicationV2, "Its sheet is not one of ours.");
  trial.afterwards(() => sheet.close({ animate: false }));
  await sheet.render({ force: true });
  const { element } = sheet;
  ensure(element?.isConnected, "The sheet is not on the page.");
  const shown = element.querySelector<HTMLInputElement>('[name="name"]')?.value;
  ensure(shown === document?.name, "The sheet does not show the document's name.");
  const key = /\bFG\.\w[\w.]*/.exec(element.textContent ?? "");
  ensure(!key, `The sheet shows the key ${key?.[0]} in place of its words.`);
  ensure(getComputedStyle(element).getPropertyValue("--fg-paper"), "Our styles have not been loaded.");
}

/** It carries one item of each type, so that every list has a row to draw. */
async function actorSheet(trial: Trial, type: string): Promise<void> {
  const actor = await scratchActor(trial, type, withOurSheet("Actor", type));
  await scratchItems(
    trial,
    actor,
    typesOf("Item").map((each) => [each]),
  );
  await openSheet(trial, actor);
}

async function itemSheet(trial: Trial, type: string): Promise<void> {
  const [item] = await scratchItems(trial, await scratchActor(trial), [[type, withOurSheet("Item", type)]]);
  await openSheet(trial, item);
}

/** One for each type of the game in play. */
export function sheetChecks(): Check[] {
  const checksOf = (kind: "Actor" | "Item", open: typeof actorSheet): Check[] =>
    typesOf(kind).map((type) => ({ name: `The ${type} sheet opens`, run: (trial) => open(trial, type) }));
  return [...checksOf("Actor", actorSheet), ...checksOf("Item", itemSheet)];
}
