import { actorAt, isVeiled } from "../../foundry/deadlands/state/actors.ts";
import { t } from "../../foundry/shared/text.ts";
import { QUICK_DRAW_TN } from "../../rules/deadlands/attack/attack.ts";
import { undealtBlows } from "../../rules/deadlands/attack/blows.ts";
import {
  type AttackState,
  hasMalfunctioned,
  hitsOf,
  isPunch,
  reachOf,
  tnOf,
} from "../../rules/deadlands/attack/hits.ts";
import { type ReloadState, reloadTn } from "../../rules/deadlands/attack/reload.ts";
import { VAMOOSE, VAMOOSE_CHIP } from "../../rules/deadlands/attack/vamoose.ts";
import { resultOf } from "../../rules/deadlands/core/check.ts";
import { isHeld } from "../../rules/deadlands/core/chips.ts";
import { FORCE_REROLL } from "../../rules/deadlands/core/spending.ts";
import { BODY_PARTS } from "../body-figure.ts";
import { malfunctionView } from "./arcane/malfunction.ts";
import { checkTitle, counted } from "./dice.ts";
import type { NameOf } from "./names.ts";
import { damageView, veiledCheckView } from "./veil.ts";
import type { CardView } from "./view.ts";

/** In yards. A blow from farther off is allowed, but its card shows the distance. */
const ARMS_REACH = 3;

const DECLARED = ["pointBlank", "unaware", "charging", "thrown"] as const;

/** Whom it is aimed at and all that the attacker has declared, so that the table can see it. */
function circumstances({ targets, options, melee, bullets, actor, pool }: AttackState, nameOf: NameOf): string {
  const { distance, called, cover, height, tn } = options;
  return [
    targets.length > 0 ? t("Attack.at", { name: targets.map(nameOf).join(", ") }) : t("Attack.noTarget"),
    distance !== null && (!melee || distance > ARMS_REACH) && t("Attack.yards", { distance }),
    !isVeiled(actor) && checkTitle({ pool }),
    bullets > 1 && t("Attack.bullets", { count: bullets }),
    called !== "none" && t("Attack.calledAt", { what: t(`Attack.called.${called}`) }),
    cover !== "none" && t(`Attack.cover.${cover}`),
    height !== "level" && t(`Attack.height.${height}`),
    tn !== null && t("Attack.tnByHand"),
    ...DECLARED.map((flag) => options[flag] && t(`Attack.Flag.${flag}`)),
  ]
    .filter(Boolean)
    .join(" · ");
}

function hitsView(state: AttackState, mayMove: boolean, nameOf: NameOf): object | null {
  const { blows, actor, targets } = state;
  const hits = blows.length > 0 ? blows : hitsOf(state);
  if (hits.length === 0) return null;
  const reach = mayMove ? reachOf(state).filter((location) => location !== hits[0]?.location) : [];
  return {
    parts: BODY_PARTS.map((part) => ({
      ...part,
      struck: hits.some(({ location }) => location === part.location),
      open: reach.includes(part.location),
    })),
    hits: hits.map(({ location, total, target }, index) => {
      const blow = blows[index];
      const notes = [
        total !== null && t("Attack.locationRoll", { total }),
        target !== null && (targets.length > 1 || target !== targets[0]) && nameOf(target),
        blow?.covered && t("Attack.throughCover"),
      ];
      return {
        name: t(`Location.${location}`),
        note: notes.filter(Boolean).join(" · "),
        damage: blow && damageView(blow.roll, actor, target),
      };
    }),
    moves: reach.map((location) => ({ location, label: t(`Location.${location}`) })),
  };
}

function defenderChip(action: string): object[] {
  const spent = action === FORCE_REROLL ? "reroll" : action.slice(VAMOOSE_CHIP.length);
  if (action !== FORCE_REROLL && !action.startsWith(VAMOOSE_CHIP)) return [];
  const color = isHeld(spent) ? spent : "legend";
  const key = action === FORCE_REROLL ? "Attack.Force" : `Card.Spend.${spent}`;
  return [{ action, color, caption: t(`${key}.caption`, { color }), label: t(`${key}.label`, { color }) }];
}

function effects(state: AttackState): string[] {
  const { draw, check, malfunction, targets, actor, phase } = state;
  const failedDraw = draw && !check && phase === "done";
  return [
    failedDraw && t(resultOf(draw, QUICK_DRAW_TN).bust ? "Attack.droppedOnDraw" : "Attack.slowDraw"),
    hasMalfunctioned(state) &&
      t(state.breakdown ? "Arcane.Card.misfires" : "Attack.malfunction", { total: malfunction ?? "" }),
    isPunch(state) && t("Attack.punch"),
    (phase === "done" ? undealtBlows(state) : hitsOf(state)).length > 0 &&
      targets.some((target) => !actorAt(target)) &&
      t("Attack.targetGone"),
    phase !== "done" && !actorAt(actor) && t("Attack.attackerGone"),
  ].flatMap((text) => (text ? [text] : []));
}

/** `actions` are the choices that this user has. The defender's and the moves are drawn in the body. */
export function attackView(state: AttackState, nameOf: NameOf, actions: readonly string[]): CardView {
  const { weapon, draw, check, dodge, targets, phase } = state;
  const defender = targets[0] ?? "";
  const name = nameOf(defender);

  const rolls = isPunch(state) ? "Attack.landPunch" : "Attack.rollDamage";
  return {
    template: "attack",
    title: weapon.name || t("Attack.fists"),
    tag: t("Card.tn", { tn: tnOf(state) }),
    body: {
      circumstances: circumstances(state, nameOf),
      draw: draw && { test: t("Attack.drawTest", { tn: QUICK_DRAW_TN }), check: veiledCheckView(draw, QUICK_DRAW_TN) },
      check: check && !hasMalfunctioned(state) && veiledCheckView(check, tnOf(state)),
      dodge: dodge && {
        test: t(resultOf(dodge, state.tn.base).bust ? "Attack.vamoosesBust" : "Attack.vamooses", { name }),
        check: veiledCheckView(dodge, undefined),
      },
      defenderChips: actions.flatMap(defenderChip),
      struck: hitsView(state, actions.includes("move"), nameOf),
      effects: effects(state),
      malfunction: state.breakdown && malfunctionView(state.breakdown),
      undealt: actions.includes("deal"),
    },
    labels: {
      accept: t(phase === "attack" ? rolls : "Card.letStand"),
      [VAMOOSE]: t("Attack.vamoose", { name }),
      retrieve: t("Attack.retrieve"),
    },
    watches: [...targets, actorAt(defender)?.system.purse ?? ""],
  };
}

export function reloadView({ actor, weapon, method, check, loaded }: ReloadState): CardView {
  const slow =
    method === "cylinder" || (method === "quickCylinder" && check && !resultOf(check, reloadTn(method)).success);
  const count = !isVeiled(actor) && t("Reload.count", { loaded: weapon.before + loaded, max: weapon.max });
  return {
    template: "attack",
    title: t("Reload.title", { name: weapon.name }),
    ...(count && { tag: count }),
    body: {
      circumstances: t(`Reload.Method.${method}`),
      check: check && veiledCheckView(check, reloadTn(method)),
      effects: [counted("Reload.loaded", loaded), ...(slow ? [t("Reload.twoActions")] : [])],
    },
  };
}
