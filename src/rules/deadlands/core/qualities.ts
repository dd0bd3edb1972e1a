import * as v from "valibot";
import type { Effect } from "./effects.ts";
import { type Consequence, type Happening, QUALITIES, type QualityKind, type Trigger } from "./happening.ts";
import { isOfKind } from "./tags.ts";

// What a character's effects make of them: undead, fearless, proof against bullets and the like.

export interface Bearer {
  effects: readonly Effect[];
}

/** A happening of one of a character's effects. */
export interface Borne {
  effect: Effect;
  happening: Happening;
}

export function happeningsOn({ effects }: Bearer, when: Trigger): Borne[] {
  return effects.flatMap((effect) =>
    effect.happenings.flatMap((happening) => (happening.when === when ? { effect, happening } : [])),
  );
}

export type Quality = Consequence & { source: Effect };

export function qualitiesOf(bearer: Bearer, kind: QualityKind): Quality[] {
  return happeningsOn(bearer, "always").flatMap(({ effect: source, happening }) =>
    happening.consequences.flatMap((each) => (each.effect === kind ? { ...each, source } : [])),
  );
}

export function qualityOf(bearer: Bearer, kind: QualityKind): Quality | undefined {
  return qualitiesOf(bearer, kind)[0];
}

/** What an Immunity leaves of harm: none, half, or its wounds with no Wind or stun. */
export const IMMUNITIES = ["none", "half", "unfelt"] as const;

/** A Weakness gets past any Immunity, and may double the damage too. */
export const WEAKNESSES = ["double", "full"] as const;

/** A quality that has changed a result, as a card names it. */
export const CreditSchema = v.object({
  name: v.string(),
  kind: v.picklist(QUALITIES),
  amount: v.string(),
  /** Its name could give away a Weakness. */
  secret: v.boolean(),
});
export type Credit = v.InferOutput<typeof CreditSchema>;

export function creditFor(kind: QualityKind, { source, amount }: Quality): Credit {
  return { name: source.name, kind, amount, secret: qualityOf({ effects: [source] }, "weakness") !== undefined };
}

interface Meeting {
  /** What the damage is multiplied by. */
  share: number;
  felt: boolean;
  credits: Credit[];
}

/** What Immunities and Weaknesses make of harm with these tags. Several of one kind do not add up. */
export function meetHarm(bearer: Bearer, tags: readonly string[]): Meeting {
  const against = (kind: QualityKind, amount: string): Quality | undefined =>
    qualitiesOf(bearer, kind).find((each) => each.amount === amount && isOfKind(tags, each.tags));
  const [none, half, unfelt] = IMMUNITIES.map((amount) => against("immunity", amount));
  const double = against("weakness", "double");
  const weakness = double ?? ((none || half || unfelt) && against("weakness", "full"));
  if (weakness) return { share: double ? 2 : 1, felt: true, credits: [creditFor("weakness", weakness)] };
  const credits = (none ? [none] : [half, unfelt]).flatMap((each) => (each ? creditFor("immunity", each) : []));
  return { share: none ? 0 : half ? 0.5 : 1, felt: !none && !unfelt, credits };
}

function consequencesOn({ effects }: Bearer): Consequence[] {
  return effects.flatMap(({ happenings }) => happenings.flatMap(({ consequences }) => consequences));
}

/** Whether harm with these tags leaves wounds that the bearer's Regeneration cannot close. */
export function sears(bearer: Bearer, tags: readonly string[]): boolean {
  return consequencesOn(bearer).some((each) => each.effect === "regenerate" && isOfKind(tags, each.tags));
}

/** The tags that make a difference to harm that the bearer takes. */
export function tagsThatMatter(bearer: Bearer): string[] {
  return consequencesOn(bearer).flatMap(({ effect, tags }) =>
    ["immunity", "weakness", "regenerate"].includes(effect) ? tags : [],
  );
}
