import type { Data } from "../../common/utils/index.ts";
import { refreshEffects } from "../documents/effect-registry.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

/** The world's clock, in seconds, kept in a world setting. Evidence: types client/helpers/time.d.mts. */
export class GameTime {
  #seconds: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (value, options, userId) => {
        const delta = Number(value) - this.#seconds;
        this.#seconds = Number(value);
        Hooks.callAll("updateWorldTime", value, delta, options, userId);
        void refreshEffects("updateWorldTime");
      },
    });
    this.#seconds = Number(game.settings.get("core", "time"));
  }

  get worldTime(): number {
    return this.#seconds;
  }

  get serverTime(): number {
    return Date.now();
  }

  advance(delta: number, options?: Data): Promise<number> {
    return this.set(this.#seconds + delta, options);
  }

  async set(time: number, options?: Data): Promise<number> {
    if (!Number.isFinite(time)) throw new Error("The world time must be a number of seconds.");
    return Number(await game.settings.set("core", "time", time, options));
  }
}
