import { CONST } from "../../../common/constants.ts";
import type { PartialOptions, RenderContext, RenderOptions } from "../../applications/api/types.ts";
import type { ContextMenuEntry } from "../../applications/ux/context-menu.ts";
import { CONFIG } from "../../core/config.ts";
import { canvas, game } from "../../core/game.ts";
import type { Combat, Combatant } from "../../documents/index.ts";
import { nearest } from "../dom.ts";
import { attempt, warn } from "../reactions.ts";
import { combatantMenu, encounterMenu } from "./combat-menus.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";
import { describeTurn, type TurnContext } from "./turn-context.ts";

/** Evidence: types (v14) applications/sidebar/tabs/combat-tracker.d.mts; Draw Steel's and uts's subclasses. */
export class CombatTracker extends HandlebarsSidebarTab {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: PartialOptions = {
    actions: {
      activateCombatant: CombatTracker.#delegate("_onCombatantMouseDown"),
      createCombat: CombatTracker.#delegate("_onCombatCreate"),
      cycleCombat: CombatTracker.#delegate("_onCombatCycle"),
      panToCombatant: CombatTracker.#delegate("_onCombatantControl"),
      rollInitiative: CombatTracker.#delegate("_onCombatantControl"),
      toggleDefeated: CombatTracker.#delegate("_onCombatantControl"),
      toggleHidden: CombatTracker.#delegate("_onCombatantControl"),
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  static #delegate(
    method: "_onCombatantMouseDown" | "_onCombatCreate" | "_onCombatCycle" | "_onCombatantControl",
  ): (this: CombatTracker, event: MouseEvent, target: HTMLElement) => void {
    return function (event, target): void {
      void attempt(() => this[method](event, target));
    };
  }

  #chosen: Combat | null = null;
  #shownTurn = "";

  get combats(): Combat[] {
    return game.combats.filter((combat) => !combat.scene || combat.scene === canvas.scene);
  }

  /** The encounter that was asked for, or else the active one. */
  get viewed(): Combat | null {
    const { combats } = this;
    return (
      combats.find((combat) => combat === this.#chosen) ?? combats.find((combat) => combat.active) ?? combats[0] ?? null
    );
  }

  set viewed(combat: Combat | null) {
    this.#chosen = combat;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("combat" in options) this.viewed = options.combat as Combat | null;
  }

  override async _preparePartContext(
    partId: string,
    context: RenderContext,
    options: RenderOptions,
  ): Promise<RenderContext> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: RenderContext, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      combats: this.combats.map((each, index) => ({ id: each.id, label: index + 1, active: each === combat })),
      currentIndex: this.combats.indexOf(combat as Combat) + 1,
      control: Boolean(combat?.started && combat.combatant?.isOwner),
    });
  }

  async _prepareTrackerContext(context: RenderContext, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: TurnContext[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    const hasDecimals = turns.some((turn) => turn.hasDecimals);
    for (const turn of turns) {
      if (typeof turn.initiative === "number")
        turn.initiative = turn.initiative.toFixed(hasDecimals ? CONFIG.Combat.initiative.decimals : 0);
    }
    Object.assign(context, { turns, hasDecimals });
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<TurnContext> {
    return describeTurn(combatant, index === combat.turn, await this._getCombatantThumbnail(combatant));
  }

  async _getCombatantThumbnail(combatant: Combatant): Promise<string> {
    return combatant.img || CONST.DEFAULT_TOKEN;
  }

  override async _onFirstRender(_context: RenderContext, _options: RenderOptions): Promise<void> {
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: "getCombatantContextOptions" });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", {
      hookName: "getCombatContextOptions",
      eventName: "click",
    });
  }

  /** Evidence: several projects' notes of live tests on v14, where an update to another encounter throws. */
  override async _onRender(_context: RenderContext, { renderContext, renderData }: RenderOptions): Promise<void> {
    const updates = renderContext === "updateCombat" && Array.isArray(renderData) ? renderData : undefined;
    if (this.viewed && updates?.every(({ _id }) => _id !== this.viewed?.id))
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
    const turn = `${this.viewed?.round}.${this.viewed?.turn}`;
    if (turn !== this.#shownTurn) this.scrollToTurn();
    this.#shownTurn = turn;
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => {
      if ((event.target as Element).matches(".initiative-input")) void attempt(() => this._onUpdateInitiative(event));
    });
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    return combatantMenu((row) => this.#combatantAt(row));
  }

  _getCombatContextOptions(): ContextMenuEntry[] {
    return encounterMenu(() => this.viewed);
  }

  /** A `.combat-control` calls the method of the encounter that its action names. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const method: unknown = this.viewed && Reflect.get(this.viewed, target.dataset.action ?? "");
    if (event.button !== 0 || !target.matches(".combat-control") || typeof method !== "function") return;
    target.toggleAttribute("disabled", true);
    await attempt(() => method.call(this.viewed));
    target.toggleAttribute("disabled", false);
  }

  async _onCombatCreate(_event: MouseEvent, _target: HTMLElement): Promise<void> {
    const combat = (await CONFIG.Combat.documentClass.create({})) as Combat | undefined;
    await combat?.activate();
  }

  async _onCombatCycle(_event: MouseEvent, target: HTMLElement): Promise<void> {
    this.viewed = null;
    await game.combats.get(target.dataset.combatId)?.activate();
  }

  _onCombatantControl(_event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    const { action } = target.dataset;
    if (!combatant) return undefined;
    if (action === "rollInitiative") return this._onRollInitiative(combatant);
    if (action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    return action === "toggleHidden" ? this._onToggleHidden(combatant) : this._onPanToCombatant(combatant);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    if (!combatant || (event.target as Element).closest("input, button")) return undefined;
    if (event.detail < 2) return canvas.tokens.get(combatant.tokenId)?.control();
    return combatant.actor?.visible && combatant.actor.sheet?.render({ force: true });
  }

  _onPanToCombatant(combatant: Combatant): void {
    const token = canvas.tokens.get(combatant.tokenId);
    if (token?.isVisible) canvas.pan(token.center);
    else warn(`${combatant.name} is not in sight.`);
  }

  _onRollInitiative(combatant: Combatant): unknown {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "", {
      overlay: true,
      active: defeated,
    });
  }

  async _onUpdateInitiative(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const combatant = this.#combatantAt(input);
    const typed = input.value.replace(/\s/g, "");
    const value = Number(typed.replace(/^=/, "")) + (/^[+-]/.test(typed) ? (combatant?.initiative ?? 0) : 0);
    if (Number.isFinite(value)) await combatant?.update({ initiative: typed ? value : null });
    else warn(`"${input.value}" is not a number.`);
    await this.render();
  }

  scrollToTurn(): void {
    this.element?.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  #combatantAt(target: HTMLElement): Combatant | undefined {
    return this.viewed?.combatants.get(nearest(target, "combatant-id"));
  }
}
