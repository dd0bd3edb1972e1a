import { emit, listen, type Tab } from "./channel.ts";

const ROLL_CALL_WAIT = 3000;

/** Keeps one user's tabs from both writing. The older stands down, and steps up again if the newer goes quiet. */
export class TabElection {
  readonly #tab: Tab = { opened: Date.now(), id: foundry.utils.randomID() };
  readonly #onLead: () => void;
  #leading = false;
  #rollCall: { settled: Promise<void>; answer: () => void } | undefined;

  constructor(onLead: () => void) {
    this.#onLead = onLead;
  }

  start(): void {
    const mine = (sender: string): boolean => sender === game.user.id;
    listen("lead", ({ tab }, sender) => mine(sender) && this.#hear(tab));
    listen("rollCall", (_, sender) => mine(sender) && this.#leading && emit("lead", { tab: this.#tab }));
    listen("leave", (_, sender) => mine(sender) && !this.#leading && this.#takeLead());
    window.addEventListener("pagehide", () => this.#leading && emit("leave", {}));
    this.#takeLead();
  }

  /** Whether this tab should write. One that stood down first makes sure that the other is still there. */
  async leads(): Promise<boolean> {
    if (!this.#leading) await this.#callRoll();
    return this.#leading;
  }

  #callRoll(): Promise<void> {
    if (this.#rollCall) return this.#rollCall.settled;
    const timer = setTimeout(() => this.#takeLead(), ROLL_CALL_WAIT);
    let resolve = (): void => undefined;
    const settled = new Promise<void>((done) => {
      resolve = done;
    });
    const answer = (): void => {
      clearTimeout(timer);
      this.#rollCall = undefined;
      resolve();
    };
    this.#rollCall = { settled, answer };
    emit("rollCall", {});
    return settled;
  }

  #takeLead(): void {
    this.#leading = true;
    emit("lead", { tab: this.#tab });
    this.#onLead();
    this.#rollCall?.answer();
  }

  #hear(other: Tab): void {
    const { opened, id } = this.#tab;
    if (other.opened > opened || (other.opened === opened && other.id > id)) this.#leading = false;
    else if (this.#leading) emit("lead", { tab: this.#tab });
    this.#rollCall?.answer();
  }
}
