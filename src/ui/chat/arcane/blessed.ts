import { spanLabel } from "../../../foundry/deadlands/labels.ts";
import type { CardMessage } from "../../../foundry/shared/cards.ts";
import { t } from "../../../foundry/shared/text.ts";
import { type MiracleState, SINS, type SinState } from "../../../rules/deadlands/arcane/blessed.ts";
import { type Contest, verdictIn } from "../../../rules/deadlands/core/contest.ts";
import { contestView } from "../contest.ts";
import { type NameOf, namesOn } from "../names.ts";
import type { CardView } from "../view.ts";
import { arcaneCard, resultIn } from "./parts.ts";

export function miracleView(state: MiracleState, nameOf: NameOf): CardView {
  const { power, tn } = state;
  const words = power.effect === "text" ? [power.result || t("Arcane.Card.works")] : [];
  return arcaneCard(state, nameOf, {
    title: power.name,
    tag: t("Card.tn", { tn }),
    body: { effects: resultIn(state)?.success ? words : [t("Arcane.Card.unanswered")] },
    labels: { accept: t("Arcane.Card.workMiracle") },
  });
}

export function protectionView(message: CardMessage, contest: Contest): CardView {
  const nameOf = namesOn(message);
  const names = { name: nameOf(contest.actor), target: nameOf(contest.target) };
  const key = `Arcane.Protection.${verdictIn(contest).winner === 0 ? "holds" : "fails"}`;
  const verdict = { name: t(`${key}.name`), text: t(`${key}.text`, names) };
  return contestView(message, contest, t("Arcane.Protection.title"), { verdict });
}

export function sinView(state: SinState, nameOf: NameOf): CardView {
  const { sin, tn, settled } = state;
  const faith = settled ? ["Card.Note.faithLost"] : resultIn(state)?.success ? ["Arcane.Sin.faithKept"] : [];
  return arcaneCard(state, nameOf, {
    title: t(`Arcane.Sin.${sin}`),
    tag: t("Card.tn", { tn }),
    body: {
      effects: [t("Arcane.Sin.withheld", { span: spanLabel(SINS[sin].withheld) }), ...faith.map((key) => t(key))],
    },
    labels: { accept: t("Arcane.Sin.loseFaith") },
  });
}
