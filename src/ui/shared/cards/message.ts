import { isScratch } from "../../../foundry/self-check/scratch.ts";
import { type CardMessage, isCardMessage, isReadable, messageAt } from "../../../foundry/shared/cards.ts";
import { isKept } from "../../../foundry/shared/log-keeper.ts";
import { isOtherGame } from "../../../foundry/shared/system.ts";
import { t } from "../../../foundry/shared/text.ts";
import { inform } from "../notices.ts";
import { hearCreation, hearUpdate } from "./arrivals.ts";
import { showWaitingCards } from "./attention.ts";
import { namesOn } from "./cast.ts";
import type { CardFace } from "./draw.ts";
import { keepCardsCurrent, mount } from "./mounted.ts";
import { replaceSummary, withSummary } from "./summary.ts";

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

/** Foundry does not draw a message's `system` data, so a card takes the place of its summary. */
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
    if (!isScratch(this)) tellOfKept();
    return false;
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isCardMessage(this) && !isOtherGame(this.type)) this.updateSource({ content: withSummary(face, this) });
    return undefined;
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const tellsMore = ["steps", "news", "cast", "voided"].some((key) =>
      foundry.utils.hasProperty(changed, `system.${key}`),
    );
    const next = tellsMore && isCardMessage(this) && !isOtherGame(this.type) && this.clone(changed, { keepId: true });
    if (isCardMessage(next)) changed.content = withSummary(face, next);
    return undefined;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    if (isCardMessage(this)) hearCreation(this);
    super._onCreate(data, options, userId);
  }

  /** This is where Foundry draws a message again, which waits for its dice to land and its notification to fade in. */
  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const carryOn = (): void => super._onUpdate(changed, options, userId);
    const held = isCardMessage(this) ? hearUpdate(this, changed) : undefined;
    if (held) void held.then(() => messageAt(this.id ?? "") && carryOn());
    else carryOn();
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (!content || !isCardMessage(this)) return html;
    // We hide a card ourselves while its dice roll, so that dice which never land cannot hide it for good.
    html.classList.remove("dsn-hide");
    const joins = face.looks[this.type]?.joins;
    html.classList.add("fear-and-grit", "fg-message");
    html.classList.toggle("fg-message--member", this.system.group !== "");
    if (joins && (joins !== "follows" || continuesStory(this))) html.classList.add(`fg-message--${joins}`);
    const sender = html.querySelector(".message-sender");
    // What is stored of a hidden speaker is what the players may read.
    if (sender && this.system.actor && isReadable(this))
      sender.textContent = namesOn(this, game.user)(this.system.actor);
    const root = html.ownerDocument.createElement("div");
    root.className = "fg-mount";
    await mount(face, this, root);
    replaceSummary(this, content, root);
    return html;
  }
}

export function registerChat(ofGame: CardFace): void {
  face = ofGame;
  CONFIG.ChatMessage.documentClass = FearAndGritMessage;
  keepCardsCurrent();
  showWaitingCards();
}
