import { RefusedError, t } from "../../foundry/shared/text.ts";
import { inform, isRepeatClick } from "../shared/notices.ts";
import { LiveWindow, part } from "../shared/windows.ts";
import { guarded } from "./guard.ts";
import { runSelfCheck } from "./run.ts";
import type { Result } from "./runner.ts";

// The macro API fetches this through this file too, so that the whole self-check is one script.
export { runSelfCheck };

/** Runs the self-check, shows each result as it comes, and offers the report. */
export class SelfCheckWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: "fg-self-check",
    classes: ["fg-dialog", "fg-self-check"],
    window: { title: "FG.SelfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560, height: 640 },
    actions: { copy: SelfCheckWindow.#onCopy, again: SelfCheckWindow.#onAgain },
  };

  static override PARTS = { check: part("shared/self-check") };

  static #shared: SelfCheckWindow | undefined;

  static async open(): Promise<void> {
    SelfCheckWindow.#shared ??= new SelfCheckWindow();
    await SelfCheckWindow.#shared.#run();
  }

  #isRunning = false;
  #results: readonly Result[] = [];
  #total = 0;
  #report = "";
  #refusal = "";

  /** Closing the window does not stop a run, and opening it again shows how far that has come. */
  async #run(): Promise<void> {
    if (this.#isRunning) return void (await this.render({ force: true }));
    this.#isRunning = true;
    this.#results = [];
    this.#report = "";
    this.#refusal = "";
    try {
      await this.render({ force: true });
      const { report } = await guarded(() => runSelfCheck((results, total) => this.#show(results, total)));
      this.#report = report;
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      this.#refusal = error.message;
    } finally {
      this.#isRunning = false;
      await this.render({ force: true });
    }
  }

  #show(results: readonly Result[], total: number): void {
    this.#results = results;
    this.#total = total;
    void this.render();
  }

  protected override view(): object {
    const [done, total] = [this.#results.length, this.#total];
    const failures = this.#results.filter(({ cause }) => cause !== undefined);
    const failed = failures.length;
    const ending = failed > 0 ? "failed" : "passed";
    const standing = total > 0 ? t(`SelfCheck.${this.#report ? ending : "running"}`, { done, failed, total }) : "";
    return {
      status: this.#refusal || standing,
      tone: this.#refusal ? "failed" : this.#report ? ending : "running",
      progress: this.#isRunning && { done, total },
      results: [...failures, ...this.#results.filter(({ cause }) => cause === undefined)],
      report: this.#report,
    };
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    // Should the browser have refused, the report is ready to be copied by hand.
    this.element.querySelector("textarea")?.select();
    inform(t("SelfCheck.copied"));
  }

  static async #onAgain(this: SelfCheckWindow, event: PointerEvent): Promise<void> {
    if (!isRepeatClick(event)) await this.#run();
  }
}
