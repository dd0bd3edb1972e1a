import { heldOnceAs as inDeadlands } from "../../rules/deadlands/heroes/wares.ts";
import { namesOf, ORIGINAL_NAME } from "../../rules/shared/names.ts";
import { heldOnceAs as inTexarkana } from "../../rules/texarkana/core/character.ts";
import { SYSTEM_ID, systemPath } from "../shared/system.ts";
import { t } from "../shared/text.ts";
import { completeEntries } from "./entries.ts";

/** What this browser has asked the server for and not yet heard back about, each after its actor's uuid. */
const onTheWay = new Set<string>();

/** `data` is an item, or what one is about to be made from. */
function likenessesOf(data: object): string[] {
  const at = (path: string): unknown => foundry.utils.getProperty(data, path);
  const item = {
    name: String(at("name")),
    type: String(at("type")),
    system: { source: at("system.source") ?? "" },
    flags: Object(at("flags")),
  };
  return [
    ...inDeadlands(item, Boolean(at(`flags.${SYSTEM_ID}.mark`))),
    ...namesOf(item).flatMap((name) => inTexarkana({ ...item, name }) ?? []),
  ];
}

function sayHeld(actor: Actor.Implementation, data: object): void {
  const details = { name: actor.token?.name ?? actor.name, item: String(foundry.utils.getProperty(data, "name")) };
  ui.notifications.warn(foundry.utils.escapeHTML(t("Refusal.heldAlready", details)));
}

/** Two browsers can add the same item at once. Both hear of the two in one order, so the second takes its own back. */
async function withdrawLatecomers(actor: Actor.Implementation, ids: readonly (string | null)[]): Promise<void> {
  const held = actor.items.contents;
  const likenesses = held.map(likenessesOf);
  for (const [index, item] of held.entries()) {
    if (!ids.includes(item.id)) continue;
    const earlier = likenesses.slice(0, index).flat();
    if (!likenesses[index]?.some((likeness) => earlier.includes(likeness))) continue;
    sayHeld(actor, item);
    await item.delete();
  }
}

/** Runs `create` with those of the `wanted` items that would not be a second copy of something that is held once. */
async function createOnce<Data extends object, Made extends { id: string | null }>(
  actor: Actor.Implementation,
  wanted: readonly Data[],
  create: (allowed: Data[]) => Promise<Made[]>,
): Promise<Made[]> {
  const held = actor.items.contents.flatMap(likenessesOf);
  const claims: string[] = [];
  const allowed = wanted.filter((data) => {
    const likenesses = likenessesOf(data);
    const own = likenesses.map((likeness) => `${actor.uuid} ${likeness}`);
    if (likenesses.some((likeness) => held.includes(likeness)) || own.some((claim) => onTheWay.has(claim))) {
      sayHeld(actor, data);
      return false;
    }
    for (const claim of own) onTheWay.add(claim);
    claims.push(...own);
    return true;
  });
  try {
    const made = allowed.length > 0 ? await create(allowed) : [];
    if (claims.length === 0) return made;
    await withdrawLatecomers(
      actor,
      made.map(({ id }) => id),
    );
    return made.filter(({ id }) => id === null || actor.items.has(id));
  } finally {
    for (const claim of claims) onTheWay.delete(claim);
  }
}

/** A renamed item has become something else, in any language. A translation brings a note of its own. */
function forgetOriginalName(item: { name: string }, changed: { name?: unknown }): void {
  const { hasProperty, setProperty } = foundry.utils;
  if (typeof changed.name !== "string" || changed.name === item.name) return;
  if (hasProperty(item, ORIGINAL_NAME) && !hasProperty(changed, ORIGINAL_NAME))
    setProperty(changed, ORIGINAL_NAME, changed.name);
}

export class FearAndGritItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = String(data?.type);
    return type in CONFIG.Item.dataModels && !type.includes(".")
      ? { img: systemPath(`art/items/${type}.svg`) }
      : super.getDefaultArtwork(data);
  }

  /** Every way of adding an item comes through here, and unlike `_preCreate` it sees a batch whole and sees it land. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    data: (Item.Implementation | Item.CreateData)[] | undefined,
    operation?: foundry.abstract.Document.Database.CreateOperation<Item.Database.Create<Temporary>>,
  ): Promise<Item.TemporaryIf<Temporary>[]> {
    const parent = operation?.parent;
    if (!(parent instanceof Actor) || !Array.isArray(data)) return super.createDocuments(data, operation);
    return createOnce(parent, data, (allowed) => super.createDocuments(allowed, operation));
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    completeEntries(this, changed, "modifiers");
    forgetOriginalName(this, changed);
    return undefined;
  }
}
