import { isVeiled } from "../../../foundry/deadlands/state/actors.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { Attempt } from "../../../rules/deadlands/arcane/attempt.ts";
import { type Delivering, type Delivery, isAwaited } from "../../../rules/deadlands/arcane/delivery.ts";
import { bestHand, meets, type PokerHand } from "../../../rules/deadlands/arcane/poker.ts";
import type { Power } from "../../../rules/deadlands/arcane/powers.ts";
import { type Result, resultOf } from "../../../rules/deadlands/core/check.ts";
import { damageTotal } from "../../../rules/deadlands/wounds/damage.ts";
import type { PlayingCard } from "../../../rules/shared/playing-cards.ts";
import { playingCardView } from "../../playing-card.ts";
import { printedFacts } from "../../powers.ts";
import { checkTitle, counted, throwView } from "../dice.ts";
import type { NameOf } from "../names.ts";
import { veiledCheckView } from "../veil.ts";
import type { CardView } from "../view.ts";

export function resultIn({ check, tn }: Attempt): Result | null {
  return check && resultOf(check, tn);
}

/** The cards of the best hand, set apart from the rest. */
export function drawView(cards: PlayingCard[], minimum: PokerHand | null): object | null {
  if (cards.length === 0) return null;
  const { hand, picked } = bestHand(cards);
  return {
    picked: picked.map(playingCardView),
    rest: cards.filter((card) => !picked.includes(card)).map(playingCardView),
    hand: t(`Arcane.Hand.${hand}`),
    note: minimum && !meets(hand, minimum) && t("Arcane.Card.short", { hand: t(`Arcane.Hand.${minimum}`) }),
  };
}

function deliveryView(delivery: Delivery, nameOf: NameOf): object {
  const { effect, amount, targets, roll, stray } = delivery;
  if (effect === "text") return { text: amount || t("Arcane.Card.works") };
  const what =
    effect === "heal"
      ? counted("Arcane.Card.Does.heal", Number(amount))
      : t(`Arcane.Card.Does.${effect}`, { amount: roll ? damageTotal(roll) : amount });
  const key = isAwaited(delivery) ? (stray ? "toAlly" : "toNobody") : "to";
  return {
    sums: roll?.dice.map((thrown) => ({ ...throwView(thrown), label: `${thrown.dice.length}d${thrown.sides}` })),
    text: t(`Arcane.Card.${key}`, { what, name: targets.map(nameOf).join(", ") }),
  };
}

export interface Particulars extends Pick<CardView, "title" | "tag" | "labels"> {
  body?: object;
}

/** What all the arcane cards show: the roll, the power's printed facts, and what was delivered to whom. */
export function arcaneCard(
  state: Delivering & Partial<Attempt> & { power?: Power | null; targets?: string[] },
  nameOf: NameOf,
  { body, labels, ...heading }: Particulars,
): CardView {
  const { actor, check, tn, power, targets = [], deliveries } = state;
  const aside = [
    targets.length > 0 && t("Attack.at", { name: targets.map(nameOf).join(", ") }),
    check && !isVeiled(actor) && checkTitle(check),
    ...(power ? printedFacts(power) : []),
  ];
  return {
    ...{ template: "arcane", ...heading },
    body: {
      aside: aside.filter(Boolean).join(" · "),
      check: check && veiledCheckView(check, tn),
      deliveries: deliveries.map((delivery) => deliveryView(delivery, nameOf)),
      ...body,
    },
    labels: { aim: t("Arcane.Card.aim"), ...labels },
  };
}
