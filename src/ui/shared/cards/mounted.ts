import { now } from "../../../foundry/deadlands/state/clock.ts";
import { type CardMessage, messageAt } from "../../../foundry/shared/cards.ts";
import { listenEverywhere } from "../../../foundry/shared/generation.ts";
import { hosted } from "../../../foundry/shared/host.ts";
import { diceInAir } from "../../../foundry/shared/relay/dice-3d.ts";
import { isRepeatClick } from "../notices.ts";
import { type CardFace, type Drawing, draw, listenForClicks, watchedBy } from "./draw.ts";
import { showFolded } from "./fold-button.ts";
import { choose, forgetChoice, isLeftOpen, keepOpen, noteArrival } from "./folding.ts";
import { WHOLE_TABLE } from "./view.ts";

/** One drawing of a card. A message can have several at once: in the log, a popout and a notification. */
interface Mounted {
  face: CardFace;
  root: HTMLElement;
  message: CardMessage;
  drawing: Drawing;
  isFolded: boolean;
  /** Until then it may be on its way to the page. */
  dueBy: number;
}

/** How long Foundry may take to put a rendered message on the page. */
const GRACE = 10_000;

const mounted = new Set<Mounted>();
const stale = new Set<Mounted>();
let refreshes = 0;

/** Foundry replaces a card's element on every update, so the keyboard's place is kept here. */
let focused: { message: string; selector: string } | undefined;

type Control = HTMLInputElement | HTMLSelectElement;

/** What this user has put in each card's fields. Foundry replaces a card's element on every update. */
const typed = new Map<string | null, Map<string | undefined, Control>>();

function noteTyping(message: string | null, control: Control): void {
  typed.set(message, (typed.get(message) ?? new Map()).set(control.dataset.fgField, control));
}

function restoreTyping(message: string | null, root: HTMLElement): void {
  for (const control of root.querySelectorAll<Control>("[data-fg-field]")) {
    const edited = typed.get(message)?.get(control.dataset.fgField);
    if (!edited || edited === control) continue;
    const drawn = control.value;
    control.value = edited.value;
    // A list may no longer offer what was chosen.
    if (control.value !== edited.value) control.value = drawn;
    if ("select" in control && "select" in edited)
      control.setSelectionRange(edited.selectionStart, edited.selectionEnd);
  }
}

