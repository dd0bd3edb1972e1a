import { refusalText, t } from "../../../foundry/shared/text.ts";
import { opensWound } from "../../../rules/deadlands/attack/blows.ts";
import {
  type AttackState,
  type Blow,
  hasMalfunctioned,
  landingHits,
  mayLand,
  reachOf,
  tnOf,
} from "../../../rules/deadlands/attack/hits.ts";
import type { Shot } from "../../../rules/deadlands/attack/lines.ts";
import {
  choicesOfShot,
  choicesOfWound,
  type HitsState,
  type Hurt,
  underWay,
} from "../../../rules/deadlands/attack/taking-hits.ts";
import type { Aside } from "../../../rules/deadlands/attack/volley.ts";
import { resultOf, totalOf } from "../../../rules/deadlands/core/check.ts";
import { asItWouldLand } from "../../../rules/deadlands/wounds/victim.ts";
import { groupBy, sum } from "../../../rules/shared/basics.ts";
import type { Choice } from "../../../rules/shared/procedure.ts";
import { type CardView, dotted, type Maybe, present } from "../../shared/cards/view.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons } from "../core/card-parts.ts";
import { damageView, stageViews } from "../wounds/cards.ts";
import { defenderChips, hitsShown, shelterNote } from "./cards.ts";
import { checkWords, ROWS_TEMPLATE, type RowsBody, type RowView, woundRow } from "./rows.ts";
import { situationWords } from "./views.ts";

function weaponName({ weapon }: AttackState): string {
  return weapon.name || t("Attack.fists");
}

/** A hidden attacker's weapon would say who they are. */
function weaponShown({ shot, unseen }: Shot, { isMarshal }: Reading): Maybe<string> {
  return (isMarshal || !unseen) && weaponName(shot);
}

export function shotRow(fired: Shot, reading: Reading): RowView {
  const { shot } = fired;
  const { check, actor, options, melee } = shot;
  const name = reading.nameOf(actor);
  if (!check || hasMalfunctioned(shot)) return { name, note: t("Volley.misfires"), isFaint: true };
  const isHit = landingHits(shot).length > 0;
  const isBust = resultOf(check, tnOf(shot)).bust;
  const strays = shot.blows.flatMap(({ stray, target }) => (stray && target ? reading.nameOf(target) : []));
  const yards = options.distance !== null && !melee && t("Attack.yards", { distance: options.distance });
  return {
    name,
    note: dotted(
      t("Card.tn", { tn: tnOf(shot) }),
      ...situationWords({ movement: options.movement, mounted: options.mounted }),
    ),
    working: dotted(weaponShown(fired, reading), yards, checkWords(check, reading)),
    result: {
      figure: totalOf(check),
      label: t(isHit ? "Card.Fold.hit" : isBust ? "Card.bust" : "Card.Fold.miss"),
      kind: isHit ? "success" : isBust ? "bust" : "failure",
    },
    isFaint: !mayLand(shot) && strays.length === 0,
    upshot: dotted(
      ...hitsShown(shot).map((hit) => !("roll" in hit) && shelterNote(hit, shot)),
      ...strays.map((each) => t("Attack.stray", { name: each })),
    ),
  };
}

function asideRow({ actor, did, recovery, why }: Aside, reading: Reading): RowView {
  const name = reading.nameOf(actor);
  if (!recovery)
    return { name, note: t(`Volley.${did}`), working: why && reading.isMarshal && refusalText(why), isFaint: true };
  const { total, success, bust } = resultOf(recovery.check, recovery.tn);
  const label = t(bust ? "Card.Fold.After.unconscious" : success ? "Volley.recovered" : "Card.Fold.After.stunned");
  return {
    name,
    note: t("Card.tn", { tn: recovery.tn }),
    working: dotted(t("Card.Wound.recovery"), checkWords(recovery.check, reading)),
    result: { figure: total, label, kind: bust ? "bust" : success ? "success" : "failure" },
  };
}

