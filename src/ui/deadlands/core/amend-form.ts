import { modifierLabel } from "../../../foundry/deadlands/labels.ts";
import { signed, t } from "../../../foundry/shared/text.ts";
import { type Terms, termsOfLine } from "../../../rules/deadlands/core/amendment.ts";
import { LOCATIONS } from "../../../rules/deadlands/core/body.ts";
import type { Check } from "../../../rules/deadlands/core/check.ts";
import { ADJUSTMENTS, type Harm, nameOfModifier } from "../../../rules/deadlands/core/rulings.ts";
import { groupBy } from "../../../rules/shared/basics.ts";
import { isRefusal } from "../../../rules/shared/refusal.ts";
import { tidy } from "../../../rules/shared/typed.ts";
import type { Answer, Choice } from "../../shared/fields.ts";
import { checkTitle } from "./card-dice.ts";

// The Marshal's dialog for an amendment. It opens showing the card as it stands, and sends only what was changed.

/** Somebody whom a card could be aimed at. */
export interface Candidate {
  value: string;
  label: string;
  img: string;
}

interface AmendForm {
  submit: string;
  lines: Choice[];
  /** What is amended while no line is chosen. */
  noLine: string;
  tn?: { value: number };
  rolls: Choice[];
  roll?: { id: string; modifiers: (Choice & { id: string })[] };
  calls?: { id: string; choices: Choice[] };
  targets: (Candidate & Choice)[];
  locations: Choice[];
  harms: { name: Harm; label: string; ways: Choice[] }[];
}

const CALLS: Record<string, boolean | null> = { asRolled: null, success: true, failure: false };

function checkIn(terms: Terms, answer: Answer): Check | undefined {
  return answer("roll") === "second" ? terms.second : terms.check;
}

function choices(prefix: string, values: readonly string[], selected: unknown): Choice[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === selected }));
}

function callOn(terms: Terms, check: Check | undefined): string | undefined {
  const called = check ? (check.called ?? null) : terms.called;
  return Object.keys(CALLS).find((call) => CALLS[call] === called);
}

/** The terms of the line that is chosen, on a card of several. */
function chosenIn(all: Terms, answer: Answer): Terms {
  const terms = termsOfLine(all, answer("line"));
  return isRefusal(terms) ? all : terms;
}

export function amendForm(all: Terms, candidates: readonly Candidate[], answer: Answer): AmendForm {
  const terms = chosenIn(all, answer);
  const check = checkIn(terms, answer);
  const id = `${check === terms.check ? "first" : "second"}${answer("line") ?? ""}`;
  const call = callOn(terms, check);
  const named = [...groupBy(check?.pool.modifiers ?? [], nameOfModifier)];
  const nameOf = ({ actor }: Check): string => candidates.find(({ value }) => value === actor)?.label ?? "";
  const rolls = terms.check && terms.second ? { first: terms.check, second: terms.second } : {};
  const modifiers = named.map(([value, alike], place) => ({
    value,
    id: `${id}-${place}`,
    label: alike.map((modifier) => `${modifierLabel(modifier)} ${signed(modifier.value)}`).join(", "),
  }));
  const located = terms.location === null ? [{ value: "", label: t("Amend.Call.asRolled") }] : [];
  return {
    submit: t("Card.amend"),
    lines: (all.lines ?? []).map(({ line, terms: { check: own } }) => ({
      value: `${line}`,
      label: own ? nameOf(own) : "",
    })),
    noLine: t(all.isApart ? "Amend.theDraw" : "Amend.allLines"),
    ...(terms.tn !== undefined && { tn: { value: terms.tn } }),
    rolls: Object.entries(rolls).map(([value, each]) => ({
      value,
      label: t("Amend.rollOf", { name: nameOf(each), roll: checkTitle(each) }),
      selected: value === "first",
    })),
    ...(check && { roll: { id, modifiers } }),
    ...(call && { calls: { id, choices: choices("Amend.Call", Object.keys(CALLS), call) } }),
    targets:
      terms.target === undefined ? [] : candidates.map((each) => ({ ...each, selected: each.value === terms.target })),
    locations: terms.location === undefined ? [] : [...located, ...choices("Location", LOCATIONS, terms.location)],
    harms: (terms.harms ?? []).map((name) => ({
      name,
      label: t(`Amend.Harm.${name}`),
      ways: choices("Amend.How", ["keep", ...ADJUSTMENTS], "keep"),
    })),
  };
}

/** A number that was typed with no way chosen is read as it stands: "+3" adds, and "3" sets. */
function adjustmentIn(harm: Harm, answer: Answer): string | undefined {
  const [how = "keep", typed] = [answer(`${harm}-how`), tidy(answer(harm) ?? "")];
  if (how === "half" || how === "double") return how;
  if (how === "add") return /^[+-]|^$/.test(typed) ? typed : `+${typed}`;
  return how === "set" ? typed.replace(/^\+/, "") : typed || undefined;
}

/** The amendment that the dialog's fields ask for, as `api.act` takes it. `counted` are the modifiers still ticked. */
export function amendmentIn(all: Terms, answer: Answer, counted: readonly string[]): Record<string, unknown> {
  const terms = chosenIn(all, answer);
  const check = checkIn(terms, answer);
  const changed = (name: string, was: unknown): string | undefined =>
    answer(name) === String(was ?? "") ? undefined : answer(name);
  const without = [...new Set(check?.pool.modifiers.map(nameOfModifier))].filter((name) => !counted.includes(name));
  const reason = tidy(answer("reason") ?? "");
  const call = changed("success", callOn(terms, check));
  const given = {
    ...(terms !== all && { line: Number(answer("line")) }),
    tn: changed("tn", terms.tn),
    // A reason with no number is sent too, so that the Marshal is told that the number is missing.
    ...((tidy(answer("modifier") ?? "") || reason) && { modifier: answer("modifier"), reason }),
    ...(without.length > 0 && { without }),
    success: call === undefined ? undefined : CALLS[call],
    ...(check !== terms.check && { second: true }),
    target: changed("target", terms.target),
    location: changed("location", terms.location),
    ...Object.fromEntries((terms.harms ?? []).map((harm) => [harm, adjustmentIn(harm, answer)])),
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}
