import type { Amended, Amending } from "../rules/shared/amending.ts";
import type { Rolling } from "../rules/shared/dice.ts";
import { isDone, type Turn } from "../rules/shared/procedure.ts";
import { isRefusal, type Refusal, refuse } from "../rules/shared/refusal.ts";
import {
  type Amendment,
  type Card,
  isDismissed,
  isWithdrawn,
  openedBy,
  type Past,
  type Reversal,
  type Step,
  stateOf,
  subjectOf,
} from "./card.ts";
import { isSame } from "./edits.ts";
import { isOfOwnRoll, legacyOf, withUnused } from "./past.ts";
import { type Play, procedureOf, record } from "./play.ts";
import { descendants, retractionOf, type Taking } from "./retraction.ts";
import type { Table } from "./store.ts";
import { isReplaced } from "./undo.ts";

// The step that amends a card. It rewinds the card, takes back what had come of it, and notes how that was played.

type AnyTurn = Turn<unknown, unknown, unknown>;
type Rules = Amending<unknown, AnyTurn>;

/** A `mixed` step both made the roll and settled it. A `moot` one is not played again. */
interface Taken extends Taking {
  before?: Step;
  kind: "plain" | "mixed" | "moot";
}

/** The rules by which a card can be amended now, if it can. */
export function amendingOf(table: Table, card: Card): Rules | undefined {
  const amending = card.voided || isDismissed(card) ? undefined : procedureOf(table, card)?.amending;
  return amending?.terms(stateOf(card)) ? amending : undefined;
}

/** The steps that no amendment has taken back, each with the one before it. */
function standingSteps({ steps }: Card): { step: Step; before?: Step }[] {
  const takenBack = steps.flatMap(({ amendment }) => amendment?.tookBack ?? []);
  return steps
    .map((step, index) => ({ step, before: steps[index - 1] }))
    .filter(({ step }) => !step.amendment && !takenBack.includes(step.id));
}

function stepsToTakeBack(card: Card, rules: Rules, amended: unknown): Taken[] {
  return standingSteps(card).flatMap(({ step, before }): Taken[] => {
    if (before && rules.isMoot?.(before.state, step.state, amended)) return [{ step, before, kind: "moot" }];
    const roll = rules.rewind(step.state);
    if (rules.whole || (before && isSame(rules.rewind(before.state), roll))) return [{ step, before, kind: "plain" }];
    if (isSame(roll, step.state)) return [];
    return [{ step, before, kind: "mixed", keeps: (edit) => rules.keeps?.(edit, step.state) ?? false }];
  });
}

function pressOf(rules: Rules | undefined, { step, before, kind }: Taken): Past["presses"] {
  const stageOf = (state: unknown): string => rules?.stage?.(state) ?? "";
  if (kind === "plain" && before)
    return step.press ? [{ stage: stageOf(before.state), input: step.press, chosen: step.chosen === true }] : [];
  const rewound = rules?.rewind(step.state) ?? step.state;
  return isSame(rewound, step.state) ? [] : [{ stage: stageOf(rewound), input: { action: "accept" }, chosen: false }];
}

function pastOf(table: Table, card: Card, all: readonly Taken[]): Past {
  const procedure = procedureOf(table, card);
  const earlier = legacyOf(table, card)?.past;
  const taken = all.filter(({ kind }) => kind !== "moot");
  if (earlier && taken.length === 0) return earlier;
  const thrown = taken.flatMap(({ step, kind }) =>
    (step.thrown ?? []).filter((each) => kind === "plain" || !isOfOwnRoll(each)),
  );
  const heirs = openedBy(taken.map(({ step }) => step)).flatMap((id) => {
    const heir = table.store.card(id);
    if (heir?.follows !== card.id) return [];
    const played = standingSteps(heir).filter(({ step }) => !step.withdraws);
    return [
      pastOf(
        table,
        heir,
        played.map((each): Taken => ({ ...each, kind: "plain" })),
      ),
    ];
  });
  return {
    type: card.type,
    actor: subjectOf(card),
    thrown: withUnused(thrown, earlier?.thrown ?? []),
    presses: taken.flatMap((each) => pressOf(procedure?.amending, each)),
    done: procedure?.amending?.whole === true && isDone(procedure.prompt(stateOf(card), table.store.world())),
    gravity: procedure?.amending?.gravity?.(stateOf(card)) ?? 0,
    place: procedure?.amending?.place?.(stateOf(card)) ?? "",
    heirs: [...heirs, ...(earlier?.heirs.slice(heirs.length) ?? [])],
  };
}

interface Plan {
  amended: Amended<unknown>;
  taken: Taken[];
}

/** What an amendment makes of a card's state, and which of its steps no longer hold. */
export function* planAmendment(table: Table, card: Card, given: unknown, turn: AnyTurn): Rolling<Plan | Refusal> {
  const rules = amendingOf(table, card);
  if (!rules) return refuse("nothingToAmend");
  if (card.pending.length > 0) return refuse("pendingFirst");
  const amended = yield* rules.amend(stateOf(card), given, turn);
  if (isRefusal(amended)) return amended;
  if (amended.stands) return { amended, taken: [] };
  const taken = stepsToTakeBack(card, rules, amended.state);
  // A step of an older version did not note its dice.
  if (taken.some(({ step, before }) => !step.thrown && (before || step.reversals.length > 0)))
    return refuse("tooOldToAmend");
  return { amended: { ...amended, state: rules.rewind(amended.state) }, taken };
}

function amendmentFrom(table: Table, card: Card, { amended, taken }: Plan): Amendment {
  const steps = taken.map(({ step }) => step);
  const amendment = { said: amended.said, tookBack: steps.map(({ id }) => id) };
  if (amended.stands) return { ...amendment, withdrew: [] };
  const past = pastOf(table, card, taken);
  return {
    ...amendment,
    withdrew: descendants(table, card, steps).flatMap((each) =>
      each && isWithdrawn(each) && !isReplaced(table, each) ? [each.id] : [],
    ),
    past: amended.passesOn ? { ...past, thrown: [], presses: [], done: false, heirs: [past] } : past,
  };
}

/** The follow-ons of what it takes back must have been withdrawn already. */
export function* playAmendment(table: Table, user: string, id: string, card: Card, given: unknown): Play {
  if (!table.store.isMarshal(user)) return refuse("marshalOnly");
  const procedure = procedureOf(table, card);
  if (!procedure) return refuse("nothingToAmend");
  let amendment: Amendment | undefined;
  let retraction: Reversal[] = [];
  function* amend(turn: AnyTurn): Rolling<unknown> {
    const plan = yield* planAmendment(table, card, given, turn);
    if (isRefusal(plan)) return plan;
    const effects = retractionOf(table, card, plan.taken);
    if (isRefusal(effects)) return effects;
    [amendment, retraction] = [amendmentFrom(table, card, plan), effects];
    return plan.amended.state;
  }
  const progress = yield* record(table, procedure, card, id, amend, { first: () => retraction });
  if (isRefusal(progress)) return progress;
  const steps = progress.steps.map((step) => (step.id === id ? { ...step, amendment } : step));
  // A closed card opens only if it has to be played again.
  return { ...progress, steps, stretch: amendment?.past ? progress.stretch : card.stretch };
}
