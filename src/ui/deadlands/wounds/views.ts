import { signed, t } from "../../../foundry/shared/text.ts";
import { LOCATIONS, type Location, MAIMED, TRACK_OF, type Track } from "../../../rules/deadlands/core/body.ts";
import type { Character } from "../../../rules/deadlands/core/character.ts";
import { tagsThatMatter } from "../../../rules/deadlands/core/qualities.ts";
import type { Ruleset } from "../../../rules/deadlands/core/ruleset.ts";
import type { Body } from "../../../rules/deadlands/core/wound-models.ts";
import { woundModelOf } from "../../../rules/deadlands/core/wound-models.ts";
import { MAX_DAMAGE, readDamage } from "../../../rules/deadlands/wounds/damage.ts";
import { bodyOf } from "../../../rules/deadlands/wounds/victim.ts";
import { RANDOM_LOCATION } from "../../../rules/deadlands/wounds/wound.ts";
import { woundsThreatened } from "../../../rules/deadlands/wounds/wound-state.ts";
import { isRefusal, type Refusal } from "../../../rules/shared/refusal.ts";
import { readWhole } from "../../../rules/shared/typed.ts";
import type { Answer } from "../../shared/fields.ts";
import { tagLabel } from "../core/happening-words.ts";
import type { Subject } from "../core/subject.ts";

const LEG = "M60 115L80 122L75 150L71 178L72 197H66L65 194Q56 198 46 197Q44 193 51 190L57 184L55 150Z";
const ARM = "M58 50Q48 52 45 62L36 86L35 107Q30 114 33 121Q38 127 43 121L44 115L47 117Q49 112 45 107L48 89L60 71Z";

/** The outline of each hit location, back to front, in a box of 160 by 204. The figure faces the reader. */
export const BODY_PARTS: readonly { location: Location; d: string; mirrored?: true }[] = [
  { location: "rightLeg", d: LEG },
  { location: "leftLeg", d: LEG, mirrored: true },
  { location: "rightArm", d: ARM },
  { location: "leftArm", d: ARM, mirrored: true },
  { location: "lowerGuts", d: "M63 92H97L100 115L80 122L60 115Z" },
  { location: "gizzards", d: "M61 74H99L97 92H63Z" },
  { location: "upperGuts", d: "M73 44L58 50L61 74H99L102 50L87 44Z" },
  { location: "noggin", d: "M69 23H91Q92 36 87 42L86 47H74L73 42Q68 36 69 23Z" },
];

/** A head with no hat on it. */
const BARE_HEAD = "M68 26Q68 12 80 12Q92 12 92 26Q92 36 87 42L86 47H74L73 42Q68 36 68 26Z";

/** In reading order: where each track's number is drawn on the figure, and where the line to it starts. */
const MARKS: readonly { id: Track; x: number; y: number; from: string }[] = [
  { id: "head", x: 80, y: 35, from: "113 28" },
  { id: "guts", x: 80, y: 76, from: "47 30" },
  { id: "rightArm", x: 42, y: 92, from: "14 128" },
  { id: "leftArm", x: 118, y: 92, from: "146 128" },
  { id: "rightLeg", x: 65, y: 156, from: "44 184" },
  { id: "leftLeg", x: 95, y: 156, from: "116 184" },
];

const LEVELS = Array.from({ length: MAIMED + 1 }, (_, level) => level);

/** Each pip sets its own level, and the last full one clears the track, so any level is one click from any other. */
const trackView = (id: string, name: string, label: string, level: number) => ({
  id,
  name,
  label,
  level,
  severity: t(`WoundLevel.${level}`),
  pips: LEVELS.slice(1).map((pip) => {
    const sets = pip === level ? 0 : pip;
    return { full: pip <= level, sets, hint: t("Sheet.SetWound", { name: label, level: t(`WoundLevel.${sets}`) }) };
  }),
});

