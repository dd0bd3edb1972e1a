import { callRoll, rollFor } from "../../foundry/deadlands/play/core.ts";
import { callGuts, faceHorror, gutsFor } from "../../foundry/deadlands/play/fear.ts";
import { calledActors, speakingActor } from "../../foundry/deadlands/state/actors.ts";
import { orThrow, refusalText, t } from "../../foundry/shared/text.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/shared/refusal.ts";
import { openGutsDialog } from "../apps/guts-dialog.ts";
import { attempt, warn } from "../notices.ts";
import type { Command } from "./parse.ts";

function call(command: Command): Promise<unknown> {
  if (command.name === "check") return callRoll(calledActors(), { what: command.what }, command.tn);
  return command.horror ? callGuts(calledActors(), command.horror) : openGutsDialog();
}

function roll(command: Command, isButton: boolean): Promise<unknown> {
  const actor = orThrow(speakingActor() ?? refuse("noRoller"));
  if (command.name === "guts")
    return (isButton ? faceHorror : gutsFor)(actor, orThrow(command.horror ?? refuse("gutsTn")));
  return rollFor(actor, { what: command.what }, command.tn === undefined ? {} : { tn: command.tn });
}

/** The Marshal calls on the posse. A player rolls for their own character, and is not told the TN of a guts button. */
export async function runCommand(command: Command | Refusal, isButton = false): Promise<void> {
  if (isRefusal(command)) warn(t("Command.bad", { reason: refusalText(command) }));
  else await attempt(() => (game.user.isGM ? call(command) : roll(command, isButton)));
}
