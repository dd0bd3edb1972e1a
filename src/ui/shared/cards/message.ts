import { type CardMessage, isCardMessage, isReadable } from "../../../foundry/shared/cards.ts";
import { guiseOn, shownName } from "../../../foundry/shared/guise.ts";
import { isKept } from "../../../foundry/shared/log-keeper.ts";
import { t } from "../../../foundry/shared/text.ts";
import { inform } from "../notices.ts";
import type { CardFace } from "./draw.ts";
import { keepCardsCurrent, mount } from "./mounted.ts";

/** Gives the name by which this user may know each character on a card. */
export function namesOn({ system, speaker }: CardMessage): (actor: string) => string {
  return (actor) => {
    const guise = guiseOn(system.cast, actor);
    if (guise) return shownName(guise);
    // Format 1 kept only the speaker's name.
    return (actor === system.actor && speaker.alias) || t("Card.someone");
  };
}

/** Whether a card stands right under the one that opened it, or under another that it opened. */
function continuesStory({ id, system: { follows } }: CardMessage): boolean {
  if (!follows) return false;
  const log = game.messages.contents;
  const above = log[log.findLastIndex((message) => message.id === id) - 1];
  return above?.id === follows || (isCardMessage(above) && above.system.follows === follows);
}

let face: CardFace;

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
    if (!isKept(this, options)) return (await super._preDelete(options, user)) ?? undefined;
    tellOfKept();
    return false;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (!content || !isCardMessage(this)) return html;
    const joins = face.looks[this.type]?.joins;
    html.classList.add("fear-and-grit", "fg-message");
    html.classList.toggle("fg-message--member", this.system.group !== "");
    if (joins && (joins !== "follows" || continuesStory(this))) html.classList.add(`fg-message--${joins}`);
    const sender = html.querySelector(".message-sender");
    // What is stored of a hidden speaker is what the players may read.
    if (sender && this.system.actor && isReadable(this)) sender.textContent = namesOn(this)(this.system.actor);
    const root = html.ownerDocument.createElement("div");
    await mount(face, this, root);
    content.replaceChildren(root);
    return html;
  }
}

export function registerChat(ofGame: CardFace): void {
  face = ofGame;
  CONFIG.ChatMessage.documentClass = FearAndGritMessage;
  keepCardsCurrent();
}
