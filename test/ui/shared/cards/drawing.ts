import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { type Cast, FOLDED_TEMPLATE, foldedLine } from "../../../../src/ui/shared/cards/folded-line.ts";
import { FRAME_PARTIALS, FRAME_TEMPLATE, type Frame } from "../../../../src/ui/shared/cards/frame.ts";
import { render } from "../../../support/templates.ts";

function sound(html: string): string {
  expect(html).not.toMatch(/undefined|NaN|\[object|>(null|false)<|\{\w+\}/);
  return html;
}

/** A whole card, drawn with the real templates. */
export function htmlOf(frame: Frame): string {
  return sound(render(FRAME_TEMPLATE, { ...frame, body: render(frame.template, frame.body) }));
}

/** The line that a card folds to. */
export function foldedHtmlOf(frame: Frame, { actor, nameOf }: Omit<Cast, "portraitOf">): string {
  return sound(render(FOLDED_TEMPLATE, foldedLine(frame, { actor, nameOf, portraitOf: (id) => `${id}.png` })));
}

/** What a reader sees. */
export function textOf(html: string): string {
  return html
    .replace(/<[^>]*>/g, " ")
    .replace(/&#x27;/g, "'")
    .replace(/\s+/g, " ");
}

/** The input that each button carries. */
export function inputsOf(html: string): { action: string; as?: string; value?: string }[] {
  return [...html.matchAll(/<[^>]* data-fg-action=[^>]*>/g)].map(([tag]) =>
    Object.fromEntries([...tag.matchAll(/data-fg-(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value])),
  );
}

export function actionsOf(html: string): string[] {
  return [...new Set(inputsOf(html).map(({ action }) => action))];
}

function partialsIn(template: string): string[] {
  const source = readFileSync(new URL(`../../../../templates/${template}`, import.meta.url), "utf8");
  const named = [...source.matchAll(/\{\{> "systems\/fear-and-grit\/templates\/([^"]+)"/g)].map(([, path]) => path);
  return named.flatMap((path) => [path, ...partialsIn(path)]);
}

/** Foundry knows only the partials that it has been told to load. */
export function expectPartialsListed(looks: Record<string, { template: string }>, listed: string[]): void {
  const used = [FRAME_TEMPLATE, ...Object.values(looks).map(({ template }) => template)].flatMap(partialsIn);
  expect([...new Set(used)].sort()).toEqual([...FRAME_PARTIALS, ...listed].sort());
}
