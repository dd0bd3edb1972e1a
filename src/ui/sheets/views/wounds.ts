import { signed, t } from "../../../foundry/shared/text.ts";
import { MAIMED, TRACK_OF, type Track, type Wounds } from "../../../rules/deadlands/core/body.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import { type Body, woundModelOf } from "../../../rules/deadlands/core/wound-models.ts";
import { BODY_PARTS } from "../../body-figure.ts";
import { type Field, listField, named } from "./fields.ts";

/** The figure faces the reader, so its right side comes first. Each point is where that track's number is drawn. */
const MARKS: Record<Track, { x: number; y: number }> = {
  head: { x: 118, y: 36 },
  guts: { x: 80, y: 76 },
  rightArm: { x: 24, y: 84 },
  leftArm: { x: 136, y: 84 },
  rightLeg: { x: 40, y: 160 },
  leftLeg: { x: 120, y: 160 },
};

const LEVELS = Array.from({ length: MAIMED + 1 }, (_, level) => level);

export interface WoundsView {
  levels: Wounds;
  parts: object[];
  /** Shown while it is above 0. */
  bloodLoss: Field | null;
  crutch: string;
  tracks: { id: Track; level: number; x: number; y: number; field: Field }[];
  penalty: string;
  /** The spacing of the hatching for each level, closer as the wound gets worse. */
  hatches: { level: number; gap: number }[];
}

export function woundsView({ wounds, crutchPace, harrowed }: Character, stored: Body, rules: Ruleset): WoundsView {
  const worst = woundModelOf({ harrowed }, rules).hindrance(wounds, []);
  const levels = named("WoundLevel", LEVELS);
  return {
    levels: wounds,
    parts: BODY_PARTS.map((part) => ({ ...part, level: wounds[TRACK_OF[part.location]] })),
    bloodLoss:
      stored.bloodLoss > 0
        ? listField("system.bloodLoss", t("Sheet.Label.bloodLoss"), String(stored.bloodLoss), levels)
        : null,
    crutch: crutchPace === null ? "" : t("Sheet.Crutch", { pace: crutchPace }),
    tracks: (Object.keys(MARKS) as Track[]).map((id) => ({
      ...{ id, level: wounds[id], ...MARKS[id] },
      field: listField(`system.wounds.${id}`, t(`Track.${id}`), String(stored.wounds[id]), levels),
    })),
    penalty: worst > 0 ? t("Sheet.Penalty", { penalty: signed(-worst) }) : "",
    hatches: LEVELS.map((level) => ({ level, gap: 8.5 - 1.35 * level })),
  };
}
