import { t } from "../../../foundry/shared/text.ts";
import type { Malfunction } from "../../../rules/deadlands/arcane/gizmo.ts";
import { QUICK_DRAW_TN } from "../../../rules/deadlands/attack/attack.ts";
import { undealtBlows } from "../../../rules/deadlands/attack/blows.ts";
import type { AttackState, Blow, Hit } from "../../../rules/deadlands/attack/hits.ts";
import {
  hasMalfunctioned,
  hitsOf,
  isPunch,
  isStopped,
  landingHits,
  passesOver,
  reachOf,
  straysOf,
  tnOf,
} from "../../../rules/deadlands/attack/hits.ts";
import { reloadTn } from "../../../rules/deadlands/attack/reload.ts";
import { ARMS_REACH } from "../../../rules/deadlands/attack/shots.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import { FORCE_REROLL } from "../../../rules/deadlands/core/spending.ts";
import { type CardView, type ChipButton, dotted, type Gist, type Maybe, present } from "../../shared/cards/view.ts";
import {
  type CheckView,
  checkGist,
  checkTitle,
  sumView,
  type TableRowView,
  veiledCheckView,
} from "../core/card-dice.ts";
import type { Look, Reading } from "../core/card-look.ts";
import { chipButtons } from "../core/card-parts.ts";
import { tagLabel } from "../core/happening-words.ts";
import { type DamageView, damageView } from "../wounds/cards.ts";
import { BODY_PARTS } from "../wounds/views.ts";
import { situationWords } from "./views.ts";

type StruckView = {
  parts: ((typeof BODY_PARTS)[number] & { struck: boolean; open: boolean })[];
  hits: { name: string; note: string; upshot: Maybe<string>; damage: Maybe<DamageView> }[];
  moves: { location: string; label: string }[];
};

type ReloadBody = { circumstances: string; check: Maybe<CheckView>; effects: string[] };

type AttackBody = ReloadBody & {
  draw: Maybe<{ test: string; check: CheckView }>;
  dodge: AttackBody["draw"];
  defender: { chips: ChipButton[] };
  struck: Maybe<StruckView>;
  malfunction: Maybe<TableRowView>;
  undealt: boolean;
};

const DECLARED = ["pointBlank", "unaware", "charging", "thrown", "disarm", "prone"] as const;

/** Whom it is aimed at and all that the attacker has declared, so that the table can see it. */
function circumstances({ targets, options, melee, bullets, actor, pool }: AttackState, reading: Reading): string {
  const { distance, called, cover, height, tn, light, movement, mounted } = options;
  return dotted(
    targets.length > 0 ? t("Attack.at", { name: targets.map(reading.nameOf).join(", ") }) : t("Attack.noTarget"),
    distance !== null &&
      (!melee || distance > ARMS_REACH) &&
      t(melee ? "Attack.beyondReach" : "Attack.yards", { distance }),
    // The modifiers of a veiled roll are not shown, but anyone can see the light and who is on the move.
    ...(reading.isVeiled(actor) ? situationWords({ light, movement, mounted }) : [checkTitle({ pool })]),
    bullets > 1 && t("Attack.bullets", { count: bullets }),
    called !== "none" && t("Attack.calledAt", { what: t(`Attack.called.${called}`) }),
    cover !== "none" && t(`Attack.cover.${cover}`),
    height !== "level" && t(`Attack.height.${height}`),
    tn !== null && t("Attack.tnByHand"),
    ...DECLARED.map((flag) => options[flag] && t(`Attack.Flag.${flag}`)),
  );
}

/** What cover, or lying flat, has made of a hit. */
export function shelterNote(hit: Hit | Blow, state: AttackState): Maybe<string> {
  if (!("roll" in hit)) return passesOver(hit, state) && t("Attack.overProne");
  if (hit.coverDie === undefined) return hit.covered && t("Attack.throughCover");
  return t(isStopped(hit) ? "Attack.stopped" : "Attack.throughCoverRolled", { die: hit.coverDie });
}

