import { t } from "../../../foundry/shared/text.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { DAY } from "../../../rules/deadlands/core/clock.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { woundModel, woundModelOf } from "../../../rules/deadlands/core/wound-models.ts";
import { hasLapsed, isLong, perilsOf, rollsDue, wouldKill } from "../../../rules/deadlands/healing/prospects.ts";
import type { Attempt, HealingState, Tally } from "../../../rules/deadlands/healing/state.ts";
import { deathIn, isTooLongToList, talliesOf } from "../../../rules/deadlands/healing/tallies.ts";
import { type CardView, dotted, type Maybe, present } from "../../shared/cards/view.ts";
import type { Reading } from "../core/card-look.ts";
import type { PartyView } from "../fight/cards.ts";
import { attemptView } from "./attempt-view.ts";

type TallyView = { name: string; was: Maybe<string>; now: string; trend: Maybe<"good" | "bad">; rolls: string };

export type HealingBody = {
  aside?: Maybe<string>;
  tallies?: TallyView[];
  parties: PartyView[];
  warning?: Maybe<string>;
  /** What is still to be rolled. */
  ahead?: Maybe<string>;
};

type ProspectView = Pick<HealingBody, "warning" | "ahead"> & { accept: string; stepwise?: string };

function tallyView({ track, was, now, days, rolls, successes, busts }: Tally): TallyView {
  return {
    name: t(`Track.${track}`),
    was: was !== now && t(`WoundLevel.${was}`),
    now: now === 0 ? t("Healing.Tally.healed") : t(was === now ? "Healing.Tally.still" : "Healing.Tally.now", { now }),
    trend: now !== was && (now < was ? "good" : "bad"),
    rolls: dotted(
      t("Span.day", { count: days }),
      t("Healing.Tally.rolls", { count: rolls }),
      successes > 0 && t("Healing.Tally.successes", { count: successes }),
      busts > 0 && t("Healing.Tally.busts", { count: busts }),
    ),
  };
}

/** Of a long rest's rolls, only the last is worth a look, and only if it killed or took a chip. */
function worthShowing(settled: readonly Attempt[], killed: boolean): Attempt[] {
  return settled.slice(-1).filter(({ check: { bonus, rerolls, dice, pool } }) => {
    return killed || bonus.length > 0 || rerolls > 0 || dice.length > pool.count;
  });
}

/** The words of a card that has something left to roll or to accept. */
function prospectView(state: HealingState, patient: Character, world: World): ProspectView {
  const { open } = state;
  const { healingSpan, eatsToHeal } = woundModelOf(patient, world.rules);
  if (open && wouldKill(open, patient, world)) {
    return { warning: t("Healing.fatal"), accept: t("Healing.acceptDeath") };
  }
  const perils = perilsOf(patient, world);
  const warning = perils.length > 0 && t("Healing.peril", { track: perils.join() });
  const group = eatsToHeal ? "Harrowed" : "Healing";
  if (!isLong(state, patient, world)) {
    const roll = t(eatsToHeal ? "Harrowed.eat" : "Healing.rollVigor");
    const isFirst = !open && state.settled.length === 0;
    const due = t(eatsToHeal ? "Harrowed.healingDue" : "Healing.due");
    return { warning, ahead: isFirst && due, accept: open ? t("Healing.accept") : roll };
  }
  const span = t("Span.day", { count: (rollsDue(patient, world) * healingSpan) / DAY });
  return {
    warning,
    ahead: t(`${group}.longRest`, { span }),
    accept: t(open ? "Healing.acceptAndRollAll" : `${group}.rollAll`),
    stepwise: t(open ? "Healing.acceptAndRollOn" : "Healing.stepwise"),
  };
}

export function restView(state: HealingState, { world, open: actions }: Reading): CardView<HealingBody> {
  const { actor, settled, open, fasted } = state;
  const patient = world.character(actor);
  const model = patient ? woundModelOf(patient, world.rules) : woundModel(world.rules);
  const tallies = talliesOf(state, model.healingSpan);
  const isSummed = isTooLongToList(tallies);
  const fatal = deathIn(tallies, model);
  const shown = isSummed ? worthShowing(settled, fatal !== undefined) : settled;
  const prospect = patient && actions.length > 0 ? prospectView(state, patient, world) : undefined;
  const isBlank = !prospect && !fasted && !open && settled.length === 0;
  const lapsed = open && patient && hasLapsed(open, patient);
  const note = lapsed ? "Healing.lapsed" : fasted ? "Harrowed.fasted" : isBlank && "Healing.nothingRolled";
  return {
    title: t("Healing.natural"),
    body: {
      aside: note && t(note),
      tallies: isSummed ? tallies.map(tallyView) : [],
      parties: present(...shown.map((each) => attemptView(each, true)), open && attemptView(open, false)),
      warning: prospect?.warning || (fatal && t("Healing.died", { track: fatal })),
      ahead: prospect?.ahead,
    },
    labels: {
      accept: prospect?.accept,
      stepwise: prospect?.stepwise,
      fast: t(actions.includes("fast-day") ? "Harrowed.fastAll" : "Harrowed.fast"),
      "fast-day": t("Harrowed.fastDay"),
    },
  };
}
