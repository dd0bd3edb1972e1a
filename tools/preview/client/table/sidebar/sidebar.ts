import { ApplicationV2 } from "../../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import type { PartialOptions, RenderContext } from "../../applications/api/types.ts";
import { game, ui } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import { unimplemented } from "../../core/strict.ts";
import { find } from "../dom.ts";
import type { AbstractSidebarTab } from "./sidebar-tab.ts";

export const SIDEBAR_TABS = [
  { id: "chat", label: "Chat", icon: "fa-solid fa-comments" },
  { id: "combat", label: "Combat", icon: "fa-solid fa-shield-halved" },
  { id: "scenes", label: "Scenes", icon: "fa-solid fa-map", gmOnly: true },
  { id: "actors", label: "Actors", icon: "fa-solid fa-user" },
  { id: "items", label: "Items", icon: "fa-solid fa-suitcase" },
  { id: "journal", label: "Journal", icon: "fa-solid fa-book-open" },
  { id: "tables", label: "Tables", icon: "fa-solid fa-table-list" },
  { id: "macros", label: "Macros", icon: "fa-solid fa-code" },
  { id: "compendium", label: "Compendia", icon: "fa-solid fa-book-atlas" },
  { id: "settings", label: "Settings", icon: "fa-solid fa-gears" },
];

const tabApp = (id: string): AbstractSidebarTab => ui[id] as AbstractSidebarTab;

/** The strip of tabs and the column that shows one of them. Evidence: types applications/sidebar/sidebar.d.mts. */
export class Sidebar extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: PartialOptions = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { openTab: Sidebar.#onOpenTab, toggleState: () => ui.sidebar.toggleExpanded() },
  };

  static override PARTS = { tabs: { template: "templates/sidebar/sidebar.hbs" } };

  expanded = true;
  readonly popouts = {};
  readonly #tabs = SIDEBAR_TABS.filter((tab) => !tab.gmOnly || game.user.isGM);

  override async _prepareContext(): Promise<RenderContext> {
    return { tabs: this.#tabs };
  }

  /** The tabs live inside this element, so a later render goes to them and leaves the frame alone. */
  override _replaceHTML(result: unknown, content: HTMLElement, options: { isFirstRender?: boolean }): void {
    if (options.isFirstRender) super._replaceHTML(result, content, options);
  }

  override async _onRender(): Promise<void> {
    const outcomes = await Promise.allSettled(this.#tabs.map(({ id }) => tabApp(id).render({ force: true })));
    for (const outcome of outcomes) if (outcome.status === "rejected") Hooks.onError("A sidebar tab", outcome.reason);
    this.changeTab(this.tabGroups.primary ?? "chat", "primary");
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    find(this.element, "#sidebar-content").hidden = !expanded;
    find(this.element, '[data-action="toggleState"]').ariaExpanded = String(expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  override changeTab(tab: string, _group: string): void {
    if (!this.#tabs.some(({ id }) => id === tab)) unimplemented(`The sidebar tab "${tab}"`);
    const previous = this.tabGroups.primary;
    this.tabGroups.primary = tab;
    for (const { id, label } of this.#tabs) {
      this.#button(id).ariaSelected = String(id === tab);
      const panel = find(this.element, `#${id}`);
      Object.assign(panel, { role: "tabpanel", ariaLabel: label });
      panel.classList.toggle("active", id === tab);
    }
    this.#button(tab).classList.remove("unread");
    if (previous === tab) return;
    if (previous) tabApp(previous)._onDeactivate();
    tabApp(tab)._onActivate();
    Hooks.callAll("changeSidebarTab", tabApp(tab));
  }

  markUnread(tab: string): void {
    if (!this.expanded || this.tabGroups.primary !== tab) this.#button(tab).classList.add("unread");
  }

  #button(tab: string): HTMLElement {
    return find(this.element, `#sidebar-tabs [data-tab="${tab}"]`);
  }

  static #onOpenTab(this: Sidebar, _event: MouseEvent, target: HTMLElement): void {
    this.changeTab(target.dataset.tab ?? "", "primary");
    this.expand();
  }
}
