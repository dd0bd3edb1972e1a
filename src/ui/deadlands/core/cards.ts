import { labelOf } from "../../../foundry/deadlands/labels.ts";
import { orThrow, t } from "../../../foundry/shared/text.ts";
import { resultOf } from "../../../rules/deadlands/core/check.ts";
import { verdictOf } from "../../../rules/deadlands/core/contest.ts";
import type { RollState } from "../../../rules/deadlands/core/roll.ts";
import { roll } from "../../../rules/deadlands/core/roll.ts";
import { refuse } from "../../../rules/shared/refusal.ts";
import { LINES_TEMPLATE } from "../../shared/cards/frame.ts";
import { type CardView, dotted, type LineView, type Maybe } from "../../shared/cards/view.ts";
import { type CheckView, checkGist, checkTitle, checkView } from "./card-dice.ts";
import type { Look, Reading } from "./card-look.ts";
import { linesView, skippedNote } from "./card-parts.ts";

type OppositionView = { against: string; verdict?: string };
type RollBody = { skipped: Maybe<string>; check: Maybe<CheckView>; contest: Maybe<OppositionView> };

/** Worked out afresh from both cards, so a chip spent on either changes it. */
function oppositionView(state: RollState, { cardAt, nameOf }: Reading): Maybe<OppositionView> {
  const opposed = state.against ? cardAt(state.against) : undefined;
  if (!opposed || !state.check || opposed.card.voided) return null;
  if (!opposed.isReadable) return { against: t("Card.Opposed.hidden") };
  const other = opposed.stateAs(roll);
  if (!other?.check) return null;
  const theirs = resultOf(other.check, other.tn);
  const verdict = verdictOf(resultOf(state.check, state.tn), theirs);
  const rival = opposed.nameOf(other.actor);
  const against = t("Card.Opposed.against", { name: rival, what: checkTitle(other.check), total: theirs.total });
  if (verdict.winner === null) return { against, verdict: t("Card.Opposed.nobody") };
  const name = verdict.winner === 0 ? nameOf(state.actor) : rival;
  const raises = t("Card.raises", { count: verdict.raises });
  return { against, verdict: t(`Card.Opposed.${verdict.degree}`, { name, raises }) };
}

/** In a call the button stands beside its hero's name, and the banner says what is rolled. */
const LONGEST_BESIDE_NAME = 9;

const rollCard: Look<"roll"> = {
  template: "deadlands/core/roll-card.hbs",
  view(state, reading): CardView<RollBody> {
    const { actor, check, tn, request, against } = state;
    const asked = labelOf(request.what, reading.world.character(actor)?.aptitudes[request.what]?.name);
    const title = check ? checkTitle(check) : asked;
    const mayBeOpposed = check && !against && !reading.card.voided;
    const skipped = !check && skippedNote(actor, reading);
    const rolled = check && checkView(check, tn);
    const contest = oppositionView(state, reading);
    const tag = t("Card.tn", { tn });
    const margin = dotted(!reading.isInGroup && tag, rolled?.verdict ? rolled.verdict.note : null);
    return {
      title,
      tag,
      banner: t("Card.Call.for", { what: asked }),
      icons: mayBeOpposed ? [{ action: "oppose", icon: "fa-people-arrows", label: t("Card.oppose") }] : [],
      body: { skipped, check: rolled, contest },
      gist: checkGist(rolled, skipped || (contest ? contest.verdict : null) || margin),
      labels: {
        accept:
          reading.isInGroup && title.length > LONGEST_BESIDE_NAME ? t("Card.rollIt") : t("Card.roll", { what: title }),
      },
      watches: against ? [against] : [],
    };
  },
  buttons: {
    oppose({ speaker, askOpposedRoll }, { actor, request }) {
      const { uuid, name } = speaker();
      return askOpposedRoll(orThrow(uuid === actor ? refuse("opposesSelf", { name }) : request.what));
    },
  },
};

const deedCard: Look<"deed"> = {
  template: LINES_TEMPLATE,
  view: ({ deed, lines }, reading): CardView<{ lines: LineView[] }> => ({
    title: t(`DeedTitle.${deed}`),
    body: { lines: linesView(lines, reading) },
  }),
  hidesTargets: true,
};

export const CORE_CARDS = { roll: rollCard, deed: deedCard };
