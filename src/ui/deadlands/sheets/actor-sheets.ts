import { keeperOf, storedHeroOf } from "../../../foundry/deadlands/state/heroes.ts";
import { t } from "../../../foundry/shared/text.ts";
import { isDormant } from "../../../rules/deadlands/core/items.ts";
import { attempt, warn } from "../../shared/notices.ts";
import { proseView } from "../../shared/prose.ts";
import { type ActorContext, enableLooking, listenForReordering, sheetPart, withFields } from "../../shared/sheet.ts";
import { ITEM_ACTIONS, onOpenItem, openSheet, ownerActions, pickImage } from "../../shared/sheet-actions.ts";
import type { SheetForm } from "../../shared/sheet-form.ts";
import { type Part, part } from "../../shared/windows.ts";
import { ARCANE_ACTIONS } from "../arcane/actions.ts";
import { ATTACK_ACTIONS } from "../attack/actions.ts";
import { CORE_ACTIONS } from "../core/actions.ts";
import { isBlank, storeActorField, subjectOf } from "../core/documents.ts";
import { rollDragData } from "../core/hotbar.ts";
import type { Subject } from "../core/subject.ts";
import { DUEL_ACTIONS } from "../duel/actions.ts";
import { FEAR_ACTIONS } from "../fear/guts-dialog.ts";
import { FIGHT_ACTIONS } from "../fight/tracker.ts";
import { HARROWED_ACTIONS } from "../harrowed/actions.ts";
import { cueHazard } from "../hazards/actions.ts";
import { HEALING_ACTIONS } from "../healing/actions.ts";
import { DEADLANDS_HELP } from "../help-topics.ts";
import { HERO_ACTIONS, printSheet } from "../heroes/actions.ts";
import { dropActor, RIDING_ACTIONS, ridingOf } from "../riding/actions.ts";
import { ridingView } from "../riding/views.ts";
import { EFFECT_ACTIONS } from "../session/effect-dialog.ts";
import { TRADE_ACTIONS } from "../trade/actions.ts";
import { dropOnSheet } from "../trade/drops.ts";
import { WOUND_ACTIONS } from "../wounds/actions.ts";
import { heroSheetView, profileSheetView } from "./actor-views.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

type RenderOptions = ActorSheetV2.RenderOptions & { parts: string[] };

const { HandlebarsApplicationMixin } = foundry.applications.api;

const Base = withFields(HandlebarsApplicationMixin(ActorSheetV2), storeActorField);

export const PARTIALS = [
  "shared/field",
  "shared/portrait",
  "shared/prose",
  "deadlands/core/adder",
  "deadlands/core/effects",
  "deadlands/core/item-list",
  "deadlands/core/rack",
  "deadlands/core/roll-dice",
  "deadlands/core/ticks",
  "deadlands/core/traits",
  "deadlands/core/vitals",
  "deadlands/wounds/body",
  "deadlands/wounds/track",
  "deadlands/wounds/wounds",
  "deadlands/harrowed/section",
  "deadlands/arcane/devotions",
  "deadlands/arcane/powers",
  "deadlands/riding/panel",
  "deadlands/sheets/edit-toggle",
  "deadlands/sheets/encounter",
  "deadlands/trade/keep",
];

const SIDE = { ...part("deadlands/sheets/side", PARTIALS), scrollable: [".fg-side__body"] };

