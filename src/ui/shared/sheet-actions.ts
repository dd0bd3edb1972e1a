import { t } from "../../foundry/shared/text.ts";
import { likenessOf } from "../../rules/shared/typed.ts";
import { attempt, confirmed, isRepeatClick, warn } from "./notices.ts";
import type { SheetForm } from "./sheet-form.ts";

export interface Click {
  /** The `data-` attributes of the control. */
  data: DOMStringMap;
  shift: boolean;
  /** The sheet's element. */
  root: HTMLElement;
}

export type Action<Subject> = (subject: Subject, click: Click) => unknown;

export type ActorActions = Record<string, Action<Actor.Implementation>>;

interface Sheet {
  readonly document: unknown;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly fieldsForm: SheetForm;
}

type Handler = (this: Sheet, event: PointerEvent, target: HTMLElement) => Promise<void>;

/** Makes handlers that only an owner can run, once per double click, and after what was just typed is stored. */
export function ownerActions<Subject>(actions: Record<string, Action<Subject>>): Record<string, Handler> {
  const guard = (action: Action<Subject>): Handler =>
    async function (event, target) {
      // Foundry's editor has actions of its own, and its sanitiser lets a writer put any `data-action` in the text.
      if (!this.isEditable || isRepeatClick(event) || target.closest(".fg-prose")) return;
      const click = { data: target.dataset, shift: event.shiftKey, root: this.element };
      await attempt(async () => {
        await this.fieldsForm.saved;
        await action(this.document as Subject, click);
      }, target);
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, guard(action)]));
}

/** New values, by their dotted paths. */
type Writes = Record<string, unknown>;

export type SheetDocument = Actor.Implementation | Item.Implementation;

/** An actor's future tokens follow its name and picture, unless they were given their own. */
function tokenWrites(document: SheetDocument, { name, img }: Writes): Writes {
  if (document.documentName !== "Actor" || document.isToken) return {};
  const { prototypeToken: token, ...actor } = document._source;
  return {
    ...(name !== undefined && token.name === actor.name && { "prototypeToken.name": name }),
    ...(img !== undefined && token.texture.src === actor.img && { "prototypeToken.texture.src": img }),
  };
}

/** Foundry takes dotted paths in an update, though its types do not. */
export async function store(document: SheetDocument, writes: Writes): Promise<void> {
  const changes = { ...writes, ...tokenWrites(document, writes) };
  await (document as { update(changes: object): Promise<unknown> }).update(changes);
}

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

/** Opens the sheet of an actor, an item or an effect. */
export async function openSheet(document: { sheet: unknown } | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Open to observers too. */
export function onOpenItem(this: { document: unknown }, _event: Event, target: HTMLElement): Promise<void> {
  return openSheet((this.document as Actor.Implementation).items.get(target.dataset.item ?? ""));
}

export function confirmDeletion(name: string): Promise<boolean> {
  return confirmed("FG.Sheet.DeleteItem.title", t("Sheet.DeleteItem.question", { name }));
}

/** A second "New Edge" would be refused as a copy of the first. */
function unusedName(actor: Actor.Implementation, type: string): string {
  const plain = t(`Sheet.NewItem.${type}`);
  const taken = actor.items.contents.map(likenessOf);
  let name = plain;
  for (let count = 2; taken.includes(likenessOf({ name, type })); count++) name = `${plain} (${count})`;
  return name;
}

export const ITEM_ACTIONS: ActorActions = {
  async createItem(actor, { data }) {
    const type = data.type as Item.SubType;
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const created = await actor.createEmbeddedDocuments("Item", [{ name: unusedName(actor, type), type, sort }]);
    await openSheet(created?.[0]);
  },

  async deleteItem(actor, { data: { item: id = "" } }) {
    if (await confirmDeletion(actor.items.get(id)?.name ?? "")) await actor.items.get(id)?.delete();
  },
};
