import { doDeed } from "../../../foundry/deadlands/play/session.ts";
import { type ChipMove, chipLog } from "../../../foundry/deadlands/state/world.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { COLORS, RETURNING } from "../../../rules/deadlands/core/chips.ts";
import { BANK } from "../../../rules/deadlands/core/world.ts";
import type { Panel } from "./panel.ts";

const MOVES_SHOWN = 100;

function moveView({ at, holder, color, by, cause }: ChipMove): object {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return {
    color,
    who: holder ?? t("Pot.marshal"),
    change: t("Pot.change", { by: signed(by), color }),
    why: game.i18n.has(`FG.Pot.cause.${cause}`) ? t(`Pot.cause.${cause}`) : "",
    when: date.toLocaleString(game.i18n.lang, isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" }),
  };
}

export const pot: Panel = {
  id: "pot",
  icon: "fa-solid fa-coins",

  view(world) {
    const [inPot, supply, hand] = [world.pot(), world.supply(), world.hand(BANK)];
    return {
      colors: COLORS.map((color) => ({ color, name: t(`Chip.${color}`), inPot: inPot[color], supply: supply[color] })),
      hand: RETURNING.map((color) => ({
        color,
        name: t(`Chip.${color}`),
        count: hand[color],
        returns: t("Pot.return", { color }),
      })),
      log: chipLog().slice(0, MOVES_SHOWN).map(moveView),
    };
  },

  actions: {
    returnChip: ({ data }) => doDeed({ deed: "returnChip", color: data.color ?? "" }),
    supply: ({ data, value }) => doDeed({ deed: "supply", color: data.color ?? "", count: value }),
  },
};
