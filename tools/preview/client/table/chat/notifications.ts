import type { ChatMessage } from "../../documents/index.ts";
import { find } from "../dom.ts";
import { draw } from "./message-list.ts";

/** Evidence: types applications/sidebar/tabs/chat.d.mts (NOTIFY_DURATION); foundryvtt#13257 for the fade. */
const NOTIFY_DURATION = 5000;
const FADE_IN = 250;

/** The messages that float beside the sidebar while the chat log is out of sight. */
export class ChatNotifications {
  readonly #shown = new Map<string, { row?: HTMLElement; since: number }>();

  async post(message: ChatMessage): Promise<void> {
    const entry: { row?: HTMLElement; since: number } = { since: Number.POSITIVE_INFINITY };
    this.#shown.set(message.id, entry);
    const row = await draw(message);
    if (!this.#shown.has(message.id)) return;
    Object.assign(entry, { row, since: Date.now() });
    find(document, "#chat-notifications").append(row);
    setTimeout(() => this.remove(message.id), NOTIFY_DURATION);
  }

  /** It does not restart the five seconds. One that is updated as it fades in stays invisible: foundryvtt#13257. */
  async update(message: ChatMessage): Promise<void> {
    const entry = this.#shown.get(message.id);
    if (!entry) return;
    const isInvisible = Date.now() < entry.since + FADE_IN || entry.row?.style.opacity === "0";
    const row = await draw(message);
    if (isInvisible) row.style.opacity = "0";
    entry.row?.replaceWith(row);
    if (row.isConnected) entry.row = row;
  }

  remove(id: string): void {
    this.#shown.get(id)?.row?.remove();
    this.#shown.delete(id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