export const woundsView = (character: Character, stored: Body, rules: Ruleset) => {
  const { wounds, crutchPace } = character;
  const worst = woundModelOf(character, rules).hindrance(wounds, []);
  const dressed = character.kind !== "creature";
  return {
    dressed,
    parts: BODY_PARTS.map((part) => ({
      ...part,
      ...(!dressed && part.location === "noggin" && { d: BARE_HEAD }),
      level: wounds[TRACK_OF[part.location]],
    })),
    marks: MARKS.map((mark) => ({ ...mark, level: wounds[mark.id] })),
    tracks: MARKS.map(({ id }) => trackView(id, `system.wounds.${id}`, t(`Track.${id}`), stored.wounds[id])),
    bloodLoss:
      stored.bloodLoss > 0
        ? trackView("bloodLoss", "system.bloodLoss", t("Sheet.Label.bloodLoss"), stored.bloodLoss)
        : null,
    crutch: crutchPace === null ? "" : t("Sheet.Crutch", { pace: crutchPace }),
    penalty: worst > 0 ? t("Sheet.Penalty", { penalty: signed(-worst) }) : "",
    // The hatching is closer as the wound gets worse.
    hatches: LEVELS.map((level) => ({ level, gap: 8.5 - 1.35 * level })),
  };
};

function woundsLabel(count: number): string {
  return count === 0 ? t("Damage.windOnly") : t("Damage.wounds", { count });
}

/** The damage that is typed in the dialog, if it is a number. */
export function amountIn(answer: Answer): number | Refusal {
  return readWhole(answer("amount"), "amount", 0, MAX_DAMAGE);
}

/** What is typed, if it is dice for each victim to roll. */
export function diceIn(answer: Answer): string | undefined {
  const damage = readDamage(answer("amount"));
  return !isRefusal(damage) && damage.dice.length > 0 ? answer("amount") : undefined;
}

type Victim = Pick<Subject, "img" | "character">;

function isMagical(tag: string): boolean {
  return tag === "magic" || tag === "mundane";
}

/** Only the tags that one of the victims cares about are asked for. Magic has the Supernatural box. */
function tagsOffered(victims: readonly Victim[]): string[] {
  const tags = victims.flatMap(({ character }) => tagsThatMatter(character));
  return [...new Set(tags)].filter((tag) => tag !== "all" && !isMagical(tag));
}

export function tagsTicked(victims: readonly Victim[], answer: Answer): string[] {
  const ticked = tagsOffered(victims).filter((tag) => answer(`tag-${tag}`) !== undefined);
  return answer("supernatural") === undefined ? ticked : [...ticked, "magic"];
}

export const damageDialogView = (victims: Victim[], location: Location, rules: Ruleset, answer: Answer) => {
  const amount = amountIn(answer);
  return {
    locations: LOCATIONS.map((value) => ({ value, label: t(`Location.${value}`), checked: value === location })),
    random: RANDOM_LOCATION,
    harrowed: victims.some(
      ({ character }) => !bodyOf(character, [], { rules }).felt || tagsThatMatter(character).some(isMagical),
    ),
    tags: tagsOffered(victims).map((tag) => ({ name: `tag-${tag}`, label: tagLabel(tag, "Harm") })),
    label: t(diceIn(answer) && answer("armored") !== undefined ? "Damage.beforeArmor" : "Damage.amount"),
    rolled: diceIn(answer) !== undefined,
    victims: victims.map(({ img, character }) => {
      const { name, size } = character;
      const body = bodyOf(character, tagsTicked(victims, answer), { rules });
      const count = isRefusal(amount) || amount === 0 ? undefined : woundsThreatened({ ...body, amount });
      const wounds = count === undefined ? "" : woundsLabel(count);
      return { img, name, size: t("Damage.size", { size }), wounds, hurt: Boolean(count) };
    }),
    submit: t("Damage.deal"),
  };
};
