import { actorAt } from "../../foundry/deadlands/state/actors.ts";
import { TABLE } from "../../foundry/deadlands/state/store.ts";
import { type CardMessage, cardOf } from "../../foundry/shared/cards.ts";
import { t } from "../../foundry/shared/text.ts";
import { isHeld } from "../../rules/deadlands/core/chips.ts";
import { choicesFor } from "../../table/play.ts";

/** Between a button's action and the actor that it is pressed for, on a card where several could press it. */
export const AS = "@";

export function actionsOn(message: CardMessage): string[] {
  return choicesFor(TABLE, cardOf(message), game.user.id).map(({ action }) => action);
}

/** The chip buttons under one of a card's several rolls. `name` gives each the action that it sends. */
export function chipsView(actions: readonly string[], name = (action: string): string => action): object[] {
  return actions.flatMap((action) => {
    const color = action === "reroll" ? "legend" : action;
    if (!isHeld(color)) return [];
    const [caption, label] = [t(`Card.Spend.${action}.caption`), t(`Card.Spend.${action}.label`)];
    return [{ action: name(action), color, caption, label }];
  });
}

/** Why a roll that was called for is not being made. */
export function skippedNote(actor: string): string | undefined {
  return actorAt(actor)?.system.figures.dead ? t("Card.Call.skipped") : undefined;
}