/** What the sheets of heroes, extras and creatures share. A subclass supplies `PARTS` and `view`. */
export abstract class CharacterSheet extends Base<ActorContext> {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    actions: {
      ...ownerActions({
        ...CORE_ACTIONS,
        ...WOUND_ACTIONS,
        ...EFFECT_ACTIONS,
        ...FIGHT_ACTIONS,
        ...FEAR_ACTIONS,
        ...ATTACK_ACTIONS,
        ...DUEL_ACTIONS,
        ...HEALING_ACTIONS,
        ...HARROWED_ACTIONS,
        ...ARCANE_ACTIONS,
        ...HERO_ACTIONS,
        ...TRADE_ACTIONS,
        ...RIDING_ACTIONS,
        ...ITEM_ACTIONS,
        pickImage,
      }),
      printSheet,
      openItem: onOpenItem,
      toggleEditing: CharacterSheet.#toggleEditing,
    },
  };

  declare readonly fieldsForm: SheetForm;
  #editing: boolean | undefined;

  /** The context of the templates, for a user who may see the whole sheet. */
  protected abstract view(subject: Subject): Record<string, unknown>;

  /** Turns to the page that suits editing or play, on a sheet that has several. */
  protected turnTo(_editing: boolean): void {}

  /** Leaves editing, so that every Trait and Aptitude is a button that rolls. */
  async showForPlay(): Promise<void> {
    this.#setEditing(false);
    await this.render({ force: true });
  }

  #setEditing(editing: boolean): void {
    this.#editing = editing;
    this.turnTo(editing);
  }

  static async #toggleEditing(this: CharacterSheet): Promise<void> {
    this.#setEditing(!this.#editing);
    await this.render();
  }

  /** Gives way to another of the actor's sheets, which may be open already. */
  protected async swapFor(Other: typeof HeroSheet | typeof ExtraSheet): Promise<void> {
    const { actor } = this;
    const known = [actor.sheet, ...Object.values(actor.apps)].find((app) => app instanceof Other);
    await this.close({ animate: false });
    await openSheet({ sheet: known ?? new Other({ document: actor }) });
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, Part> {
    if (this.actor.limited) return { limited: sheetPart("deadlands/sheets/limited", []) };
    return super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorContext> {
    const context = await super._prepareContext(options);
    const { actor, isEditable } = this;
    if (this.#editing === undefined) this.#setEditing(isBlank(actor));
    const editing = this.#editing === true && isEditable;
    Object.assign(context, { editing, marshal: game.user.isGM && isEditable });
    if (actor.limited) return context;
    const subject = subjectOf(actor, editing);
    const riding = ridingOf(actor);
    const view = { ...this.view(subject), riding: riding && ridingView(riding) };
    return Object.assign(context, view, { notes: await proseView(actor, "system.notes", subject.source.notes) });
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
    if (item.type === "hazard") return attempt(() => cueHazard({ hazard: item.uuid }, [this.actor])).then(() => null);
    let made: Item.Implementation | null = null;
    const copy = async (): Promise<void> => {
      made = await super._onDropItem(event, item);
    };
    if (isDormant(item, this.actor.system.profile.harrowed)) warn(t("Refusal.powersNeedHarrowed"));
    else if (this.actor.isOwner)
      await dropOnSheet(this.actor, item, { shift: event.shiftKey, editing: this.#editing === true, copy });
    return made;
  }

  protected override _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    return dropActor(this.actor, dropped);
  }

  /** Heard on the way down, so that a roll inside an item's row is not taken for a drag of the item. */
  #dragRoll(event: DragEvent): void {
    const what = (event.target as Partial<HTMLElement>).dataset?.what;
    if (!what) return;
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(rollDragData(this.actor, what)));
  }
}

/** The sheet of heroes, and an extra's full one. A new tab is an entry in `TABS`, and a part of the same name. */
export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fg-sheet--hero"],
    // Centred, it would cover the chat log of a laptop screen, where its rolls land.
    position: { left: 84, width: 930, height: 690 },
    actions: { chooseChip: HeroSheet.#chooseChip, openStatBlock: HeroSheet.#openStatBlock },
  };

  static override PARTS = {
    header: sheetPart("deadlands/sheets/hero-header", PARTIALS),
    status: sheetPart("deadlands/core/status", PARTIALS),
    tabs: sheetPart("deadlands/sheets/tabs", PARTIALS),
    play: sheetPart("deadlands/sheets/play-tab", PARTIALS),
    traits: sheetPart("deadlands/sheets/traits-tab", PARTIALS),
    gear: sheetPart("deadlands/sheets/gear-tab", PARTIALS),
    perks: sheetPart("deadlands/sheets/perks-tab", PARTIALS),
    arcane: sheetPart("deadlands/sheets/arcane-tab", PARTIALS),
    harrowed: sheetPart("deadlands/sheets/harrowed-tab", PARTIALS),
    notes: sheetPart("deadlands/sheets/notes-tab", PARTIALS),
    side: SIDE,
  };

  static override TABS = {
    primary: {
      tabs: ["play", "traits", "gear", "perks", "arcane", "harrowed", "notes"].map((id) => ({ id })),
      initial: "play",
      labelPrefix: "FG.Sheet.Tab",
    },
  };

  /** The colour whose uses are on show. */
  #chosen: string | undefined;

  static async #chooseChip(this: HeroSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
    this.#chosen = this.#chosen === target.dataset.color ? undefined : target.dataset.color;
    await this.render({ parts: ["header"] });
  }

  static #openStatBlock(this: HeroSheet): Promise<void> {
    return this.swapFor(ExtraSheet);
  }

  protected override turnTo(editing: boolean): void {
    this.tabGroups.primary = editing ? "traits" : "play";
  }

  helpTopic(): string | undefined {
    const tab = this.tabGroups.primary ?? "play";
    const isUnmade = tab === "traits" && this.actor.type === "hero" && isBlank(this.actor);
    return isUnmade ? DEADLANDS_HELP.actor.blankHero : DEADLANDS_HELP.heroTab[tab];
  }

  /** Two tabs are only for those they concern. `arcane` is the key that names the one for its powers. */
  #tabs(arcane: string | undefined): Record<string, foundry.applications.api.ApplicationV2.Tab> {
    const absent = [!arcane && "arcane", !this.actor.system.character.harrowed.risen && "harrowed"];
    if (absent.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "play";
    const tabs = this._prepareTabs("primary");
    if (arcane && tabs.arcane) tabs.arcane.label = arcane;
    return Object.fromEntries(Object.entries(tabs).filter(([id]) => !absent.includes(id)));
  }

  protected override view(subject: Subject): ReturnType<typeof heroSheetView> {
    const keeper = keeperOf(this.actor);
    const view = heroSheetView(
      subject,
      keeper.isOwner && !keeper.pack ? storedHeroOf(keeper) : undefined,
      this.#chosen,
    );
    return Object.assign(view, { tabs: this.#tabs(view.arcane.label) });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("click", ({ target }) => {
      if (!this.#chosen || (target as Element).closest('[data-action="chooseChip"], [data-action="close"]')) return;
      this.#chosen = undefined;
      void this.render({ parts: ["header"] });
    });
  }
}

/** A stat block. */
abstract class ProfileSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = { classes: ["fg-sheet--profile"] };

  static override PARTS = {
    header: sheetPart("deadlands/sheets/profile-header", PARTIALS),
    status: sheetPart("deadlands/core/status", PARTIALS),
    profile: sheetPart("deadlands/sheets/profile", PARTIALS),
    notes: sheetPart("deadlands/sheets/profile-notes", PARTIALS),
    side: SIDE,
  };

  protected override readonly view = profileSheetView;

  helpTopic(): string | undefined {
    return DEADLANDS_HELP.actor[this.actor.type];
  }
}

export class CreatureSheet extends ProfileSheet {
  static override DEFAULT_OPTIONS = { position: { left: 224, width: 790, height: 720 } };
}

export class ExtraSheet extends ProfileSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fg-sheet--extra"],
    position: { left: 274, width: 740, height: 590 },
    actions: { openFullSheet: ExtraSheet.#openFullSheet },
  };

  static #openFullSheet(this: ExtraSheet): Promise<void> {
    return this.swapFor(HeroSheet);
  }
}