/** Every hit as it stands: with its damage once that is rolled, and with those that went over a prone target. */
export function hitsShown(state: AttackState): (Hit | Blow)[] {
  const hits = hitsOf(state);
  return state.blows.length > 0 ? [...state.blows, ...hits.filter((hit) => passesOver(hit, state))] : hits;
}

function struckView(state: AttackState, reading: Reading): Maybe<StruckView> {
  const { actor, targets } = state;
  const hits = hitsShown(state);
  if (hits.length === 0) return null;
  const reach = reading.offered.includes("move") ? reachOf(state).filter((each) => each !== hits[0]?.location) : [];
  return {
    parts: BODY_PARTS.map((part) => ({
      ...part,
      struck: hits.some(({ location }) => location === part.location),
      open: reach.includes(part.location),
    })),
    hits: hits.map((hit) => {
      const { location, total, target } = hit;
      const blow = "roll" in hit && !isStopped(hit) ? hit : undefined;
      const name = target !== null && (targets.length > 1 || target !== targets[0]) && reading.nameOf(target);
      const shelter = shelterNote(hit, state);
      const whom = name && blow?.stray ? t("Attack.stray", { name }) : name;
      return {
        name: t(`Location.${location}`),
        note: dotted(total !== null && t("Attack.locationRoll", { total }), whom, shelter),
        upshot: blow ? blow.stray && whom : shelter,
        damage: blow && damageView(blow.roll, actor, target, reading),
      };
    }),
    moves: reach.map((location) => ({ location, label: t(`Location.${location}`) })),
  };
}

export function defenderChips(offered: readonly string[]): ChipButton[] {
  const color = "legend";
  const words = { caption: t("Attack.Force.caption", { color }), label: t("Attack.Force.label", { color }) };
  const force = offered.includes(FORCE_REROLL) && { ...words, action: FORCE_REROLL, color };
  return present(...chipButtons(offered, "vamoose-"), force);
}

export function effects(state: AttackState, { world }: Reading): string[] {
  const { draw, check, malfunction, targets, actor, phase } = state;
  const failedDraw = draw && !check && phase === "done";
  const isUndealt = (phase === "done" ? undealtBlows(state) : hitsOf(state)).length > 0;
  return present(
    failedDraw && t(resultOf(draw, QUICK_DRAW_TN).bust ? "Attack.droppedOnDraw" : "Attack.slowDraw"),
    hasMalfunctioned(state) &&
      t(state.breakdown ? "Arcane.Card.misfires" : "Attack.malfunction", { total: malfunction ?? "" }),
    isPunch(state) && t("Attack.punch"),
    phase === "done" && straysOf(state) > 0 && !state.blows.some(({ stray }) => stray) && t("Attack.noStrays"),
    isUndealt && targets.some((target) => !world.character(target)) && t("Attack.targetGone"),
    phase !== "done" && !world.character(actor) && t("Attack.attackerGone"),
  );
}

/** A gizmo can fail as a weapon too. */
export function malfunctionView({ roll, severity, text }: Malfunction): TableRowView {
  const told =
    severity === "catastrophic" ? `${text} ${t("Arcane.Card.wrecked")}`.trim() : text || t("Arcane.Card.marshalSays");
  return { roll: sumView(roll, t("Arcane.Card.severity")), name: t(`Arcane.Severity.${severity}`), text: told };
}