const volleyCard: Look<"volley"> = {
  template: ROWS_TEMPLATE,
  view({ shots, asides }, reading): CardView<RowsBody> {
    const byTarget = [...groupBy(shots, ({ shot }) => shot.targets[0] ?? "")];
    const groups = byTarget.map(([target, all]) => {
      const { cover, prone, fastTarget } = all.find(({ shot }) => !shot.melee)?.shot.options ?? {};
      const heading = dotted(
        t("Attack.at", { name: reading.nameOf(target) }),
        ...situationWords({ cover, prone, fastTarget }),
      );
      return { heading, rows: all.map((each) => shotRow(each, reading)) };
    });
    // Somebody who is hidden and does not attack has given no sign of being there.
    const seen = asides.filter(({ unseen }) => reading.isMarshal || !unseen);
    const others = seen.length > 0 && {
      heading: t("Volley.others"),
      rows: seen.map((each) => asideRow(each, reading)),
    };
    const count = shots.filter(({ shot }) => landingHits(shot).length > 0).length;
    const weapons = new Set(shots.map((each) => weaponShown(each, reading)));
    const attacks = t("Volley.attacks", { count: shots.length });
    return {
      title: t("Volley.title"),
      tag: t("Volley.tally", { count, of: shots.length }),
      body: {
        aside: dotted(...weapons, ...situationWords({ light: shots[0]?.shot.options.light })),
        groups: present(...groups, others),
      },
      gist: {
        others: byTarget.map(([target]) => target),
        result: { figure: count, label: t("Volley.hits", { count }), kind: count > 0 ? "success" : "failure" },
        notes: [attacks, ...weapons],
      },
      labels: { accept: t("Arcane.Card.goAhead") },
    };
  },
  joins: "attack",
};

/** Those of one hit's choices that are offered to the reader. */
function offeredOf(choices: readonly Choice[], { offered }: Reading): string[] {
  return choices.flatMap(({ action, barred }) => (!barred && offered.includes(action) ? action : []));
}

function dodgeText(shot: AttackState): Maybe<string> {
  const { dodge, check } = shot;
  const verdict = dodge && resultOf(dodge, shot.tn.base).bust ? "bust" : mayLand(shot) ? "fails" : "works";
  return dodge && check && t(`Volley.Vamoose.${verdict}`, { total: totalOf(dodge), other: totalOf(check) });
}

/** A hit whose damage has yet to be rolled. */
function aimedRow(hit: Shot, reading: Reading): RowView {
  const { shot, line } = hit;
  const offered = offeredOf(choicesOfShot(hit, reading.world), reading);
  const struck = hitsShown(shot);
  const moves = offered.includes("move") ? reachOf(shot).filter((each) => each !== struck[0]?.location) : [];
  const vamoose = offered.includes("vamoose") && { action: "vamoose", value: `${line}`, label: t("Attack.vamoose") };
  return {
    name: reading.nameOf(shot.actor),
    note: dotted(...struck.flatMap((each) => [t(`Location.${each.location}`), shelterNote(each, shot)])),
    working: dotted(weaponShown(hit, reading), shot.dodge && checkWords(shot.dodge, reading)),
    result: shot.check && { figure: totalOf(shot.check), label: t(mayLand(shot) ? "Card.Fold.hit" : "Card.Fold.miss") },
    isFaint: !mayLand(shot),
    upshot: dodgeText(shot),
    chips: defenderChips(offered).map((chip) => ({ ...chip, value: `${line}` })),
    buttons: present(
      vamoose,
      ...moves.map((to) => ({
        action: "move",
        value: `${line} ${to}`,
        label: t("Volley.moveTo", { location: t(`Location.${to}`) }),
      })),
    ),
  };
}

export function damageWords({ roll, target }: Blow, { actor }: AttackState, reading: Reading): string {
  const { sums, notes } = damageView(roll, actor, target, reading);
  const faces = sums.map(
    ({ label, dice }) => `${label}: ${dice.map((die) => die.faces.map(({ face }) => face).join("+")).join(", ")}`,
  );
  return dotted(...faces, notes);
}

