import { t } from "../../../foundry/shared/text.ts";
import { type Frame, linesOf } from "./frame.ts";
import { type LineView, type Maybe, present, publicLines, type Stamp } from "./view.ts";

export const FOLDED_TEMPLATE = "shared/cards/folded.hbs";

/** More would crowd out the words. */
const MOST_PORTRAITS = 3;

/** The characters on a card, as one user may know them. */
export interface Cast {
  /** The character that the card is about, or blank. */
  actor: string;
  nameOf(actor: string): string;
  portraitOf(actor: string): string | undefined;
}

/** A note of up to this many letters, such as "13 damage", is not broken across two lines. */
const SHORT_NOTE = 16;

type NoteView = LineView & { isShort: boolean; isDotted: boolean };

export type FoldedLine = {
  portraits: { img: Maybe<string> }[];
  /** Who, and to whom. A card about the table is headed by its title instead. */
  names: Maybe<string>;
  title: Maybe<string>;
  notes: NoteView[];
  result: Maybe<Stamp>;
  standing: Maybe<string>;
  voided: boolean;
};

/** What is left of a card when it is folded. It is made from the reader's own frame, so it can tell them no more. */
export function foldedLine(frame: Frame, { actor, nameOf, portraitOf }: Cast): FoldedLine {
  const { gist = {}, title, member, standing, amendments = [], news } = frame;
  const voided = frame.voided || frame.withdrawn;
  const others = [...new Set(frame.withdrawn ? [] : gist.others)].filter((other) => other !== actor);
  const name = actor && nameOf(actor);
  const told = publicLines(gist.notes ? news?.lines : linesOf(frame));
  const notes = present<string | LineView>(amendments.length > 0 && t("Card.amended"), ...(gist.notes ?? []), ...told);
  return {
    portraits: present(actor, ...others)
      .slice(0, MOST_PORTRAITS)
      .map((each) => ({ img: portraitOf(each) })),
    names: name && others.length > 0 ? t("Card.Fold.at", { name, others: others.map(nameOf).join(", ") }) : name,
    // The banner of its group has the title.
    title: !member && (voided || !gist.isUntitled || !name) && title,
    notes: voided ? [] : notes.map((note) => (typeof note === "string" ? { text: note } : note)).map(noteView),
    result: !standing && gist.result,
    standing,
    voided,
  };
}

/** A dot parts a note from the next, unless it ends in a full stop or in chips. */
function noteView(note: LineView, place: number, { length }: LineView[]): NoteView {
  const isClosed = /\p{Sentence_Terminal}$/u.test(note.text) || Boolean(note.chips?.length);
  return { ...note, isShort: note.text.length <= SHORT_NOTE, isDotted: !isClosed && place < length - 1 };
}
