import { endingLabel, priceLabel } from "../../../foundry/deadlands/labels.ts";
import { t } from "../../../foundry/shared/text.ts";
import { TRACKS } from "../../../rules/deadlands/core/body.ts";
import { type Character, isWinded } from "../../../rules/deadlands/core/character.ts";
import { HELD } from "../../../rules/deadlands/core/chips.ts";
import { DAY, HOUR } from "../../../rules/deadlands/core/clock.ts";
import { byKey, CONDITION_KINDS, keyOf } from "../../../rules/deadlands/core/effects.ts";
import { NAMED_TNS } from "../../../rules/deadlands/core/target-numbers.ts";
import type { World } from "../../../rules/deadlands/core/world.ts";
import { placeOf } from "../../../rules/deadlands/fear/places.ts";
import { mayDo } from "../../../rules/deadlands/session/deed.ts";
import { clamp } from "../../../rules/shared/basics.ts";
import { conditionLabel } from "../core/condition-views.ts";
import { rollChoices } from "../core/roll-views.ts";
import { bleedingLabel } from "../core/status-views.ts";
import { driftOffers, type SceneInView, sightChoices, terrorRows } from "../fear/views.ts";

/** A hero of the posse. `called` is whether the Marshal's calls and awards go to them. */
export interface Member {
  character: Character;
  img: string;
  called: boolean;
  cash: number;
  bounty: number;
  phobias: { name: string; inForce: boolean }[];
}

/** What stays in view on every tab. `waiting` says what the Marshal's default would do on each card that waits. */
export const eveningView = (scene: SceneInView | undefined, waiting: string[], world: World) => ({
  level: scene?.level ?? 0,
  where: placeOf(world.atlas(), scene?.id ?? "")?.place.name ?? scene?.name ?? t("Places.noScene"),
  waiting,
  startHint: t("Screen.startSessionHint", { hero: world.numbers.heroDraw, marshal: world.numbers.marshalDraw }),
  endHint: t("Screen.endSessionHint", { limit: world.numbers.chipsKept }),
  offers: driftOffers(world.atlas(), world.time),
});

const chipViews = ({ id, name, purse }: Character, world: World) => {
  const hand = world.hand(purse);
  return HELD.map((color) => ({
    color,
    count: hand[color],
    give: t("Posse.give", { name, color }),
    take: t("Posse.take", { name, color }),
    mayGive: mayDo({ deed: "giveChip", actor: id, color }, world),
    mayTake: mayDo({ deed: "takeChip", actor: id, color }, world),
  }));
};

function woundLabels({ wounds }: Character): string[] {
  return TRACKS.filter((track) => wounds[track] > 0)
    .sort((a, b) => wounds[b] - wounds[a])
    .map((track) => t("Posse.wound", { track, level: t(`WoundLevel.${wounds[track]}`) }));
}

const conditionViews = ({ name, conditions, aptitudes }: Character, time: number) =>
  byKey(CONDITION_KINDS.flatMap((kind) => conditions.filter((held) => held.kind === kind))).map(({ held, count }) => {
    const label = conditionLabel(held, aptitudes);
    return {
      key: keyOf(held),
      label: count > 1 ? t("Posse.times", { label, count }) : label,
      ending: endingLabel(held, time),
      lift: t("Posse.lift", { name, label }),
    };
  });

const heroView = ({ character, ...member }: Member, world: World) => {
  const { name, wind, grit, dead } = character;
  return {
    ...member,
    uuid: character.id,
    name,
    grit,
    dead,
    cash: priceLabel(member.cash),
    bounty: t("Posse.bounty", { count: member.bounty }),
    call: t("Posse.call", { name }),
    damage: t("Posse.damage", { name }),
    giveEffect: t("Posse.giveEffect", { name }),
    wind: { ...wind, share: Math.round(100 * clamp(wind.value / wind.max, 0, 1)) },
    winded: !dead && isWinded(character),
    bleeding: bleedingLabel(character, world.time),
    wounds: woundLabels(character),
    conditions: dead ? [] : conditionViews(character, world.time),
    chips: chipViews(character, world),
  };
};

export const posseView = (members: Member[], world: World) => ({
  heroes: members.map((member) => heroView(member, world)),
  allCalled: members.every(({ character, called }) => character.dead || called),
});

export function dateView(date: number, language: string): string {
  const day = { weekday: "short", year: "numeric", month: "short", day: "numeric" } as const;
  return new Date(date * 1000).toLocaleString(language, {
    ...day,
    hour: "numeric",
    minute: "2-digit",
    timeZone: "UTC",
  });
}

const COMMONEST_CALL = "cognition";

/** Foundry has no control for its clock, which healing runs on. */
const SPANS = [300, HOUR, DAY, 5 * DAY];

/** What the Marshal can ask of the ticked heroes. It is drawn under the posse. */
export const callsView = (posse: Character[]) => ({
  rows: terrorRows(),
  sights: sightChoices(),
  groups: rollChoices(Object.assign({}, ...posse.map(({ aptitudes }) => aptitudes)), COMMONEST_CALL),
  spans: SPANS.map((seconds) => ({ seconds, label: t(`Calls.Span.${seconds}`) })),
  suggested: COMMONEST_CALL,
  tns: Object.entries(NAMED_TNS).map(([id, tn]) => ({ tn, label: t("Calls.at", { name: t(`Tn.${id}`), tn }) })),
});
