import { liveWorld } from "../../foundry/deadlands/state/world.ts";
import { t } from "../../foundry/shared/text.ts";
import { isDormant } from "../../rules/deadlands/core/items.ts";
import type { World } from "../../rules/deadlands/core/world.ts";
import { rollDragData } from "../hotbar.ts";
import type { ActorContext } from "./context.ts";
import type { SheetForm } from "./form/sheet-form.ts";
import { withFields } from "./form/with-fields.ts";
import { enableLooking, listenForReordering, type Part, part } from "./parts.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

type RenderOptions = ActorSheetV2.RenderOptions & { parts: string[] };

const { HandlebarsApplicationMixin } = foundry.applications.api;

const Base = withFields(HandlebarsApplicationMixin(ActorSheetV2), async (actor: Actor.Implementation, path, typed) =>
  (await import("./contents.ts")).storeActorField(actor, path, typed),
);

/** What the sheets of heroes, extras and creatures share. A subclass supplies `PARTS` and `view`. */
export abstract class CharacterSheet extends Base<ActorContext> {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    actions: {
      toggleEditing: CharacterSheet.#toggleEditing,
    },
  };

  declare readonly fieldsForm: SheetForm;
  #editing: boolean | undefined;

  /** The context of the templates, for a user who may see the whole sheet. */
  protected abstract view(world: World, editing: boolean): Promise<object>;

  /** Leaves editing, so that every Trait and Aptitude is a button that rolls. */
  async showForPlay(): Promise<void> {
    this.#editing = false;
    await this.render({ force: true });
  }

  static async #toggleEditing(this: CharacterSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  /** Foundry calls this for every action that `DEFAULT_OPTIONS` does not name. */
  protected override async _onClickAction(event: PointerEvent, target: HTMLElement): Promise<void> {
    if (event.button !== 0) return;
    const { ACTOR_ACTIONS } = await import("./contents.ts");
    await ACTOR_ACTIONS[target.dataset.action ?? ""]?.call(this, event, target);
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, Part> {
    return this.actor.limited ? { limited: part("actor/limited") } : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorContext> {
    const { isBlank } = await import("./contents.ts");
    const context = await super._prepareContext(options);
    const { actor, isEditable } = this;
    this.#editing ??= isBlank(actor);
    const editing = this.#editing && isEditable;
    return Object.assign(
      context,
      { editing, marshal: game.user.isGM && isEditable },
      actor.limited ? {} : await this.view(liveWorld(), editing),
    );
  }

  protected override async _onRender(context: ActorContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableLooking(this.element);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForReordering(this);
    this.element.addEventListener("dragstart", (event) => this.#dragRoll(event), { capture: true });
  }

  /** A dormant power would vanish from the sheet as it landed. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!isDormant(item, this.actor.system.profile.harrowed)) return super._onDropItem(event, item);
    ui.notifications.warn(t("Refusal.powersNeedHarrowed"));
    return null;
  }

  /** Heard on the way down, so that a roll inside an item's row is not taken for a drag of the item. */
  #dragRoll(event: DragEvent): void {
    const what = (event.target as Partial<HTMLElement>).dataset?.what;
    if (!what) return;
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(rollDragData(this.actor, what)));
  }
}
