import { t } from "../../../foundry/shared/text.ts";
import { QUICK_DRAW_TN } from "../../../rules/deadlands/attack/attack.ts";
import {
  type BlastState,
  type Caught,
  diceAt,
  hasStrayed,
  isInFlight,
  victimsOf,
} from "../../../rules/deadlands/attack/blast.ts";
import { isThrown, longestThrow } from "../../../rules/deadlands/attack/burst.ts";
import { hasMalfunctioned, tnOf } from "../../../rules/deadlands/attack/hits.ts";
import { dieSize } from "../../../rules/deadlands/core/traits.ts";
import { type CardView, dotted, type Maybe, present } from "../../shared/cards/view.ts";
import { checkGist, checkTitle, veiledCheckView } from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { effects, malfunctionView } from "./cards.ts";
import { ROWS_TEMPLATE, type RowsBody, type RowView, woundRow } from "./rows.ts";

function victimRow(caught: Caught, state: BlastState, reading: Reading): RowView {
  const { actor, yards } = caught;
  const name = reading.nameOf(actor);
  const isSpared = state.spared.includes(actor);
  const wound = state.wounds.find((each) => each.actor === actor);
  const damage = wound && t("Card.Wound.damage", { amount: wound.amount });
  return {
    ...(wound && woundRow(wound, reading)),
    name,
    note: dotted(t("Attack.yards", { distance: yards }), isSpared ? t("Blast.spared") : diceAt(caught, state), damage),
    isFaint: isSpared,
    tick: reading.offered.includes("spare") && {
      action: "spare",
      value: actor,
      label: t("Blast.catches", { name }),
      on: !isSpared,
    },
  };
}

function strayText(state: BlastState): Maybe<string> {
  const { deviation } = state;
  return isInFlight(state) && hasStrayed(state) && deviation && t("Blast.strays", deviation);
}

/** Nothing stops a throw that is too long, but its card says so. */
function overreach({ shot }: BlastState, { world, isVeiled }: Reading): Maybe<string> {
  const thrower = isThrown(shot) && !isVeiled(shot.actor) ? world.character(shot.actor) : undefined;
  const yards = thrower && longestThrow(dieSize(thrower.traits.strength));
  return yards !== undefined && (shot.options.distance ?? 0) > yards && t("Blast.tooFar", { yards });
}

export const blastCard: Look<"blast"> = {
  template: ROWS_TEMPLATE,
  view(state, reading): CardView<RowsBody> {
    const { shot, named, landed } = state;
    const { draw, check, weapon, options } = shot;
    const isSeen = ({ unseen }: Caught): boolean => reading.isMarshal || !unseen;
    const rows = state.caught.filter(isSeen).map((caught) => victimRow(caught, state, reading));
    const thrown = check && !hasMalfunctioned(shot) && veiledCheckView(check, tnOf(shot), reading);
    const aside = dotted(
      named[0] && t("Attack.at", { name: reading.nameOf(named[0]) }),
      options.distance !== null && t("Attack.yards", { distance: options.distance }),
      !reading.isVeiled(shot.actor) && checkTitle(shot),
      t("Blast.radius", { yards: weapon.burstRadius ?? 0 }),
    );
    const drawn = draw && {
      test: t("Attack.drawTest", { tn: QUICK_DRAW_TN }),
      check: veiledCheckView(draw, QUICK_DRAW_TN, reading),
    };
    const count = victimsOf(state).filter(isSeen).length;
    const dead = state.wounds.filter(
      ({ actor, aftereffects }) =>
        aftereffects.includes("dead") && state.caught.some((each) => each.actor === actor && isSeen(each)),
    ).length;
    const waits = isInFlight(state) && !landed && reading.open.includes("accept");
    return {
      title: weapon.name,
      tag: t("Card.tn", { tn: tnOf(shot) }),
      body: {
        aside,
        checks: present(drawn, thrown && { test: "", check: thrown }),
        effects: present(overreach(state, reading), strayText(state), ...effects(shot, reading)),
        malfunction: shot.breakdown && malfunctionView(shot.breakdown),
        groups: isInFlight(state) ? [{ heading: t(rows.length > 0 ? "Blast.caught" : "Blast.nobody"), rows }] : [],
        notice: waits && t(reading.isMarshal ? "Blast.strikeOut" : "Blast.waits"),
      },
      gist: checkGist(
        thrown,
        isInFlight(state) && t("Blast.victims", { count }),
        dead > 0 && t("Blast.dead", { count: dead }),
        strayText(state),
      ),
      labels: {
        accept: t(isInFlight(state) ? "Blast.explode" : "Card.letStand"),
        deal: state.centre === null && t("Blast.deal"),
      },
    };
  },
  buttons: {
    deal: ({ press, targets, selected }) =>
      press({ action: "deal", value: targets().length > 0 ? targets() : selected() }),
  },
  endsWhileWaiting: (state, { offered }) => isInFlight(state) && !offered.includes("accept") && t("Attack.endAction"),
  hidesTargets: true,
  joins: "attack",
};
