import { spanLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { CHIP_VALUES, type Color, isHeld } from "../../../rules/deadlands/core/chips.ts";
import type { Line } from "../../../rules/deadlands/core/world.ts";
import { type Card, standingNews } from "../../../table/card.ts";
import type { CardView, ChipButton, ChipView, LineView, Maybe } from "../../shared/cards/view.ts";
import { type CheckView, checkGist } from "./card-dice.ts";
import type { Reading } from "./card-look.ts";
import { effectWords } from "./condition-views.ts";

/** For a card that shows one roll and what comes of it. */
export const CONSEQUENCE_TEMPLATE = "deadlands/core/consequence-card.hbs";
export type ConsequenceBody = { about: string; check: Maybe<CheckView>; ending: Maybe<string> };

export function consequenceView(body: ConsequenceBody): Pick<CardView<ConsequenceBody>, "body" | "gist"> {
  return { body, gist: checkGist(body.check, body.ending || body.about) };
}

export function chipView(color: Color): ChipView {
  return { color, label: t(`Chip.${color}`) };
}

/**
 * The buttons for those of the actions that spend a chip. On a card with several rolls, the actions for one of them
 * begin with a `prefix`. `use` is for a chip that does something other than help a roll.
 */
export function chipButtons(actions: readonly string[], prefix = "", use?: "cancel"): ChipButton[] {
  return actions.flatMap((action) => {
    const spent = action.slice(prefix.length);
    const color = spent === "reroll" ? "legend" : spent;
    if (!action.startsWith(prefix) || !isHeld(color)) return [];
    const key = `Card.Spend.${spent === "reroll" ? spent : (use ?? color)}`;
    const details = { color, wounds: CHIP_VALUES[color].wounds };
    return [{ action, color, caption: t(`${key}.caption`, details), label: t(`${key}.label`, details) }];
  });
}

/** Why a roll that was called for is not being made. */
export function skippedNote(actor: string, { world }: Reading): Maybe<string> {
  return world.character(actor)?.dead && t("Card.Call.skipped");
}

/** What a card's effects were found to do as they landed. */
export function newsOn(card: Card): Line[] {
  return standingNews(card).flatMap(({ lines }) =>
    lines.filter((line): line is Line => "say" in line && "details" in line),
  );
}

/** Those of the lines that the reader may see. */
export function linesView(lines: readonly Line[], { isMarshal, nameOf, world }: Reading): LineView[] {
  const shown = lines.filter(({ secret }) => !secret || isMarshal);
  return shown.map(({ say, details, who, chips = [], effect, secret }) => ({
    text: t(`Deed.${say}`, {
      ...details,
      ...(who && { name: nameOf(who) }),
      ...(effect && effectWords(effect, world.character(who ?? "")?.aptitudes ?? {})),
      ...("seconds" in details && { seconds: spanLabel(Number(details.seconds)) }),
    }),
    chips: chips.map(chipView),
    secret,
  }));
}
