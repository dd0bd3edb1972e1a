import { type CardMessage, cardOf, isReadable } from "../../foundry/shared/cards.ts";
import { whenHosted } from "../../foundry/shared/host.ts";
import { isOtherGame, systemPath } from "../../foundry/shared/system.ts";
import { t } from "../../foundry/shared/text.ts";
import { choicesFor } from "../../table/play.ts";
import { mayDismiss } from "../../table/unfinished.ts";
import { cardFace } from "./face.ts";

const PARTIALS = ["check", "die", "sum", "chips", "deed", "damage", "table-row", "dismiss"];

let partialsLoaded: Promise<unknown> | undefined;

async function render(name: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const path = (file: string): string => systemPath(`templates/chat/${file}.hbs`);
  partialsLoaded ??= loadTemplates(Object.fromEntries(PARTIALS.map((file) => [`fg-chat-${file}`, path(file)])));
  await Promise.all([partialsLoaded, loadTemplates([systemPath("templates/partials/playing-card.hbs")])]);
  return renderTemplate(path(name), { ...context });
}

export interface Drawing {
  html: string;
  watches: string[];
}

export async function draw(message: CardMessage): Promise<Drawing> {
  if (isOtherGame(message.type)) return { html: await render("notice", { text: t("Refusal.otherGame") }), watches: [] };
  const { table } = await whenHosted();
  const card = cardOf(message);
  const rollsBlind = card.blind && message.isAuthor && choicesFor(table, card, game.user.id).length > 0;
  if (!isReadable(message) && !rollsBlind)
    return { html: await render("notice", { text: t("Card.private") }), watches: [] };
  try {
    const { template, body, context, watches } = await (await cardFace).frameOf(message);
    return { html: await render("card", { ...context, body: await render(template, body) }), watches };
  } catch (error) {
    // Its author can edit a card into any shape, and one bad card must not stop the chat log.
    console.warn(error);
    return {
      html: await render("notice", { text: t("Card.unreadable"), dismiss: game.user.isGM && mayDismiss(table, card) }),
      watches: [],
    };
  }
}
