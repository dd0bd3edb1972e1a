import { SYSTEM_ID, systemPath } from "../../../../foundry/shared/system.ts";
import { t } from "../../../../foundry/shared/text.ts";
import type { Context, LiveWindow, RenderOptions } from "../../live-window.ts";
import { ActorWindow } from "../actor-window.ts";
import { printView } from "./view.ts";

/** A whole page with only the system's own styles, so that nothing of Foundry's reaches the paper. */
async function pageFor(actor: Actor.Implementation): Promise<string> {
  const { escapeHTML } = foundry.utils;
  const body = await foundry.applications.handlebars.renderTemplate(systemPath("templates/print/sheet.hbs"), {
    ...printView(actor),
  });
  const head = `<title>${escapeHTML(actor.name)}</title><link rel="stylesheet" href="${systemPath(`${SYSTEM_ID}.css`)}">`;
  return `<!doctype html><html lang="${game.i18n.lang}"><head>${head}</head><body class="fg-printed">${body}</body></html>`;
}

/** Shows the sheet as it will print. */
export class PrintWindow extends ActorWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["fg-print"],
    window: { icon: "fa-solid fa-print", resizable: true },
    position: { width: 800, height: 690, left: 140, top: 40 },
    actions: { print: PrintWindow.#onPrint },
  };

  static override PARTS = { preview: { template: systemPath("templates/print/window.hbs") } };

  override get title(): string {
    return t("Print.title", { name: this.actor.name });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return Object.assign(await super._prepareContext(options), { page: await pageFor(this.actor) });
  }

  static #onPrint(this: PrintWindow): void {
    this.element.querySelector("iframe")?.contentWindow?.print();
  }
}
