import { systemPath } from "../system.ts";
import { completeEntries } from "./entries.ts";
import { createOnce } from "./held-once.ts";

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
    return undefined;
  }
}
