import { Semaphore } from "../../../common/utils/index.ts";
import { game } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { ChatMessage } from "../../documents/index.ts";
import { element, find } from "../dom.ts";

export const BATCH_SIZE = 50;
const NEAR_EDGE = 40;

/** One broken card must not take the rest of the log with it. */
export async function draw(message: ChatMessage): Promise<HTMLElement> {
  try {
    const html: unknown = await message.renderHTML();
    if (!(html instanceof HTMLElement)) throw new Error("renderHTML must resolve to an HTMLElement.");
    return html;
  } catch (error) {
    Hooks.onError(`Rendering the chat message ${message.id}`, error);
    return element(
      "li",
      { class: "chat-message message", "data-message-id": message.id },
      "This message could not be shown.",
    );
  }
}

/** The rendered end of the chat log. Changes apply one at a time, in the order asked for. */
export class MessageList {
  isAtBottom = true;
  readonly #scroller: HTMLElement;
  readonly #list: HTMLElement;
  readonly #queue = new Semaphore(1);
  readonly #rows = new Map<string, HTMLElement>();

  constructor(scroller: HTMLElement, onScroll: () => void) {
    this.#scroller = scroller;
    this.#list = find(scroller, ".chat-log");
    let lastTop = 0;
    scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      if (clientHeight === 0) return;
      // Only scrolling up lets go of the bottom; a card that grows does not.
      if (scrollHeight - scrollTop - clientHeight < NEAR_EDGE) this.isAtBottom = true;
      else if (scrollTop < lastTop) this.isAtBottom = false;
      lastTop = scrollTop;
      if (scrollTop < NEAR_EDGE && !this.isAtBottom && this.#queue.active === 0) void this.showOlder(BATCH_SIZE);
      onScroll();
    });
    const observer = new ResizeObserver(() => this.isAtBottom && this.scrollBottom());
    for (const watched of [scroller, this.#list]) observer.observe(watched);
  }

  scrollBottom(): void {
    this.isAtBottom = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  showOlder(count: number): Promise<void> {
    return this.#queue.add(async () => {
      const all = game.messages.contents;
      const first = all.findIndex(({ id }) => this.#rows.has(id));
      const older = all
        .slice(0, first < 0 ? undefined : first)
        .filter((message) => message.visible)
        .slice(-count);
      const rows = await Promise.all(older.map(async (message) => [message.id, await draw(message)] as const));
      const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      for (const [id, row] of rows) this.#rows.set(id, row);
      this.#list.prepend(...rows.map(([, row]) => row));
      this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
      if (this.isAtBottom) this.scrollBottom();
    });
  }

  /** Adds, redraws or removes the row of one message, so that it matches the world. */
  sync(id: string): Promise<void> {
    return this.#queue.add(async () => {
      const message = game.messages.get(id);
      const prior = this.#rows.get(id);
      if (!message?.visible) return this.#remove(id);
      const all = game.messages.contents;
      const index = all.indexOf(message);
      const next = all.slice(index + 1).find((later) => this.#rows.has(later.id));
      const previous = all.slice(0, index).findLast((earlier) => earlier.visible);
      if (!prior && next && previous && !this.#rows.has(previous.id)) return;
      const row = await draw(message);
      this.#rows.set(id, row);
      if (prior) prior.replaceWith(row);
      else this.#list.insertBefore(row, this.#rows.get(next?.id ?? "") ?? null);
      if (!this.isAtBottom) return;
      for (const oldest of [...this.#list.children].slice(0, -2 * BATCH_SIZE))
        this.#remove(oldest.getAttribute("data-message-id") ?? "");
      this.scrollBottom();
    });
  }

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  #remove(id: string): void {
    this.#rows.get(id)?.remove();
    this.#rows.delete(id);
  }
}
