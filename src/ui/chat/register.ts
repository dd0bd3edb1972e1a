import { type CardMessage, isCardMessage, isGathering, isReadable } from "../../foundry/shared/cards.ts";
import { isKept } from "../../foundry/shared/log-keeper.ts";
import { t } from "../../foundry/shared/text.ts";
import { inform } from "../notices.ts";
import { keepCardsCurrent, mount } from "./mounted.ts";
import { namesOn } from "./names.ts";

/**
 * Whether a wound stands right under the card that opened it, or under another of that card's. It then loses its
 * header, which no other card can: only a wound's names its character again.
 */
function continuesStory({ id, type, system: { follows } }: CardMessage): boolean {
  if (!follows || String(type) !== "wound") return false;
  const log = game.messages.contents;
  const above = log[log.findLastIndex((message) => message.id === id) - 1];
  return above?.id === follows || (isCardMessage(above) && above.system.follows === follows);
}

/** Once for a whole cleared log. */
const tellOfKept = foundry.utils.debounce(() => inform(t(game.user.isGM ? "Card.keptForMarshal" : "Card.kept")), 200);

/** Foundry does not draw a message's `system` data, so our cards replace the content that it has drawn. */
class FearAndGritMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Clearing the log may ask the server to delete all, whatever each message has answered, so they are named. */
  static override deleteDocuments(
    ids: readonly string[] = [],
    operation: ChatMessage.Database.DeleteDocumentsOperation = {},
  ): Promise<ChatMessage.Implementation[]> {
    const { deleteAll, ...rest } = operation;
    return super.deleteDocuments(deleteAll ? game.messages.map(({ id }) => id) : ids, rest);
  }

  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (!(await isKept(this, options))) return (await super._preDelete(options, user)) ?? undefined;
    tellOfKept();
    return false;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (!content || !isCardMessage(this)) return html;
    html.classList.add("fear-and-grit", "fg-message");
    html.classList.toggle("fg-message--member", this.system.group !== "");
    html.classList.toggle("fg-message--foot", isGathering(this));
    html.classList.toggle("fg-message--attack", String(this.type) === "attack");
    html.classList.toggle("fg-message--follows", continuesStory(this));
    const sender = html.querySelector(".message-sender");
    // What is stored of a hidden speaker is what the players may read.
    if (sender && this.system.actor && isReadable(this)) sender.textContent = namesOn(this)(this.system.actor);
    const root = html.ownerDocument.createElement("div");
    await mount(root, this);
    content.replaceChildren(root);
    return html;
  }
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = FearAndGritMessage;
  keepCardsCurrent();
}
