import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { hasText, signed, t } from "../../../foundry/shared/text.ts";
import type { Happening } from "../../../rules/deadlands/core/happening.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { isSettledWind } from "../../../rules/deadlands/happenings/at-once.ts";
import { isResisted, type Told } from "../../../rules/deadlands/happenings/befall.ts";
import { isLasting } from "../../../rules/deadlands/happenings/menus.ts";
import { aidOf, asSuffered, hasLapsed, isSpared, providedFor } from "../../../rules/deadlands/happenings/resist.ts";
import { type Struggle, winnerOf } from "../../../rules/deadlands/happenings/struggle.ts";
import { damageTotal } from "../../../rules/deadlands/wounds/damage.ts";
import { type CardView, type LineView, type Maybe, present, publicLines } from "../../shared/cards/view.ts";
import { type CheckView, checkGist, type SumView, sumView, veiledCheckView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { linesView } from "../core/card-parts.ts";
import { sentenceOf } from "../core/happening-words.ts";
import { type PartyView, sideView } from "../fight/cards.ts";

export type ToldView = { sums: SumView[]; lines: LineView[] };

export function toldView({ rolls, lines }: Told, reading: Reading): ToldView {
  return { sums: rolls.flatMap(({ dice }) => dice.map((thrown) => sumView(thrown))), lines: linesView(lines, reading) };
}

/** The harm and healing that a happening brings at once, in a few words each. `rolls` are its dice of Wind restored. */
export function briefsOf(happening: Happening, rolls: Told["rolls"] = []): string[] {
  const passing = happening.consequences.filter((each) => !isLasting(each, happening));
  const restoring = passing.filter(({ effect }) => effect === "restore");
  return passing.flatMap((each) => {
    const roll = rolls[restoring.indexOf(each)];
    const key = `Arcane.Card.Does.${each.halved && each.effect === "damage" ? "halfDamage" : each.effect}`;
    return hasText(key) ? t(key, { amount: roll ? damageTotal(roll) : each.amount, count: Number(each.amount) }) : [];
  });
}

export function wordsIn({ consequences }: Happening): string[] {
  return consequences.flatMap(({ effect, amount }) => (effect === "text" && amount ? amount : []));
}

type StruggleBody = Partial<ToldView> & {
  aside: string;
  sentence?: Maybe<string>;
  check: Maybe<CheckView>;
  contest: Maybe<{ parties: PartyView[]; lines: LineView[] }>;
  effects: string[];
};

/** One roll with its chips in the foot, or two with each side's own. */
function struggleView(
  { check, rival, tn }: Struggle,
  reading: Reading,
  body: Omit<StruggleBody, "check" | "contest">,
): Omit<CardView<StruggleBody>, "title"> {
  const parties = check && rival && [sideView(check, "", reading), sideView(rival, "resist-", reading)];
  const alone = check && !rival && veiledCheckView(check, tn, reading);
  return {
    body: { ...body, check: alone, contest: parties && { parties, lines: [] } },
    gist: checkGist(alone, ...body.effects, ...publicLines(body.lines)),
    ...(rival && { chips: [], watches: present(rival.actor, reading.world.character(rival.actor)?.purse) }),
  };
}

const TEMPLATE = "deadlands/happenings/resist-card.hbs";

const resistCard: Look<"resist"> = {
  template: TEMPLATE,
  view(state, reading): CardView<StruggleBody> {
    const { actor, by, name, happening, check, rival, tn, settled, told, total } = state;
    const { nameOf, isVeiled, world } = reading;
    const names = { name: nameOf(actor), source: by ? nameOf(by) : "" };
    const isRolled = isResisted(happening);
    const roll = labelOf(happening.roll, world.character(actor)?.aptitudes[happening.roll]?.name);
    const isOpposed =
      happening.unless === "opposed" && (rival !== null || happening.against !== "" || total === undefined);
    const suffered = asSuffered(state);
    const consequences = suffered.happening.consequences.filter((each) => !isSettledWind(each, suffered));
    const [aid, count] = [aidOf(happening), providedFor(state)];
    const spared = count > 0 ? "Resist.provides" : check && isSpared(state) ? "Resist.resists" : "Deed.unaffected";
    const briefs = briefsOf({ ...happening, consequences }, told?.rolls).map((what) =>
      t("Arcane.Card.to", { ...names, what }),
    );
    const ending = told ? [...briefs, ...wordsIn(happening)] : [t(spared, { ...names, count })];
    const isKnown = by === null || by === actor || !isVeiled(by);
    const sentence = sentenceOf([{ ...happening, when: "used", whom: "target", only: "anyone", unless: "nothing" }]);
    return {
      title: name || t("Resist.unseen"),
      tag: isRolled && t(isOpposed ? "Resist.opposed" : "Resist.test", { roll, tn }),
      ...struggleView(state, reading, {
        aside: t(by && by !== actor ? "Resist.from" : "Card.Wound.victim", names),
        sentence: hasLapsed(state, world)
          ? t("Resist.lapsed")
          : isKnown && !settled && (isRolled ? t("Resist.onFailure", { sentence }) : sentence),
        effects: settled ? ending : [],
        ...(told && toldView(told, reading)),
      }),
      labels: {
        accept: check ? t("Card.letStand") : isRolled ? t("Resist.roll", { roll }) : t("Resist.take"),
        aided: aid && t("Resist.aided", { aid: aid.name, bonus: signed(aid.value) }),
        pause: t("Resist.pause"),
        [FORCE_REROLL]: t("Card.forceReroll"),
      },
    };
  },
  joins: "follows",
};

const breakFreeCard: Look<"breakFree"> = {
  template: TEMPLATE,
  view(state, reading): CardView<StruggleBody> {
    const { actor, name, rival, tn, settled } = state;
    const ending = t(winnerOf(state) === "victim" ? "Resist.free" : "Resist.stillHeld", {
      name: reading.nameOf(actor),
    });
    return {
      title: t("Resist.breakingFree"),
      tag: !rival && t("Card.tn", { tn }),
      ...struggleView(state, reading, { aside: name, effects: present(settled && ending) }),
      labels: { accept: t("Card.letStand"), [FORCE_REROLL]: t("Card.forceReroll") },
    };
  },
};

export const HAPPENING_CARDS = { resist: resistCard, breakFree: breakFreeCard };