/** Where it struck and how hard. What that did is on the wound card beneath. */
function attackGist(state: AttackState, { check, dodge, struck, effects, malfunction }: AttackBody): Gist {
  const hits = struck ? struck.hits : [];
  const verdict = check ? check.verdict : null;
  const isBust = verdict ? verdict.kind === "bust" : false;
  const isHit = landingHits(state).length > 0;
  const label = t(isHit ? "Card.Fold.hit" : isBust ? "Card.bust" : "Card.Fold.miss");
  return {
    others: state.targets,
    result: check && { figure: check.total, label, kind: isHit ? "success" : isBust ? "bust" : "failure" },
    notes: [
      ...hits.flatMap(({ name, upshot, damage }) => [
        name,
        upshot,
        damage && t("Card.Wound.damage", { amount: damage.total }),
      ]),
      dodge && !struck && dodge.test,
      malfunction ? malfunction.name : null,
      ...effects,
    ],
  };
}

function nextStep(state: AttackState): string {
  if (isPunch(state)) return "Attack.landPunch";
  if (landingHits(state).length === 0) return straysOf(state) > 0 ? "Attack.rollStrays" : "Card.letStand";
  return state.damage ? "Attack.rollDamage" : "Arcane.Card.goAhead";
}

const attackCard: Look<"attack"> = {
  template: "deadlands/attack/attack-card.hbs",
  view(state, reading): CardView<AttackBody> {
    const { weapon, draw, check, dodge, targets, phase } = state;
    const defender = targets[0] ?? "";
    const name = reading.nameOf(defender);
    const body: AttackBody = {
      circumstances: circumstances(state, reading),
      draw: draw && {
        test: t("Attack.drawTest", { tn: QUICK_DRAW_TN }),
        check: veiledCheckView(draw, QUICK_DRAW_TN, reading),
      },
      check: check && !hasMalfunctioned(state) && veiledCheckView(check, tnOf(state), reading),
      dodge: dodge && {
        test: t(resultOf(dodge, state.tn.base).bust ? "Attack.vamoosesBust" : "Attack.vamooses", { name }),
        check: veiledCheckView(dodge, undefined, reading),
      },
      defender: { chips: defenderChips(reading.offered) },
      struck: struckView(state, reading),
      effects: effects(state, reading),
      malfunction: state.breakdown && malfunctionView(state.breakdown),
      undealt: reading.offered.includes("deal"),
    };
    return {
      title: weapon.name || t("Attack.fists"),
      tag: t("Card.tn", { tn: tnOf(state) }),
      body,
      gist: attackGist(state, body),
      labels: {
        accept: t(phase === "attack" ? nextStep(state) : "Card.letStand"),
        vamoose: t("Attack.vamoose", { name }),
        retrieve: t("Attack.retrieve"),
      },
      watches: present(...targets, reading.world.character(defender)?.purse),
    };
  },
  buttons: {
    deal: ({ press, targets, selected }) =>
      press({ action: "deal", value: targets().length > 0 ? targets() : selected() }),
  },
  endsWhileWaiting: ({ phase }, { offered }) => phase === "attack" && offered.includes("accept") && t("Attack.andEnd"),
  joins: "attack",
};

const reloadCard: Look<"reload"> = {
  template: "deadlands/attack/reload-card.hbs",
  view({ actor, weapon, method, check, loaded, tags = [] }, reading): CardView<ReloadBody> {
    const slow =
      method === "cylinder" || (method === "quickCylinder" && check && !resultOf(check, reloadTn(method)).success);
    const body: ReloadBody = {
      circumstances: t(`Reload.Method.${method}`),
      check: check && veiledCheckView(check, reloadTn(method), reading),
      effects: present(
        t("Reload.loaded", { count: loaded }),
        tags.length > 0 && t("Reload.special", { tags: tags.map((tag) => tagLabel(tag)).join(", ") }),
        slow && t("Reload.twoActions"),
      ),
    };
    return {
      title: t("Reload.title", { name: weapon.name }),
      tag:
        !reading.isVeiled(actor) &&
        t("Reload.count", { loaded: Math.min(weapon.max, weapon.before + loaded), max: weapon.max }),
      body,
      gist: checkGist(body.check, ...body.effects),
    };
  },
};

export const ATTACK_CARDS = { attack: attackCard, reload: reloadCard };