function hurtRow(hurt: Hurt, shot: AttackState, blow: Blow | undefined, state: HitsState, reading: Reading): RowView {
  const victim = reading.world.character(state.actor);
  const isOpen = victim && reading.open.includes("accept");
  const wound = isOpen ? asItWouldLand(hurt.wound, victim, reading.world) : hurt.wound;
  const offered = isOpen ? offeredOf(choicesOfWound(hurt, state, victim, reading.world), reading) : [];
  const row = woundRow(wound, reading);
  const waits = (underWay(state) === hurt ? stageViews(wound, reading) : []).findLast(({ check }) => check);
  return {
    ...row,
    name: reading.nameOf(shot.actor),
    note: dotted(t(`Location.${wound.location}`), t("Card.Wound.damage", { amount: wound.amount })),
    working: dotted(
      blow && damageWords(blow, shot, reading),
      blow && shelterNote(blow, shot),
      dodgeText(shot),
      row.working,
    ),
    roll: waits?.check && { test: waits.test ?? "", check: waits.check },
    chips: chipButtons(offered, "", wound.phase === "chips" ? "cancel" : undefined).map((chip) => ({
      ...chip,
      value: hurt.key,
    })),
  };
}

function rowsOfHit(hit: Shot, state: HitsState, reading: Reading): RowView[] {
  const { line, shot } = hit;
  const hurts = state.wounds.filter((each) => each.line === line);
  if (hurts.length === 0)
    return [{ ...aimedRow(hit, reading), ...(state.phase !== "attack" && { isFaint: true, result: null }) }];
  const blows = shot.blows.filter((blow) => !blow.stray && opensWound(blow, shot));
  const spent = shot.blows.filter((blow) => !blow.stray && !blows.includes(blow));
  return [
    ...hurts.map((hurt, place) => hurtRow(hurt, shot, blows[place], state, reading)),
    ...spent.map((blow) => ({
      name: reading.nameOf(shot.actor),
      note: dotted(t(`Location.${blow.location}`), shelterNote(blow, shot)),
      isFaint: true,
    })),
  ];
}

function acceptLabel(
  { phase, brisk, wounds }: HitsState,
  count: number,
  isUnderWay: boolean,
  { isMarshal }: Reading,
): string {
  if (phase === "attack") return t(isMarshal ? "Volley.rollAll" : "Attack.rollDamage");
  if (isUnderWay) return t("Volley.takeTheRest");
  if (brisk) return t("Card.Wound.apply");
  return count > 0 ? t("Card.Wound.take", { count }) : t("Volley.take", { count: wounds.length });
}

const hitsCard: Look<"hits"> = {
  template: ROWS_TEMPLATE,
  view(state, reading): CardView<RowsBody> {
    const { actor, shots, wounds, phase } = state;
    const name = reading.nameOf(actor);
    const rows = shots.flatMap((hit) => rowsOfHit(hit, state, reading));
    const count = sum(rows.map(({ result }) => (phase !== "attack" && result ? result.figure : 0)));
    const landing = sum(shots.map(({ shot }) => landingHits(shot).length || Number(mayLand(shot))));
    const isOpen = reading.open.includes("accept");
    const after = new Set(
      wounds.flatMap(({ wound }) => wound.aftereffects).map((effect) => t(`Card.Fold.After.${effect}`)),
    );
    const noun = wounds[0]?.wound.divisor ? t("Sheet.Label.durability") : t("Card.Wound.noun", { count });
    // A player who has no chip takes the hits in the click that rolls them.
    const takes = reading.offered.includes("take") && !reading.isMarshal;
    return {
      title: t("Volley.hitsOn", { name, count: landing }),
      body: { groups: [{ rows }], notice: isOpen && !reading.owns(actor) && t("Card.Wound.waiting", { name }) },
      gist: {
        isUntitled: true,
        result: { figure: count, label: noun, kind: count > 0 ? "failure" : "success" },
        notes: [...[...after].reverse(), t("Volley.taken", { count: landing })],
      },
      chips: [],
      primary: takes ? "take" : "accept",
      labels: {
        accept: !takes && acceptLabel(state, count, underWay(state) !== undefined, reading),
        take: takes && t("Volley.take", { count: landing }),
        stepwise: t(phase === "attack" ? "Card.Wound.pause" : underWay(state) ? "Card.letStand" : "Volley.stepwise"),
      },
      watches: [actor, ...reading.world.fightsOf(actor)],
    };
  },
  joins: "follows",
};

export const VOLLEY_CARDS = { volley: volleyCard, hits: hitsCard };
