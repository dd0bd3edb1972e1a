import { t } from "../../../../foundry/shared/text.ts";
import type { LiveWindow } from "../../live-window.ts";
import type { Desk, Page, PageAction } from "../page.ts";
import { PagedWindow, pagedParts } from "../paged-window.ts";
import { OVERRIDE } from "./offers.ts";
import { PAGES } from "./pages.ts";

const ACTIONS: Record<string, PageAction> = {
  turn: ({ notes }, { data }) => notes.set("page", data.page ?? ""),
  override: ({ notes }, { checked }) => (checked ? notes.set(OVERRIDE, "") : notes.delete(OVERRIDE)),
};

/** The price of everything that Bounty can buy for one hero, and what it has bought. */
export class AdvancementWindow extends PagedWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-advancement"],
    window: { icon: "fa-solid fa-coins" },
  };

  static override PARTS = pagedParts("advancement");

  protected override readonly folder = "advancement";
  protected override readonly pages = PAGES;
  protected override readonly frameActions = ACTIONS;

  override get title(): string {
    return t("Advance.title", { name: this.actor.name });
  }

  protected override pageId({ notes }: Desk): string | undefined {
    return notes.get("page");
  }

  protected override isWanted(): boolean {
    return true;
  }

  protected override frameView({ papers, notes }: Desk, pages: Page[], current: Page): object {
    const steps = pages.map(({ id }) => ({ id, label: t(`Advance.Tab.${id}`), current: id === current.id }));
    return { steps, bounty: papers.bounty, override: notes.has(OVERRIDE) };
  }
}
