import { spanLabel } from "../../foundry/deadlands/labels.ts";
import { t } from "../../foundry/shared/text.ts";
import type { Line } from "../../rules/deadlands/core/world.ts";
import type { DeedState } from "../../rules/deadlands/session/deed.ts";
import type { Card } from "../../table/card.ts";
import { chipView } from "./dice.ts";
import type { NameOf } from "./names.ts";
import type { CardView } from "./view.ts";

function isLine(line: object): line is Line {
  return "say" in line && "details" in line;
}

/** What a card's effects were found to do as they landed. */
export function newsOn({ news }: Card): Line[] {
  return news.flatMap(({ lines }) => lines.filter(isLine));
}

/** For `templates/chat/deed.hbs`: those of the lines that this user may read. */
export function linesView(lines: readonly Line[], nameOf: NameOf): object[] {
  const shown = lines.filter(({ secret }) => !secret || game.user.isGM);
  return shown.map(({ say, details, who, chips = [], secret }) => ({
    text: t(`Deed.${say}`, {
      ...details,
      ...(who && { name: nameOf(who) }),
      ...("seconds" in details && { seconds: spanLabel(Number(details.seconds)) }),
    }),
    chips: chips.map(chipView),
    secret,
  }));
}

export function deedView({ deed, lines }: DeedState, nameOf: NameOf): CardView {
  return { template: "deed", title: t(`DeedTitle.${deed}`), body: { lines: linesView(lines, nameOf) } };
}
