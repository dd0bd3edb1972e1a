import { refusalText, t } from "../../../foundry/shared/text.ts";
import { opensWound } from "../../../rules/deadlands/attack/blows.ts";
import { type AttackState, landingHits } from "../../../rules/deadlands/attack/hits.ts";
import { momentOf } from "../../../rules/deadlands/duel/shots.ts";
import { type DuelState, type End, type Firing, lineOf, otherEnd } from "../../../rules/deadlands/duel/state.ts";
import { type WoundState, woundsDealt } from "../../../rules/deadlands/wounds/wound-state.ts";
import { sum } from "../../../rules/shared/basics.ts";
import { dotted, type Maybe, present, type TemplateData } from "../../shared/cards/view.ts";
import { ATTACK_CARDS, effects, malfunctionView, shelterNote } from "../attack/cards.ts";
import { type RowsBody, type RowView, woundRow } from "../attack/rows.ts";
import { damageWords, shotRow } from "../attack/volley-cards.ts";
import type { Reading } from "../core/card-look.ts";
import { WOUNDS_CARDS } from "../wounds/cards.ts";

/** A shot or a wound that waits is drawn as on a card of its own. Once settled it is a row, so that the card stays in view. */
export interface ShotView {
  aiming?: { heading: string; tag: string; body: TemplateData };
  settled?: RowsBody;
  landing?: Maybe<TemplateData>;
  note?: string;
}

export function isDowned({ why }: Firing): boolean {
  return why?.refused === "dead" || why?.refused === "cannotAct";
}

export function isKilled({ firings }: DuelState, end: End): boolean {
  return firings.some((each) => each.end !== end && each.wounds.some((hit) => hit.aftereffects.includes("dead")));
}

function heldFireText(state: DuelState, firing: Firing, { nameOf, owns }: Reading): string {
  const { actor } = state[firing.end];
  const name = nameOf(actor);
  if (isDowned(firing)) return t("Duel.downed", { name });
  return present(t("Duel.cannotFire", { name }), firing.why && owns(actor) && refusalText(firing.why)).join(" ");
}

/** A row for each bullet that struck the other duellist, but for one whose wound is `waiting`. */
function blowRows({ wounds }: Firing, shot: AttackState, waiting: Maybe<WoundState>, reading: Reading): RowView[] {
  const blows = shot.blows.filter(({ stray }) => !stray);
  const wounding = blows.filter((blow) => opensWound(blow, shot));
  return blows.map((blow) => {
    const wound = wounds[wounding.indexOf(blow)];
    const row = wound && wound !== waiting ? woundRow(wound, reading) : {};
    return {
      ...row,
      name: reading.nameOf(blow.target ?? ""),
      note: dotted(
        t(`Location.${blow.location}`),
        wound && t("Card.Wound.damage", { amount: wound.amount }),
        shelterNote(blow, shot),
      ),
      working: dotted(damageWords(blow, shot, reading), row.working),
    };
  });
}

export function shotView(state: DuelState, firing: Firing, reading: Reading): ShotView {
  const { shot, end } = firing;
  if (!shot) return { note: heldFireText(state, firing, reading) };
  const heading = t("Duel.fires", { name: reading.nameOf(shot.actor) });
  const unseen = reading.world.character(shot.actor)?.unseen ? true : undefined;
  if (shot.phase !== "done") {
    const { body, title, tag } = ATTACK_CARDS.attack.view(shot, reading);
    // A hidden duellist's gun would say who they are.
    return { aiming: { heading, tag: dotted((reading.isMarshal || !unseen) && title, tag), body } };
  }
  const moment = momentOf(state);
  const waiting = moment?.firing === firing && "wound" in moment && moment.wound;
  const fired = { ...shotRow({ line: lineOf(end), unseen, shot }, reading), name: heading, isFaint: false };
  return {
    settled: {
      effects: effects(shot, reading),
      malfunction: shot.breakdown && malfunctionView(shot.breakdown),
      groups: [{ rows: [fired, ...blowRows(firing, shot, waiting, reading)] }],
    },
    landing: waiting && WOUNDS_CARDS.wound.view(waiting, { ...reading, open: [], offered: [] }).body,
  };
}

export function shotGist(state: DuelState, firing: Firing, reading: Reading): string {
  const { shot, wounds, end } = firing;
  if (!shot) return heldFireText(state, firing, reading);
  const upshot = isKilled(state, otherEnd(end)) ? "kills" : landingHits(shot).length > 0 ? "hits" : "misses";
  return t(`Duel.Gist.${upshot}`, { name: reading.nameOf(shot.actor), count: sum(wounds.map(woundsDealt)) });
}
