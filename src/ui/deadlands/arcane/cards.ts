import { concentrationLabel, spanLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import type { AbilityState } from "../../../rules/deadlands/arcane/ability.ts";
import type { Attempt } from "../../../rules/deadlands/arcane/attempt.ts";
import { type Backlash, rowOf } from "../../../rules/deadlands/arcane/backlash.ts";
import { SINS } from "../../../rules/deadlands/arcane/blessed.ts";
import {
  type Delivering,
  type Delivery,
  happeningIn,
  isAwaited,
  isHostile,
} from "../../../rules/deadlands/arcane/delivery.ts";
import { earnedBy, type FavorState, ritualsOf } from "../../../rules/deadlands/arcane/favor.ts";
import { hasFailed } from "../../../rules/deadlands/arcane/gizmo.ts";
import { type HexState, madeHand } from "../../../rules/deadlands/arcane/hex.ts";
import { verdictAgainstManitou } from "../../../rules/deadlands/arcane/manitou.ts";
import { BASE_DRAW, bestHand, meets } from "../../../rules/deadlands/arcane/poker.ts";
import type { Usable } from "../../../rules/deadlands/arcane/powers.ts";
import { doesMoreThanWords, happeningsFor, usingIn, workedOut } from "../../../rules/deadlands/arcane/use.ts";
import { constructionTnOf, reliabilityFrom } from "../../../rules/deadlands/arcane/workshop.ts";
import { type Result, resultOf } from "../../../rules/deadlands/core/check.ts";
import { verdictIn } from "../../../rules/deadlands/core/contest.ts";
import { isArea } from "../../../rules/deadlands/core/happening.ts";
import type { PokerHand } from "../../../rules/deadlands/core/poker-hands.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { belongingsOf } from "../../../rules/deadlands/core/world.ts";
import { isResisted, needsTarget } from "../../../rules/deadlands/happenings/befall.ts";
import { happeningsOf } from "../../../rules/deadlands/happenings/items.ts";
import { BLACK_JOKER, type PlayingCard } from "../../../rules/shared/playing-cards.ts";
import {
  type CardLook,
  type CardView,
  dotted,
  type Gist,
  type Maybe,
  present,
  publicLines,
} from "../../shared/cards/view.ts";
import type { PlayingCardView } from "../../shared/playing-card.ts";
import { playingCardView } from "../../shared/playing-card.ts";
import { malfunctionView } from "../attack/cards.ts";
import {
  type CheckView,
  checkGist,
  checkTitle,
  checkView,
  type SumView,
  sumView,
  type TableRowView,
  veiledCheckView,
} from "../core/card-dice.ts";
import type { DeadlandsClick, Look, Reading } from "../core/card-look.ts";
import { itemSentence } from "../core/happening-words.ts";
import { contestView, namesIn, PARTIES_TEMPLATE, type PartiesView } from "../fight/cards.ts";
import { briefsOf, type ToldView, toldView, wordsIn } from "../happenings/cards.ts";
import { printedFacts } from "./power-facts.ts";

type PowerState = Delivering & Partial<Attempt> & { power?: Usable | null; targets?: string[] };
type DrawView = { picked: PlayingCardView[]; rest: PlayingCardView[]; hand: string; note: Maybe<string> };
type DeliveryView = ToldView & { texts: string[] };

type PowerBody = {
  aside?: Maybe<string>;
  sentence?: Maybe<string>;
  check?: Maybe<CheckView>;
  roll?: SumView;
  rival?: Maybe<{ test: string; card: PlayingCardView; check: CheckView }>;
  draw?: Maybe<DrawView>;
  rows?: TableRowView[];
  losable?: Maybe<{ id: string; name: string }[]>;
  deliveries?: DeliveryView[];
  effects?: string[];
  rituals?: { ritual: string; label: string }[];
};

/** The cards of the best hand, set apart from the rest. */
function drawView(cards: PlayingCard[], minimum: PokerHand | null): Maybe<DrawView> {
  if (cards.length === 0) return null;
  const { hand, picked } = bestHand(cards);
  return {
    picked: picked.map(playingCardView),
    rest: cards.filter((card) => !picked.includes(card)).map(playingCardView),
    hand: t(`Arcane.Hand.${hand}`),
    note: minimum && !meets(hand, minimum) && t("Arcane.Card.short", { hand: t(`Arcane.Hand.${minimum}`) }),
  };
}

function deliveryTexts(delivery: Delivery, { nameOf, isMarshal }: Reading): string[] {
  const { targets, to: reached = targets, lurkers = [], told, roll, stray } = delivery;
  const to = reached.filter((id) => isMarshal || !lurkers.includes(id));
  const happening = happeningIn(delivery);
  const briefs = briefsOf(happening, told?.rolls ?? present(roll));
  if (isAwaited(delivery))
    return [
      t(stray ? "Arcane.Card.toAlly" : "Arcane.Card.toNobody", {
        what: briefs.join(", ") || t("Arcane.Card.takesEffect"),
      }),
    ];
  const name = to.map(nameOf).join(", ");
  if (to.length === 0 && isArea(happening)) return [t("Arcane.Card.catchesNobody")];
  if (isResisted(happening)) return present(to.length > 0 && t("Arcane.Card.mustResist", { name, count: to.length }));
  const isWithheld = to.length === 0 && targets.length > 0 && needsTarget(happening);
  return isWithheld
    ? []
    : [...(name ? briefs : []).map((what) => t("Arcane.Card.to", { what, name })), ...wordsIn(happening)];
}

function deliveryView(delivery: Delivery, reading: Reading): DeliveryView {
  const { told = { lines: [], rolls: present(delivery.roll) } } = delivery;
  return { ...toldView(told, reading), texts: deliveryTexts(delivery, reading) };
}

/** What a use comes to that has worked and shows nothing else: its words, which need no second click, or that it works. */
function plainResult(state: PowerState, hasWorked: boolean, reading: Reading): string[] {
  const using = usingIn(state);
  if (
    !using ||
    state.deliveries.some((each) => each.inward || deliveryTexts(each, reading).length > 0 || each.told?.lines.length)
  )
    return [];
  const isWords = !doesMoreThanWords(using, hasWorked);
  const { raises, total } = state.check ? resultOf(state.check, state.tn ?? 0) : { raises: 0, total: 0 };
  const words =
    isWords && state.deliveries.length === 0
      ? workedOut(using, { raises, total, failed: !hasWorked }).flatMap(wordsIn)
      : [];
  return words.length > 0
    ? words
    : present(hasWorked && (isWords || state.settled !== false) && t("Arcane.Card.works"));
}

/** A creature's powers are among its secrets, and plain words would only be said twice. */
function sentenceFor(state: PowerState, { isVeiled, world }: Reading): Maybe<string> {
  const { actor, power } = state;
  if (!power || isVeiled(actor) || (power.type === "gizmo" && power.stage !== "built")) return null;
  const isWords = happeningsOf(power.type, power).every((each) => !needsTarget({ ...each, whom: "target" }));
  // A knack has a use for each color of chip, and its card tells of the one that was paid for.
  const using = power.type === "knack" && usingIn(state);
  const told = using ? { ...power, happenings: happeningsFor(using) } : power;
  return !isWords && itemSentence(power.type, told, world.character(actor)?.aptitudes);
}

/** Sends a power's result to the user's targets, or with none asks who is meant. */
function aim({ press, targets, askTarget }: DeadlandsClick, { deliveries }: Delivering): Promise<unknown> {
  const awaited = deliveries.find(isAwaited);
  const send = (value: string[]): Promise<unknown> => press({ action: "aim", value });
  // A stray result is for an ally, whom the Marshal is unlikely to have targeted.
  if (!awaited || (targets().length > 0 && !awaited.stray)) return send(targets());
  const hostile = !awaited.stray && isHostile(happeningIn(awaited));
  return askTarget(t("Arcane.Card.apply", { name: awaited.cause }), hostile, (target) => send([target]));
}

function powerGist(
  { targets }: PowerState,
  { check, draw, rows = [], deliveries = [], effects = [] }: PowerBody,
): Gist {
  const delivered = deliveries.flatMap(({ texts, lines }) => [...texts, ...publicLines(lines)]);
  const notes = [draw ? draw.hand : null, ...rows.map(({ name, text }) => name || text), ...delivered, ...effects];
  // Where cards are drawn, it is they and not the roll that say whether it works.
  return { ...checkGist(!draw && check, ...notes), others: targets };
}

/** Adds what all the arcane cards show: the roll, the power's printed facts, and what was delivered to whom. */
function powerCard<State extends PowerState>(
  own: (state: State, reading: Reading) => CardView<PowerBody>,
  buttons: CardLook<State, Reading, DeadlandsClick>["buttons"] = {},
): CardLook<State, Reading, DeadlandsClick> {
  return {
    template: "deadlands/arcane/power-card.hbs",
    view(state, reading): CardView<PowerBody> {
      const { actor, check, tn, power, targets = [], deliveries } = state;
      const view = own(state, reading);
      const body: PowerBody = {
        aside: dotted(
          targets.length > 0 && t("Attack.at", { name: targets.map(reading.nameOf).join(", ") }),
          check && !reading.isVeiled(actor) && checkTitle(check),
          ...(power ? printedFacts(power) : []),
        ),
        sentence: sentenceFor(state, reading),
        check: check && veiledCheckView(check, tn, reading),
        deliveries: deliveries.map((delivery) => deliveryView(delivery, reading)),
        ...view.body,
      };
      return { ...view, body, gist: powerGist(state, body), labels: { ...view.labels, aim: t("Arcane.Card.aim") } };
    },
    buttons: { ...buttons, aim },
  };
}

function resultIn({ check, tn }: Attempt): Partial<Result> {
  return check ? resultOf(check, tn) : {};
}

function backlashView(backlash: Backlash): TableRowView {
  const { id } = rowOf(backlash);
  const { roll, span, limb, lost } = backlash;
  const particulars = present(limb && t(`Track.${limb}`), span && spanLabel(span), lost).join(", ");
  const text = `${t(`Backlash.${id}.text`)}${particulars && ` (${particulars})`}`;
  return { roll: sumView(roll, t("Backlash.title")), name: t(`Backlash.${id}.name`), text };
}

function hexView(state: HexState, reading: Reading): CardView<PowerBody> {
  const { offered, world } = reading;
  const { actor, power, cards, backlash, settled } = state;
  const { success, bust, raises = 0 } = resultIn(state);
  const failsAnyway = backlash && (bust || !rowOf(backlash).works);
  const fails = backlash || settled ? failsAnyway || !madeHand(state) : !success && !bust;
  const draw = t("Arcane.Card.draw", { count: BASE_DRAW + raises });
  return {
    title: power.name,
    tag: t("Arcane.Card.needs", { hand: t(`Arcane.Hand.${power.hand}`) }),
    body: {
      draw: drawView(cards, power.hand),
      rows: present(backlash && backlashView(backlash)),
      losable: offered.includes("take") && belongingsOf(actor, world).map(({ id, item }) => ({ id, name: item.name })),
      effects: fails
        ? [t("Arcane.Card.hexFails")]
        : cards.length > 0 && backlash?.taken !== false
          ? plainResult(state, true, reading)
          : [],
    },
    labels: { accept: backlash ? t("Card.letStand") : bust ? t("Backlash.roll") : success ? draw : t("Card.letStand") },
  };
}

const hexCard: Look<"hex"> = powerCard(hexView, {
  take: ({ press, field }) => press({ action: "take", value: field("lost") }),
});

const manitouCard: Look<"manitou"> = powerCard((state, reading): CardView<PowerBody> => {
  const { actor, check, manitou, stake, settled, tn } = state;
  const name = reading.nameOf(actor);
  const lost = verdictAgainstManitou(state)?.winner === 1;
  const ending = lost ? (settled ? stake : "winning") : "resisted";
  return {
    title: t("Arcane.Manitou.title"),
    body: {
      aside: t(`Arcane.Manitou.Comes.${stake}`, { name }),
      check: check && veiledCheckView(check, resultIn(state).bust ? tn : undefined, reading),
      rival: manitou && {
        test: t("Arcane.Manitou.spirit"),
        card: playingCardView(manitou.card),
        check: checkView(manitou.check, resultOf(manitou.check, tn).bust ? tn : undefined),
      },
      rows: present(check && { text: t(`Arcane.Manitou.${ending}`, { name }) }),
    },
    labels: { accept: t(check ? "Card.letStand" : "Arcane.Manitou.resist"), [FORCE_REROLL]: t("Card.forceReroll") },
  };
});

const miracleCard: Look<"miracle"> = powerCard((state, reading): CardView<PowerBody> => {
  const { power, tn } = state;
  const { success = false } = resultIn(state);
  return {
    title: power.name,
    tag: t("Card.tn", { tn }),
    body: { effects: present(!success && t("Arcane.Card.unanswered"), ...plainResult(state, success, reading)) },
    labels: { accept: t(success ? "Arcane.Card.workMiracle" : "Card.letStand") },
  };
});

function abilityView(state: AbilityState, reading: Reading): CardView<PowerBody> {
  const { power, check, tn, use } = state;
  const { success = true } = resultIn(state);
  return {
    title: power.name,
    tag: check ? t("Card.tn", { tn }) : use && t(`Chip.${use}`),
    body: { effects: present(!success && t("Arcane.Card.fails"), ...plainResult(state, success, reading)) },
    labels: { accept: t(success ? "Arcane.Card.goAhead" : "Card.letStand") },
  };
}

const protectionCard: Look<"protection"> = {
  template: PARTIES_TEMPLATE,
  view(contest, reading): PartiesView {
    const key = `Arcane.Protection.${verdictIn(contest).winner === 0 ? "holds" : "fails"}`;
    const verdict = { name: t(`${key}.name`), text: t(`${key}.text`, namesIn(contest, reading)) };
    return contestView(contest, reading, t("Arcane.Protection.title"), { verdict });
  },
};

const sinCard: Look<"sin"> = powerCard((state): CardView<PowerBody> => {
  const { sin, tn, settled } = state;
  const faith = settled ? t("Card.Note.faithLost") : resultIn(state).success && t("Arcane.Sin.faithKept");
  return {
    title: t(`Arcane.Sin.${sin}`),
    tag: t("Card.tn", { tn }),
    body: { effects: present(t("Arcane.Sin.withheld", { span: spanLabel(SINS[sin].withheld) }), faith) },
    labels: { accept: t("Arcane.Sin.loseFaith") },
  };
});

function appeasementText(state: FavorState, { world, isVeiled }: Reading): string {
  const { actor, ending, offered, cost, power, settled, check } = state;
  if (ending === "manitou") return t("Arcane.Spirits.manitou");
  const count = offered + earnedBy(state);
  const held = isVeiled(actor) ? 0 : world.arcana(actor).appeasement;
  const store = ending && ending.stored !== 0 && (ending.stored > 0 ? "keeps" : "gives");
  return present(
    check && t(power ? "Arcane.Spirits.earnedOf" : "Arcane.Spirits.earned", { count, cost }),
    store && !isVeiled(actor) && t(`Arcane.Spirits.${store}`, { count: Math.abs(ending.stored), holds: ending.holds }),
    power && !ending && held > 0 && t("Arcane.Spirits.canAdd", { count: held }),
    power && settled && !ending && t("Arcane.Spirits.short"),
    power && ending && t(ending.granted ? "Arcane.Spirits.granted" : "Arcane.Spirits.givenUp"),
  ).join(" ");
}

/** There is a button to go on with each ritual that the shaman knows. */
const favorCard: Look<"favor"> = powerCard((state, reading): CardView<PowerBody> => {
  const { actor, power, check, tn } = state;
  const shaman = reading.offered.includes("again") ? reading.world.character(actor) : undefined;
  const rituals = (shaman ? ritualsOf(shaman) : []).map((ritual) => {
    const name = concentrationLabel(ritual, shaman?.aptitudes[`ritual:${ritual}`]?.name);
    return { ritual, label: t("Arcane.Spirits.again", { ritual: name }) };
  });
  const text = appeasementText(state, reading);
  const isGranted = state.ending !== "manitou" && state.ending?.granted;
  return {
    title: power?.name ?? t("Arcane.Spirits.forGuardian"),
    tag: check && t("Card.tn", { tn }),
    body: { rituals, rows: text ? [{ text }] : [], effects: isGranted ? plainResult(state, true, reading) : [] },
    labels: {
      accept: t(resultIn(state).bust ? "Arcane.Spirits.face" : "Arcane.Spirits.offer"),
      keep: t("Arcane.Spirits.keep"),
      again: rituals.length === 0 && t("Arcane.Spirits.another"),
    },
  };
});

const blueprintCard: Look<"blueprint"> = powerCard((state): CardView<PowerBody> => {
  const { power, check, cards, bonusCards, reliability, settled, tn } = state;
  const { success, raises = 0 } = resultIn(state);
  const designed = reliability !== null && t("Arcane.Card.designed", { tn: constructionTnOf(power), reliability });
  const needs = t("Arcane.Card.needs", { hand: t(`Arcane.Hand.${power.hand}`) });
  const bonus = bonusCards > 0 && t("Arcane.Card.bonusCards", { count: bonusCards });
  return {
    title: t("Arcane.Card.blueprint", { name: power.name }),
    tag: t("Card.tn", { tn }),
    body: {
      aside: dotted(check && checkTitle(check), needs, bonus),
      draw: drawView(cards, power.hand),
      rows: cards.includes(BLACK_JOKER) ? [{ name: t("Backlash.madness.name"), text: t("Backlash.madness.text") }] : [],
      effects: settled || !success ? [designed || t("Arcane.Card.noBlueprint")] : [],
    },
    labels: { accept: t("Arcane.Card.draw", { count: BASE_DRAW + raises + bonusCards }) },
  };
});

const constructionCard: Look<"construction"> = powerCard((state): CardView<PowerBody> => {
  const { power, check, reliability, settled, tn } = state;
  const { success, raises = 0 } = resultIn(state);
  const built = reliability === null ? t("Arcane.Card.notBuilt") : t("Arcane.Card.built", { reliability });
  return {
    title: t("Arcane.Card.construction", { name: power.name }),
    tag: t("Card.tn", { tn }),
    body: { aside: check && checkTitle(check), effects: settled || !success ? [built] : [] },
    labels: { accept: t("Arcane.Card.finish", { reliability: reliabilityFrom(power.blueprintRaises + raises) }) },
  };
});

const gizmoCard: Look<"gizmo"> = powerCard((state, reading): CardView<PowerBody> => {
  const { power, malfunction } = state;
  const roll = sumView(state.roll, t(hasFailed(state) ? "Arcane.Card.malfunctions" : "Arcane.Card.holds"));
  return {
    title: power.name,
    tag: t("Arcane.reliability", { reliability: power.reliability ?? 0 }),
    body: {
      roll,
      rows: present(malfunction && malfunctionView(malfunction)),
      effects: hasFailed(state) || state.unjudged ? [] : plainResult(state, true, reading),
    },
    labels: { accept: t("Card.letStand") },
  };
});

export const ARCANE_CARDS = {
  hex: hexCard,
  manitou: manitouCard,
  miracle: miracleCard,
  protection: protectionCard,
  sin: sinCard,
  favor: favorCard,
  blueprint: blueprintCard,
  construction: constructionCard,
  gizmo: gizmoCard,
  ability: powerCard(abilityView),
  knack: powerCard(abilityView),
};
