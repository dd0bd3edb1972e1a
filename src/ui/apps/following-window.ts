import { SYSTEM_ID } from "../../foundry/shared/system.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

const DOCUMENTS = ["Actor", "Item", "Token", "Scene", "Region", "RegionBehavior", "ChatMessage", "User"];
const CHANGES = [
  `${SYSTEM_ID}.tableChanged`,
  "updateWorldTime",
  "canvasReady",
  ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
] as "canvasReady"[];

/** One card can write to several documents, and a call has a card for each hero. */
const GATHER_MS = 40;

/** A window that follows the game, and leaves alone any part that would be drawn just as it is. */
export class FollowingWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: typeof ApplicationV2.DEFAULT_OPTIONS = { classes: [SYSTEM_ID, "fg-app"] };

  #due = false;

  readonly #changed = (): void => {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      void this.render();
    }, GATHER_MS);
  };

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of CHANGES) Hooks.on(hook, this.#changed);
    // The game may have moved on while the templates were being fetched.
    this.#changed();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const hook of CHANGES) Hooks.off(hook, this.#changed);
  }

  /** Whether the part on show now matches `next`, and so need not be replaced. */
  protected keepPart(shown: HTMLElement, next: HTMLElement): boolean {
    return shown.isEqualNode(next);
  }

  // Foundry's types declare this method twice, and only `never` satisfies both for the options.
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const fresh: Record<string, HTMLElement> = {};
    for (const [id, next] of Object.entries(result)) {
      const prior = this.parts[id];
      if (!prior || !content.contains(prior) || !this.keepPart(prior, next)) fresh[id] = next;
    }
    super._replaceHTML(fresh, content, options);
  }
}
