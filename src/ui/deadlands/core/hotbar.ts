import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { asOwned } from "../../../foundry/deadlands/models/character.ts";
import { actorAt } from "../../../foundry/deadlands/state/actors.ts";
import { weaponOf } from "../../../foundry/deadlands/state/items.ts";
import { anyItemAt } from "../../../foundry/shared/lookup.ts";
import { SYSTEM_ID } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { abilityOf, POWER_TYPES } from "../../../rules/deadlands/arcane/powers.ts";
import { warn } from "../../shared/notices.ts";

const DRAG_TYPE = `${SYSTEM_ID}.roll`;

interface RollDrag {
  type: typeof DRAG_TYPE;
  actor: string;
  what: string;
}

export function rollDragData(actor: Actor, what: string): RollDrag {
  return { type: DRAG_TYPE, actor: actor.uuid, what };
}

function isRollDrag(data: object): data is RollDrag {
  const { type, actor, what } = data as Partial<RollDrag>;
  return type === DRAG_TYPE && typeof actor === "string" && typeof what === "string";
}

/** No name goes into the script, so none can break it, and the macro outlives a renaming. */
function script(actor: string, call: "roll" | "attack" | "cast", what: string): string {
  return [
    "try {",
    `  const roller = await fromUuid(${JSON.stringify(actor)});`,
    '  if (!roller) throw new Error(game.i18n.localize("FG.Hotbar.gone"));',
    `  await game.system.api.${call}(roller, ${JSON.stringify(what)});`,
    "} catch (error) {",
    "  ui.notifications.warn(foundry.utils.escapeHTML(error.message));",
    "}",
  ].join("\n");
}

async function assign(data: { name: string; img: string | null; command: string }, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("Hotbar.noScripts"));
  const macro =
    game.macros.find((made) => made.isAuthor && made.command === data.command) ??
    (await Macro.implementation.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

async function assignRoll(drag: RollDrag, slot: number): Promise<void> {
  const actor = actorAt(drag.actor);
  if (!actor) return warn(t("Hotbar.notInWorld"));
  const { name, aptitudes } = actor.system.character;
  const title = t("Hotbar.name", { roll: labelOf(drag.what, aptitudes[drag.what]?.name), name });
  await assign({ name: title, img: actor.img, command: script(drag.actor, "roll", drag.what) }, slot);
}

function isCast(item: Item.Implementation): boolean {
  return POWER_TYPES.includes(item.type) || abilityOf(item.uuid, asOwned(item)) !== undefined;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const item = anyItemAt((data as { uuid?: unknown }).uuid);
    if (isRollDrag(data)) void assignRoll(data, Number(slot));
    else if (item?.actor && (weaponOf(item) || isCast(item))) {
      const call = item.type !== "gizmo" && weaponOf(item) ? "attack" : "cast";
      const name = t("Hotbar.name", { roll: item.name, name: item.actor.name });
      void assign({ name, img: item.img, command: script(item.actor.uuid, call, item.id ?? "") }, Number(slot));
    } else return true;
    return false;
  });
}
