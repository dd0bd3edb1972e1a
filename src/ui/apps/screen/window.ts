import { liveWorld } from "../../../foundry/deadlands/state/world.ts";
import { systemPath } from "../../../foundry/shared/system.ts";
import { attempt, isRepeatClick } from "../../notices.ts";
import { type Context, LiveWindow, type RenderOptions } from "../live-window.ts";
import { calls } from "./calls.ts";
import { evening } from "./evening.ts";
import { fear } from "./fear.ts";
import { type Panel, Selection } from "./panel.ts";
import { posseTable } from "./posse.ts";
import { pot } from "./pot.ts";

const PANELS: Panel[] = [evening, posseTable, fear, pot];
const ACTIONS: Panel["actions"] = Object.assign({}, ...[...PANELS, calls].map(({ actions }) => actions));

/** One window for the evening. The panels say what it shows and does; this routes clicks to them. */
export class MarshalScreen extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-screen",
    classes: ["fg-screen"],
    window: { title: "FG.Screen.title", icon: "fa-solid fa-hat-cowboy", resizable: true },
    position: { width: 900, height: 656, left: 104, top: 64 },
  };

  static override PARTS = Object.fromEntries(
    PANELS.map(({ id }) => [id, { template: systemPath(`templates/apps/screen/${id}.hbs`) }]),
  );

  static override TABS = {
    panel: {
      tabs: PANELS.flatMap(({ id, icon }) => (icon ? { id, icon } : [])),
      initial: posseTable.id,
      labelPrefix: "FG.Screen.tabs",
    },
  };

  static #shared: MarshalScreen | undefined;

  readonly #selection = new Selection();

  static async open(): Promise<void> {
    MarshalScreen.#shared ??= new MarshalScreen();
    await MarshalScreen.#shared.render({ force: true });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const world = liveWorld();
    const drawn = [...PANELS, calls].map(async ({ id, view }) => [id, await view(world, this.#selection)]);
    const views = Object.fromEntries(await Promise.all(drawn));
    return { ...(await super._prepareContext(options)), ...views, tabs: this._prepareTabs("panel") };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("click", (event) => {
      const control = (event.target as Element).closest<HTMLInputElement>("[data-do]");
      if (control && !isRepeatClick(event)) void this.#act(control.dataset.do, control);
    });
    this.element.addEventListener("change", async (event) => {
      const control = event.target as HTMLInputElement;
      const done = await this.#act(control.dataset.set, control);
      // The warning quotes a refused value, and the field goes back to the one that still holds.
      if (!done && control.type === "text") control.value = control.defaultValue;
    });
    this.element.addEventListener("keydown", (event) => {
      const control = event.target as HTMLInputElement;
      if (event.key === "Enter" && !event.repeat) void this.#act(control.dataset.enter, control);
    });
  }

  /** Resolves to false if the rules refused. */
  async #act(name: string | undefined, { dataset, value, checked }: HTMLInputElement): Promise<boolean> {
    const action = name && ACTIONS[name];
    if (!action) return true;
    const { element } = this;
    const find = (field: string): HTMLInputElement | null =>
      element.querySelector(`[name="${field}"]:is(:checked, :not([type=radio]))`);
    const done = await attempt(async () => {
      await action({
        ...{ data: { ...dataset }, value, checked, selection: this.#selection },
        field: (field) => find(field)?.value ?? "",
        clear: (field) => Object.assign(find(field) ?? {}, { value: "" }),
      });
      return true;
    });
    await this.render();
    return done ?? false;
  }
}
