import { isGuess, type Notice, type Prose } from "../../import/profile.ts";
import type { Refusal } from "../../rules/shared/refusal.ts";
import { labelOf } from "../deadlands/labels.ts";
import { type Details, refusalText, t } from "../shared/text.ts";

function withLabels(details: Details): Details {
  const { trait, aptitude } = details;
  return {
    ...details,
    ...(trait !== undefined && { trait: t(`Trait.${trait}`) }),
    ...(aptitude !== undefined && { aptitude: labelOf(String(aptitude)) }),
  };
}

export function noticeWords({ say, details }: Notice): string {
  return t(`Import.Notice.${say}`, withLabels(details));
}

/** A notice as a report or the actor's notes have it, where a guess has to say that it is one. */
export function noticeText(notice: Notice): string {
  return isGuess(notice) ? t("Import.guess", { text: noticeWords(notice) }) : noticeWords(notice);
}

/** Why an actor was refused, with the line and the words at fault if it came from a stat block. */
export function reasonText({ refused, details, about }: Refusal): string {
  const reason = refusalText({ refused, details: withLabels(details) });
  const { line, spot = "" } = details;
  const text = line === undefined ? reason : t("Import.atSpot", { line, spot, reason });
  return about === undefined ? text : t("RefusalAbout", { about, text });
}

const PICTURES = "img, image, video, audio, source, iframe, embed, object";
const UNWANTED = "script, style, link, meta, base, template, noscript, svg, math, input, track";
/** Every other attribute goes, since `style`, `background` and their like can fetch from another site. */
const KEPT = ["href", "colspan", "rowspan", "start"];

export function paragraphs(text: string): string {
  const escaped = text.split(/\r?\n\s*\n/).map((part) => foundry.utils.escapeHTML(part).replace(/\r?\n/g, "<br>"));
  return escaped.map((part) => `<p>${part}</p>`).join("");
}

/**
 * Foundry's cleaner decides what markup is safe. It allows pictures, so those are first turned into their
 * addresses, in a parsed document that can neither run nor fetch anything.
 */
function sanitize(html: string): string {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const element of body.querySelectorAll(PICTURES)) {
    const address = element.getAttribute("src") ?? "";
    element.replaceWith(address && !address.startsWith("data:") ? `[${address}]` : "");
  }
  for (const element of body.querySelectorAll(UNWANTED)) element.remove();
  for (const element of body.querySelectorAll("*")) {
    const secret = element.matches("section.secret");
    for (const name of element.getAttributeNames()) if (!KEPT.includes(name)) element.removeAttribute(name);
    if (!/^(https?:|mailto:)/i.test(element.getAttribute("href") ?? "")) element.removeAttribute("href");
    // Without its class, a Marshal's secret would be shown to everyone.
    if (secret) element.className = "secret";
  }
  return foundry.utils.cleanHTML(body.innerHTML);
}

export function toHtml(prose: readonly Prose[]): string {
  return prose
    .map(({ text, html }) => (html && /<[a-z]|&\w+;/i.test(text) ? sanitize(text) : paragraphs(text)))
    .join("");
}
