import type { NpcData } from "../../foundry/texarkana/actors.ts";
import { type Result, TEST_KINDS } from "../../rules/texarkana/cardplay/state.ts";
import { SKILL_SUITS, type SkillSuit } from "../../rules/texarkana/core/cards.ts";
import { type Pc, posseOf } from "../../rules/texarkana/core/character.ts";
import { HAZARD_BANDS } from "../../rules/texarkana/core/harm.ts";
import { isAtLeast, type LedgerPage, RATINGS } from "../../rules/texarkana/core/records.ts";
import type { World } from "../../rules/texarkana/core/world.ts";
import { wasMended } from "../../rules/texarkana/deeds/body.ts";
import { playersIn } from "../../rules/texarkana/deeds/dealing.ts";
import { LEDGER_FIGURES } from "../../rules/texarkana/deeds/ledger.ts";
import {
  type Answer,
  type Choice,
  type ChoiceGroup,
  type Field,
  listField,
  textField,
  tickField,
  wide,
} from "../shared/fields.ts";
import { cardView, tx } from "./words.ts";

// The fields of each of the Dealer's dialogs, as templates/texarkana/question.hbs draws them.

interface Section {
  legend?: string;
  columns: number;
  fields: Field[];
}

export interface Form {
  title: string;
  submit: string;
  hint?: string;
  sections: Section[];
}

function label(key: string): string {
  return tx(`Sheet.Label.${key}`);
}

type Named = { id: string; name: string };

function choiceOf({ id, name }: Named): Choice {
  return { value: id, label: name };
}

/** One to ten Grit, under the five bands of hazard. */
function bandChoices(): ChoiceGroup[] {
  return Object.entries(HAZARD_BANDS).map(([band, losses]) => ({
    label: tx(`Band.${band}`),
    choices: losses.map((grit) => ({ value: String(grit), label: tx("Band.grit", { grit }) })),
  }));
}

/** A form about one character, by `name`. */
function formFor(action: string, name: string, columns: number, fields: Field[]): Form {
  return { title: tx(`Ask.${action}`, { name }), submit: tx(`Do.${action}`), sections: [{ columns, fields }] };
}

function list(name: string, key: string, choices: Choice[], first = choices[0]?.value ?? ""): Field {
  return listField(name, label(key), first, [{ choices }]);
}

export function harmForm(name: string): Form {
  const fields = [listField("grit", label("gritLost"), "1", bandChoices()), textField("injury", "injury", "")];
  return { ...formFor("harm", name, 2, fields), hint: tx("Ask.Hint.harm") };
}

export function treatmentForm(actor: string, name: string, world: World): Form {
  const healers = posseOf(world).filter(
    ({ id, status, medicineBag }) => id !== actor && status === "alive" && medicineBag,
  );
  const injuries = (world.sheet(actor)?.record.injuries ?? []).map((text, index) => ({
    value: String(index + 1),
    label: text || tx("Sheet.injury", { number: index + 1 }),
  }));
  const choices = [...injuries, { value: "", label: tx("none") }];
  const fields: Field[] = [
    { ...list("injury", "injuryRemoved", choices, wasMended(world, actor) ? "" : undefined), wide: true },
    textField("grit", "gritRestored", 0),
    list("healer", "healer", [{ value: "", label: tx("Ask.doctor") }, ...healers.map(choiceOf)]),
  ];
  return { ...formFor("treat", name, 2, fields), hint: tx("Ask.Hint.treat") };
}

export function coinForm(deed: "spend" | "earn" | "wager", name: string): Form {
  return formFor(deed, name, 3, [textField("amount", "coin", 1), wide(textField("note", "note", ""))]);
}

export function grantForm({ name, hand, record }: Pc, world: World): Form {
  const ratings = SKILL_SUITS.map((suit) => ({
    label: tx(`Suit.${suit}`),
    choices: RATINGS.filter((rating) => isAtLeast(record.ratings[suit], rating)).map((rating) => ({
      value: `${suit}:${rating}`,
      label: `${tx(`Suit.${suit}`)} ${rating}`,
    })),
  }));
  const cards = hand.map((card) => ({ value: card, label: cardView(card).label }));
  const fields = [
    list("to", "lentTo", theLiving(world).map(choiceOf)),
    listField("proficiency", label("proficiency"), "", ratings),
    list("card", "cardBurned", cards),
  ];
  return { ...formFor("grant", name, 3, fields), hint: tx("Ask.Hint.grant") };
}

export function theLiving(world: World): Pc[] {
  return posseOf(world).filter(({ status }) => status === "alive");
}

function tickEach(pcs: readonly Pc[], legend: string): Section[] {
  const fields = pcs.map(({ id, name }) => tickField(id, name, true));
  return fields.length > 0 ? [{ legend: label(legend), columns: 2, fields }] : [];
}

export function startForm(world: World): Form {
  return {
    title: tx("Screen.start", { session: world.table.session.number + 1 }),
    submit: tx("Ask.start"),
    hint: tx("Screen.woeStart"),
    sections: [{ columns: 3, fields: [textField("players", "players", playersIn(world))] }],
  };
}

