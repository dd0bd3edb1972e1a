import { type CardMessage, cardOf, isReadable } from "../../../foundry/shared/cards.ts";
import { withDeadline } from "../../../foundry/shared/deadlines.ts";
import { hosted } from "../../../foundry/shared/host.ts";
import { actOn } from "../../../foundry/shared/sender.ts";
import { isOtherGame, systemPath } from "../../../foundry/shared/system.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { choicesFor } from "../../../table/play.ts";
import { mayDismiss } from "../../../table/unfinished.ts";
import { attempt, isRepeatClick, whileBusy } from "../notices.ts";
import { namesOn, portraitsOn } from "./cast.ts";
import { FOLDED_TEMPLATE, foldedLine } from "./folded-line.ts";
import { FRAME_PARTIALS, FRAME_TEMPLATE, type Frame, NOTICE_TEMPLATE } from "./frame.ts";
import type { CardLook, Click, TemplateData } from "./view.ts";

/** How the game that the world plays draws its cards and answers their buttons. */
export interface CardFace {
  looks: Record<string, Pick<CardLook<never, never, never>, "joins">>;
  /** The paths under `templates/` of the partials that its cards use. */
  partials: string[];
  /** Undefined for a damaged card. With no reader, it is what a player who owns nothing would see. */
  frameOf(message: CardMessage, reader?: User.Implementation): Frame | undefined;
  clickOn(message: CardMessage, click: Click): Promise<unknown>;
}

export interface Drawing {
  html: string;
  /** The line that it folds to, if it may fold. */
  folded?: string;
  watches: string[];
  /** The time on the game's clock from which it may be out of date. */
  deadline: number;
}

const UNCHANGING = { watches: [], deadline: Number.POSITIVE_INFINITY };

let partialsLoaded: Promise<unknown> | undefined;

async function render({ partials }: CardFace, template: string, data: TemplateData): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const url = (path: string): string => systemPath(`templates/${path}`);
  partialsLoaded ??= loadTemplates([...FRAME_PARTIALS, ...partials].map(url));
  await partialsLoaded;
  return renderTemplate(url(template), data);
}

function drawFolded(face: CardFace, message: CardMessage, frame: Frame): Promise<string> {
  const [nameOf, portraitOf] = [namesOn(message, game.user), portraitsOn(message, game.user)];
  return render(face, FOLDED_TEMPLATE, foldedLine(frame, { actor: message.system.actor, nameOf, portraitOf }));
}

export async function draw(face: CardFace, message: CardMessage): Promise<Drawing> {
  const notice = async (key: string, dismiss = false): Promise<Drawing> => ({
    html: await render(face, NOTICE_TEMPLATE, { text: t(key), dismiss }),
    ...UNCHANGING,
  });
  if (isOtherGame(message.type)) return notice("Refusal.otherGame");
  const { table } = hosted();
  const card = cardOf(message);
  const rollsBlind = card.blind && message.isAuthor && choicesFor(table, card, game.user.id).length > 0;
  if (!isReadable(message) && !rollsBlind) return notice("Card.private");
  try {
    const { result: frame, deadline } = withDeadline(() => face.frameOf(message, game.user));
    if (frame) {
      const body = await render(face, frame.template, frame.body);
      const html = await render(face, FRAME_TEMPLATE, { ...frame, body });
      const folded = frame.staysOpen ? undefined : await drawFolded(face, message, frame);
      return { html, folded, watches: frame.watches ?? [], deadline };
    }
  } catch (error) {
    // The schema covers a card's state, but its author can edit the rest too, and that must not stop the chat log.
    console.warn(error);
  }
  return notice("Card.unreadable", game.user.isGM && mayDismiss(table, card));
}

async function answer(face: CardFace, message: CardMessage, root: HTMLElement, button: HTMLElement): Promise<void> {
  const data = button.dataset;
  const click: Click = {
    input: { action: data.fgAction ?? "", as: data.fgAs, value: data.fgValue },
    field: (name) => root.querySelector<HTMLInputElement>(`[data-fg-field="${name}"]`)?.value,
    press: async (input) => orThrow(await actOn(message, input)),
  };
  await whileBusy(root, () => attempt(() => face.clickOn(message, click), button));
}

/** Listens on the card's root, which stays while its contents are drawn again. */
export function listenForClicks(face: CardFace, message: CardMessage, root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-fg-action]");
    if (button && !isRepeatClick(event) && root.ariaBusy !== "true") void answer(face, message, root, button);
  });
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // A held key would press whatever button takes this one's place.
    if (event.repeat && target.matches("button") && event.key !== "Tab") event.preventDefault();
    else if (event.key === "Enter" && target.matches("input")) target.parentElement?.querySelector("button")?.click();
  });
}
