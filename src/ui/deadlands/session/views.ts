import type { ChipMove } from "../../../foundry/deadlands/state/world.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { COLORS, RETURNING } from "../../../rules/deadlands/core/chips.ts";
import { BANK, type World } from "../../../rules/deadlands/core/world.ts";

const MOVES_SHOWN = 100;

const moveView = ({ at, holder, color, by, cause }: ChipMove, today: Date) => {
  const date = new Date(at);
  const isToday = date.toDateString() === today.toDateString();
  return {
    color,
    who: holder ?? t("Pot.marshal"),
    change: t("Pot.change", { by: signed(by), color }),
    why: game.i18n.has(`FG.Pot.cause.${cause}`) ? t(`Pot.cause.${cause}`) : "",
    when: date.toLocaleString(game.i18n.lang, isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" }),
  };
};

/** The screen's tab for the pot. `today` tells the moves that show a time from those that show a date. */
export const potView = (world: World, log: ChipMove[], today: Date) => {
  const [inPot, supply, hand] = [world.pot(), world.supply(), world.hand(BANK)];
  return {
    colors: COLORS.map((color) => ({ color, name: t(`Chip.${color}`), inPot: inPot[color], supply: supply[color] })),
    hand: RETURNING.map((color) => ({
      color,
      name: t(`Chip.${color}`),
      count: hand[color],
      returns: t("Pot.return", { color }),
    })),
    log: log.slice(0, MOVES_SHOWN).map((move) => moveView(move, today)),
  };
};