export function endForm(pcs: Pc[]): Form {
  const notes = { columns: 1, fields: [textField("notes", "ledgerNotes", "")] };
  return { title: tx("Screen.end"), submit: tx("Ask.end"), sections: [...tickEach(pcs, "earned"), notes] };
}

export function boardForm(pcs: Pc[]): Form {
  const terms = { columns: 2, fields: [textField("days", "days", 1), textField("rate", "rate", 1)] };
  return { title: tx("Title.board"), submit: tx("Ask.charge"), sections: [terms, ...tickEach(pcs, "guests")] };
}

export function woeForm(): Form {
  const fields = [textField("by", "change", -1), wide(textField("note", "note", ""))];
  return { title: tx("Title.woe"), submit: tx("Ask.changeWoe"), sections: [{ columns: 3, fields }] };
}

/** `waiting` is the id of the player who is offered first. */
export function newCharacterForm(players: Named[], waiting: string): Form {
  const choices = [...players.map(choiceOf), { value: "", label: tx("none") }];
  const fields = [textField("name", "name", ""), list("player", "player", choices, waiting)];
  return { title: tx("Screen.create"), submit: tx("Ask.create"), sections: [{ columns: 2, fields }] };
}

/** One side of a test. */
export interface Rival extends Named {
  weapons: (Named & { damage: number })[];
  invocations: Named[];
}

export const INVOCATION = "invocation:";

export function trumpsIn(answer: Answer): SkillSuit[] {
  return SKILL_SUITS.filter((suit) => answer(suit));
}

/** A loss of Grit, from a wielder's weapons or from the bands. Each value begins with its number. */
function lossField(name: string, wielder: Rival | undefined, armed: boolean): Field {
  const weapons = (wielder?.weapons ?? []).map((weapon) => ({
    value: `${weapon.damage}:${weapon.id}`,
    label: tx("Test.weapon", { name: weapon.name, damage: weapon.damage }),
  }));
  const choices = [{ value: "0", label: tx("none") }, ...weapons];
  return listField(name, label(name), (armed && weapons[0]?.value) || "0", [{ choices }, ...bandChoices()]);
}

/** The fields are the same each time. Their choices and first values follow the answers so far. */
export function testForm(pc: Rival, npcs: (Rival & Pick<NpcData, "ratings">)[], woe: number, answer: Answer): Form {
  const opponent = npcs.find(({ id }) => id === answer("opponent"));
  const armed = !!opponent && ["fight", "shootout"].includes(answer("kind") ?? "");
  const [trump] = trumpsIn(answer);
  const kinds = [
    ...TEST_KINDS.map((value) => ({ value, label: tx(`Test.Kind.${value}`) })),
    ...pc.invocations.map(({ name }) => ({ value: INVOCATION + name, label: tx("Test.invocation", { name }) })),
  ];
  const opponents = list("opponent", "opponent", [{ value: "", label: tx("none") }, ...npcs.map(choiceOf)]);
  const trumps = SKILL_SUITS.map((suit) => tickField(suit, tx(`Suit.${suit}`), false));
  const losses = [lossField("gritAtRisk", opponent, armed), lossField("gritDealt", pc, armed)];
  const difficulty = textField("difficulty", "difficulty", opponent && trump ? opponent.ratings[trump] : 0);
  const sections = [
    { columns: 2, fields: [wide(textField("goal", "goal", "")), list("kind", "kind", kinds, "ordinary"), opponents] },
    { legend: label("trumps"), columns: 4, fields: trumps },
    { columns: 2, fields: [...losses, tickField("horror", label("horror"), false)] },
    { legend: tx("Test.hidden", { woe }), columns: 2, fields: [difficulty, textField("woe", "woe", 0)] },
  ];
  return { title: tx("Ask.test", { name: pc.name }), submit: tx("Ask.callTest"), sections };
}

export function scoresForm({ player, dealer, success }: Result): Form {
  const ruling = player === dealer || success !== player > dealer ? (success ? "success" : "failure") : "";
  const rulings = ["", "success", "failure"].map((value) => ({ value, label: tx(`Test.Ruling.${value || "scores"}`) }));
  const fields = [
    { name: "player", label: tx("Test.playerScore"), value: String(player) },
    { name: "dealer", label: tx("Test.dealerScore"), value: String(dealer) },
    listField("success", tx("Test.Ruling.label"), ruling, [{ choices: rulings }]),
  ];
  return { title: tx("Ask.scores"), submit: tx("Ask.correct"), sections: [{ columns: 3, fields }] };
}

/** A row's fields are named by its key and then by what they hold. */
export function pageForm({ session, notes, rows }: LedgerPage): Form {
  const sections = Object.entries(rows).map(([key, row]): Section => {
    const field = (name: string, value: unknown): Field => ({
      name: `${key} ${name}`,
      label: tx(`Resource.${name}`),
      value: String(value),
    });
    const fields = [
      ...LEDGER_FIGURES.map((name) => field(name, row[name])),
      wide(field("injuries", row.injuries.join(", "))),
    ];
    return { legend: row.name, columns: 6, fields };
  });
  return {
    title: tx("Ask.page", { session }),
    submit: tx("Ask.correct"),
    hint: tx("Ask.Hint.page"),
    sections: [...sections, { columns: 1, fields: [textField("notes", "ledgerNotes", notes)] }],
  };
}
