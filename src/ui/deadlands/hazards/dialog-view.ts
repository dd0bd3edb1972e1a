import type { KnownHazard } from "../../../foundry/deadlands/play/hazards.ts";
import { refusalText, t } from "../../../foundry/shared/text.ts";
import { DEFAULT_TN } from "../../../rules/deadlands/core/target-numbers.ts";
import { type Call, hazardOfCall, INTERVALS } from "../../../rules/deadlands/hazards/failure.ts";
import {
  type Hazard,
  type Particulars,
  takesYards,
  usualTn,
  workedOut,
} from "../../../rules/deadlands/hazards/hazards.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/shared/refusal.ts";
import { type Answer, listField, named } from "../../shared/fields.ts";
import { rollChoices } from "../core/roll-views.ts";
import type { About } from "../core/subject.ts";
import { type Candidate, tickedIn } from "../session/effect-view.ts";
import { hazardSentence } from "./cards.ts";

/** The hazards to choose from, and the uuid and the TN that the dialog starts with. */
export interface Offer {
  known: readonly KnownHazard[];
  first: string;
  tn: string;
  about: About;
}

const FIRST = { what: "vigor", tn: String(DEFAULT_TN), yards: "5" };

/** Undefined for a roll of the Marshal's own. */
export function chosenIn({ known, first }: Offer, answer: Answer): KnownHazard | undefined {
  return known.find(({ uuid }) => uuid === (answer("hazard") ?? first));
}

/** Each hazard has a field of its own for its TN, so that one's is never left over for the next. */
function tnField(hazard: KnownHazard, { known, first, tn }: Offer): { name: string; value: string } | undefined {
  const usual = usualTn(hazard);
  if (usual === undefined) return undefined;
  return { name: `tn-${known.indexOf(hazard)}`, value: (hazard.uuid === first && tn) || usual };
}

export function particularsIn(hazard: KnownHazard, offer: Offer, answer: Answer): Particulars {
  const field = tnField(hazard, offer);
  const tn = field && (answer(field.name) ?? field.value);
  return {
    ...(tn !== usualTn(hazard) && { tn }),
    ...(takesYards(hazard) && { yards: answer("yards") ?? FIRST.yards }),
  };
}

export function callIn(answer: Answer): Call {
  return {
    name: answer("name") ?? "",
    what: answer("what") ?? FIRST.what,
    tn: answer("tn") ?? FIRST.tn,
    failure: answer("failure") ?? t("Hazard.firstFailure"),
    each: answer("each"),
    lasting: answer("lasting") !== undefined,
  };
}

function readBack(hazard: Hazard | Refusal, particulars: Particulars): { sentence: string; problem?: string } {
  const happenings = isRefusal(hazard) ? hazard : workedOut(hazard, particulars);
  return isRefusal(happenings)
    ? { sentence: "", problem: refusalText(happenings) }
    : { sentence: hazardSentence(happenings) };
}

const ownFields = (candidates: readonly Candidate[]) => {
  const aptitudes = Object.assign({}, ...candidates.map(({ character }) => character.aptitudes));
  const intervals = [{ choices: [{ value: "", label: t("Hazard.once") }] }, ...named("Editor.When", INTERVALS)];
  return {
    what: listField("what", t("Editor.roll"), FIRST.what, rollChoices(aptitudes, FIRST.what)),
    each: listField("each", t("Hazard.each"), "", intervals),
  };
};

export const hazardDialogView = (offer: Offer, candidates: readonly Candidate[], answer: Answer) => {
  const hazard = chosenIn(offer, answer);
  const told = hazard
    ? readBack(hazard, particularsIn(hazard, offer, answer))
    : readBack(hazardOfCall(callIn(answer)), {});
  return {
    submit: t(hazard ? "Hazard.submit" : "Hazard.call"),
    first: {
      ...FIRST,
      failure: t("Hazard.firstFailure"),
      isOwn: !offer.known.some(({ uuid }) => uuid === offer.first),
    },
    hazards: offer.known.map(({ uuid, name, img }) => ({ uuid, name, img, checked: uuid === offer.first })),
    chosen: hazard && { tn: tnField(hazard, offer), takesYards: takesYards(hazard), about: offer.about(hazard) },
    own: !hazard && ownFields(candidates),
    who: candidates.map(({ character: { name }, ticked }, place) => ({ place, name, ticked })),
    ...told,
    ...(tickedIn(candidates, answer, "hazard").length === 0 && { problem: refusalText(refuse("nobodyTicked")) }),
  };
};
