import Handlebars from "handlebars";
import type { PartialOptions, RenderContext, RenderOptions } from "../../applications/api/types.ts";
import type { ContextMenuEntry } from "../../applications/ux/context-menu.ts";
import { CONFIG } from "../../core/config.ts";
import { game, ui } from "../../core/game.ts";
import { Hooks } from "../../core/hooks.ts";
import type { ChatMessage } from "../../documents/index.ts";
import { find, nearest } from "../dom.ts";
import { confirmed, menuEntry } from "../menus.ts";
import { attempt, warn } from "../reactions.ts";
import { HandlebarsSidebarTab } from "../sidebar/sidebar-tab.ts";
import { CommandError, runCommand, type Speaker } from "./commands.ts";
import { BATCH_SIZE, MessageList } from "./message-list.ts";
import { currentMode, modeChoices, modeKey } from "./modes.ts";
import { ChatNotifications } from "./notifications.ts";

const messageAt = (target: HTMLElement): ChatMessage | undefined => game.messages.get(nearest(target, "message-id"));

/** Evidence: types applications/sidebar/tabs/chat.d.mts. */
export class ChatLog extends HandlebarsSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: PartialOptions = {
    actions: {
      deleteMessage: (_event, target) => attempt(() => messageAt(target)?.delete()),
      expandRoll: (_event, target) => target.classList.toggle("expanded"),
      flush: () => attempt(ChatLog.#flush),
      jumpToBottom: () => ui.chat.scrollBottom(),
    },
  };

  static override PARTS = {
    log: { template: "templates/sidebar/tabs/chat/log.hbs" },
    input: { template: "templates/sidebar/tabs/chat/input.hbs" },
  };

  #list: MessageList | undefined;
  readonly #notifications = new ChatNotifications();
  #lastSent = "";

  get collection(): typeof game.messages {
    return game.messages;
  }

  get isAtBottom(): boolean {
    return this.#list?.isAtBottom ?? true;
  }

  /** Later renders keep the log and the input, so `ui.chat.render()` redraws no message. */
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender) options.parts = options.parts?.filter((part) => part !== "log" && part !== "input");
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const modeLabel = modeKey() === "rollMode" ? "Roll mode" : "Message mode";
    return { ...(await super._prepareContext(options)), modes: modeChoices(), modeLabel };
  }

  override async _onFirstRender(): Promise<void> {
    const input = find<HTMLTextAreaElement>(this.element, "#chat-message");
    input.addEventListener("keydown", (event) => this.#onKeyDown(event, input));
    const mode = find<HTMLSelectElement>(this.element, ".chat-mode");
    mode.addEventListener("change", () => game.settings.set("core", modeKey(), mode.value));
    this._updateMode();
    this._createContextMenu(this._getEntryContextOptions, ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
    });
    this.#list = new MessageList(find(this.element, ".chat-scroll"), () => {
      find(this.element, ".jump-to-bottom").hidden = this.isAtBottom;
    });
    for (const hook of ["changeSidebarTab", "collapseSidebar"])
      Hooks.on(hook, () => this._shouldShowNotifications() || this.#notifications.clear());
    await this.renderBatch(BATCH_SIZE);
  }

  _shouldShowNotifications(): boolean {
    return !(this.active && ui.sidebar.expanded);
  }

  _updateMode(): void {
    if (this.element) find<HTMLSelectElement>(this.element, ".chat-mode").value = currentMode();
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const canReveal = (row: HTMLElement): unknown => {
      const message = messageAt(row);
      return message?.whisper.length && message.isContentVisible && (game.user.isGM || message.isAuthor);
    };
    return [
      menuEntry("Reveal to everyone", "fa-eye", canReveal, (row) =>
        messageAt(row)?.update({ whisper: [], blind: false }),
      ),
      menuEntry(
        "Delete",
        "fa-trash",
        (row) => messageAt(row)?.canUserModify(game.user, "delete"),
        (row) => messageAt(row)?.delete(),
      ),
    ];
  }

  #onKeyDown(event: KeyboardEvent, input: HTMLTextAreaElement): void {
    if (event.key === "ArrowUp" && !input.value) input.value = this.#lastSent;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = input.value;
    this.#lastSent = typed;
    input.value = "";
    void attempt(async () => {
      try {
        await this.processMessage(typed);
      } catch (error) {
        input.value ||= typed;
        if (!(error instanceof CommandError)) throw error;
        warn(error.message);
      }
    });
  }

  async processMessage(message: string, options: { speaker?: Speaker } = {}): Promise<ChatMessage | undefined> {
    const typed = message.trim();
    if (!typed) return undefined;
    const chatData = { user: game.user.id, speaker: options.speaker ?? CONFIG.ChatMessage.documentClass.getSpeaker() };
    return Hooks.call("chatMessage", this, typed, chatData) ? runCommand(typed, chatData.speaker) : undefined;
  }

  async postOne(message: ChatMessage): Promise<void> {
    if (!message.visible || !this.#list) return;
    if (message.isAuthor) this.#list.scrollBottom();
    this.notify(message);
    if (this._shouldShowNotifications()) void this.#notifications.post(message);
    await this.#list.sync(message.id);
  }

  async updateMessage(message: ChatMessage, { notify = false }: { notify?: boolean } = {}): Promise<void> {
    if (notify) this.notify(message);
    void this.#notifications.update(message);
    await this.#list?.sync(message.id);
  }

  async deleteMessage(messageId: string): Promise<void> {
    this.#notifications.remove(messageId);
    await this.#list?.sync(messageId);
    if (this.#list?.isEmpty) await this.renderBatch(BATCH_SIZE);
  }

  async renderBatch(size: number): Promise<void> {
    await this.#list?.showOlder(size);
  }

  notify(message: ChatMessage): void {
    if (message.visible) ui.sidebar.markUnread(this.tabName);
  }

  async scrollBottom(): Promise<void> {
    this.#list?.scrollBottom();
  }

  updateTimestamps(): void {
    for (const time of this.element?.querySelectorAll<HTMLElement>(".message-timestamp") ?? []) {
      const message = messageAt(time);
      if (message) time.textContent = String(Handlebars.helpers.timeSince?.(message.timestamp));
    }
  }

  static async #flush(): Promise<void> {
    if (!(await confirmed("Clear the chat log", "Delete every message, for everyone?"))) return;
    await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
  }
}
