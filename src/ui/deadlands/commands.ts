import { labelOf } from "../../foundry/deadlands/labels.ts";
import { callRoll, rollFor } from "../../foundry/deadlands/play/core.ts";
import { callGuts, faceHorror, gutsFor } from "../../foundry/deadlands/play/fear.ts";
import { callAtStake, endangered } from "../../foundry/deadlands/play/hazards.ts";
import { calledActors, speakingActor } from "../../foundry/deadlands/state/actors.ts";
import { SYSTEM_ID } from "../../foundry/shared/system.ts";
import { orThrow, RefusedError, refusalText, t } from "../../foundry/shared/text.ts";
import { readKey } from "../../rules/deadlands/core/aptitudes.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { present } from "../shared/cards/view.ts";
import { attempt, isRepeatClick, warn } from "../shared/notices.ts";
import { openGutsDialog } from "./fear/guts-dialog.ts";
import { cueHazard } from "./hazards/actions.ts";
import type { Cue } from "./hazards/cue.ts";
import { type Command, parseCommand } from "./parse-command.ts";

function cueLabel({ hazard, yards, tn, figure }: Cue): string {
  const figures = present<string>(
    yards && t("Hazard.yards", { count: Number(yards) }),
    tn && t("Card.tn", { tn }),
    figure,
  );
  const name = hazard || t("Hazard.open");
  return figures.length > 0 ? t("Command.hazard", { name, figures: figures.join(", ") }) : name;
}

function call(command: Command): Promise<unknown> {
  if (command.name === "hazard") return cueHazard(command);
  if (command.name === "check" && command.failure)
    return callAtStake(endangered(), { what: command.what, tn: command.tn, failure: command.failure });
  if (command.name === "check") return callRoll(calledActors(), { what: command.what }, command.tn);
  return command.horror ? callGuts(calledActors(), command.horror) : openGutsDialog();
}

function roll(command: Command, isButton: boolean): Promise<unknown> {
  if (command.name === "hazard" || "failure" in command) throw new RefusedError(refuse("marshalOnly"));
  const actor = orThrow(speakingActor() ?? refuse("noRoller"));
  if (command.name === "guts")
    return (isButton ? faceHorror : gutsFor)(actor, orThrow(command.horror ?? refuse("gutsTn")));
  return rollFor(actor, { what: command.what }, command.tn === undefined ? {} : { tn: command.tn });
}

/** The Marshal calls on the posse. A player rolls for their own character, and is not told the TN of a guts button. */
async function runCommand(command: Command | Refusal, button?: EventTarget | null): Promise<void> {
  if (isRefusal(command)) warn(t("Command.bad", { reason: refusalText(command) }));
  else await attempt(() => (game.user.isGM ? call(command) : roll(command, Boolean(button))), button);
}

const PATTERN = /\[\[(?<text>\/(?:guts|check|hazard)(?:\s[^\]]*)?)\]\](?:\{(?<label>[^}]+)\})?/gi;
const ICONS = { guts: "fa-skull", check: "fa-dice", hazard: "fa-fire", broken: "fa-triangle-exclamation" };

/** A link holds only its place in this list, so that a TN is nowhere on a player's page. */
const commands: string[] = [];

function labelFor(command: Command): string {
  if (command.name === "hazard") return cueLabel(command);
  if (command.name === "check") {
    const roll = isRefusal(readKey(command.what)) ? command.what : labelOf(command.what);
    const check = command.tn === undefined ? roll : t("Command.check", { roll, tn: command.tn });
    return command.failure ? t("Command.atStake", { check, failure: command.failure }) : check;
  }
  if (!command.horror || !game.user.isGM) return t("Command.guts");
  const { tn, creature } = command.horror;
  return t(creature ? "Command.gutsCreature" : "Command.gutsTn", { tn, creature });
}

/** An anchor, because Foundry disables every button in a sheet that its reader may not edit. */
async function enrich({ groups }: RegExpMatchArray): Promise<HTMLElement | null> {
  const { text = "", label } = groups ?? {};
  const command = parseCommand(text);
  if (!command) return null;
  const kind = isRefusal(command) ? "broken" : command.name;
  const link = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  link.className = `${SYSTEM_ID} fg-command fg-command--${kind}`;
  if (!commands.includes(text)) commands.push(text);
  link.dataset.fgCommand = String(commands.indexOf(text));
  if (isRefusal(command)) link.dataset.tooltipText = refusalText(command);
  const icon = Object.assign(document.createElement("i"), { className: `fa-solid ${ICONS[kind]}`, inert: true });
  link.append(icon, label ?? (isRefusal(command) ? text : labelFor(command)));
  return link;
}

function press(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && (event.repeat || !["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  const command = parseCommand(commands[Number((event.currentTarget as HTMLElement).dataset.fgCommand)] ?? "");
  if (command && !isRepeatClick(event)) void runCommand(command, event.currentTarget);
}

/** Runs again whenever the text is moved in the page. Adding the same listener twice adds nothing. */
function listen(content: HTMLElement): void {
  for (const link of content.querySelectorAll<HTMLElement>("[data-fg-command]")) {
    link.addEventListener("click", press);
    link.addEventListener("keydown", press);
  }
}

/** The chat input of v14 hands over paragraphs of HTML, and that of v13 the text as typed. */
function typedText(message: string): string {
  if (!/^<p[\s>]/i.test(message)) return message;
  const spaced = message.replace(/<br\b|<\/p>/gi, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent;
}

/** "/guts", "/check" and "/hazard" work in the chat input, and as links in any text. */
export function registerCommands(): void {
  // The types lack `id`, by which Foundry finds `onRender` again.
  const enricher = { id: `${SYSTEM_ID}-command`, pattern: PATTERN, enricher: enrich, onRender: listen };
  CONFIG.TextEditor.enrichers.push(enricher);
  Hooks.on("chatMessage", (_log, message) => {
    const command = parseCommand(typedText(message));
    if (command) void runCommand(command);
    return !command;
  });
}