function selectorOf(control: HTMLElement): string {
  const marks = [...control.attributes].filter(({ name }) => name.startsWith("data-fg-"));
  return `${control.localName}${marks.map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`).join("")}`;
}

function forgetFocus(): void {
  focused = undefined;
}

function restoreFocus({ root, message }: Mounted): void {
  const { activeElement, body } = root.ownerDocument;
  if (focused?.message !== message.id || !root.isConnected || activeElement !== body) return;
  const next = root.querySelector<HTMLElement>(focused.selector) ?? root.querySelector<HTMLElement>("footer button");
  next?.focus({ preventScroll: true });
}

function foldedAs({ message, drawing }: Mounted): string | undefined {
  return drawing.folded === undefined || isLeftOpen(message) ? undefined : drawing.folded;
}

/** Folds and opens the drawings that are not as they should be. Nothing is drawn again. */
function refold(cards: Iterable<Mounted> = mounted): void {
  for (const card of cards) {
    const line = foldedAs(card);
    if (card.isFolded === (line !== undefined)) continue;
    card.isFolded = line !== undefined;
    showFolded(card.root, line);
  }
}

function toggle(card: Mounted): void {
  choose(card.message.id, card.isFolded);
  refold();
  card.root.scrollIntoView({ block: "nearest" });
}

/** It spares a card that the new one answers, as a roll does the roll that it opposes, and one that has the keyboard. */
export function foldBefore(face: CardFace, message: CardMessage): void {
  if (!message.visible) return;
  noteArrival(message);
  for (const id of watchedBy(face, message)) if (messageAt(id)) keepOpen(id);
  if (focused && isShownOpen(focused.message)) keepOpen(focused.message);
  refold();
}

function isShownOpen(id: string): boolean {
  return [...mounted].some(({ message, root, isFolded }) => message.id === id && root.isConnected && !isFolded);
}

/** The result of a step is shown on a card that was open for it. A folded card only changes its line. */
export function keepOpenAfterStep(id: string): void {
  if (isShownOpen(id)) keepOpen(id);
}

const BLANK: Drawing = { html: "", watches: [], deadline: Number.POSITIVE_INFINITY };

/** The dice in the air whose result a card would show: its own, and those of the cards that it watches. */
function diceOver({ message, drawing }: Mounted): Promise<unknown> | undefined {
  return [message.id, ...drawing.watches].map((id) => diceInAir(id)).find(Boolean);
}

/** A card stays as it was until its dice have landed, and a new one stays empty, which hides its message. */
async function redraw(card: Mounted): Promise<void> {
  const drawing = diceOver(card) ? card.drawing : await draw(card.face, card.message);
  card.root.inert = diceInAir(card.message.id) !== undefined;
  const dice = diceOver({ ...card, drawing });
  if (dice) return void dice.then(() => refresh((each) => each === card));
  const changed = drawing.html !== card.drawing.html || drawing.folded !== card.drawing.folded;
  card.drawing = drawing;
  if (!changed) return;
  card.root.innerHTML = drawing.html;
  card.isFolded = false;
  refold([card]);
  restoreTyping(card.message.id, card.root);
  restoreFocus(card);
}

/** Draws a card into `root`, and keeps it current while it is on the page. */
export async function mount(face: CardFace, message: CardMessage, root: HTMLElement): Promise<void> {
  const card = { face, root, message, drawing: BLANK, isFolded: false, dueBy: Date.now() + GRACE };
  for (const other of mounted) if (other.message === message && other.root.isConnected) other.dueBy = 0;
  const seen = refreshes;
  await redraw(card);
  mounted.add(card);
  // What it shows may have changed while its templates were being filled.
  if (refreshes !== seen) refresh((each) => each === card);
  listenForClicks(face, message, root);
  root.addEventListener("click", (event) => {
    if ((event.target as Element).closest("[data-fg-fold]") && !isRepeatClick(event)) toggle(card);
  });
  root.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (control.matches(":focus-visible")) focused = { message: message.id, selector: selectorOf(control) };
  });
  root.addEventListener("input", ({ target }) => {
    noteTyping(message.id, target as HTMLInputElement);
    // The drawing that will replace this one may be made already.
    for (const other of mounted) if (other.message === message) restoreTyping(message.id, other.root);
  });
  requestAnimationFrame(() => restoreFocus(card));
}

function refresh(concerns: (card: Mounted) => boolean): void {
  refreshes++;
  const idle = stale.size === 0;
  for (const card of mounted) {
    const gone = !messageAt(card.message.id) || (!card.root.isConnected && Date.now() > card.dueBy);
    if (gone) mounted.delete(card);
    else if (concerns(card)) stale.add(card);
  }
  if (!idle || stale.size === 0) return;
  setTimeout(() => {
    for (const card of stale) if (messageAt(card.message.id)) void redraw(card);
    stale.clear();
  });
}

export function redrawInPlace(id: string): void {
  refresh(({ message }) => message.id === id);
}

/** Scrolls the chat log, and any pop-out of it, to a card. */
export function scrollToCard(id: string): void {
  for (const { message, root } of mounted) if (message.id === id) root.scrollIntoView({ block: "nearest" });
}

function refreshWatchers(key: string | null): void {
  refresh(({ drawing }) => key !== null && drawing.watches.includes(key));
}

function moment(): { stretch: number; time: number } {
  const { game: rules, store } = hosted().table;
  return { stretch: rules.stretches(store.world()).current, time: now() };
}

/** A card's buttons depend on more than its message: on who holds which chips, and on the cards beside it. */
export function keepCardsCurrent(): void {
  for (const moved of ["pointerdown", "focusin"] as const) listenEverywhere(moved, forgetFocus);
  for (const hook of ["updateActor", "deleteActor", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, ({ uuid }: { uuid: string }) => refreshWatchers(uuid));
  Hooks.on("updateChatMessage", (message) => refreshWatchers(message.id));
  Hooks.on("deleteChatMessage", ({ id }) => {
    typed.delete(id);
    forgetChoice(id);
    refreshWatchers(id);
  });
  let last = { stretch: 0, time: 0 };
  const followTable = (concerns: (drawing: Drawing) => boolean): void => {
    const before = last;
    last = moment();
    const isUpset = last.stretch !== before.stretch || last.time < before.time;
    const isDue = ({ deadline }: Drawing): boolean => last.time > before.time && last.time >= deadline;
    refresh(({ drawing }) => isUpset || isDue(drawing) || concerns(drawing));
  };
  Hooks.once("ready", () => {
    last = moment();
  });
  Hooks.on("fear-and-grit.tableChanged", () => followTable(({ watches }) => watches.includes(WHOLE_TABLE)));
  Hooks.on("updateWorldTime", () => followTable(() => false));
  Hooks.on("deleteToken", () => refresh(() => true));
}
