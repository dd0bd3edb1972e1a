import { createPc, isPc } from "../../../foundry/texarkana/actors.ts";
import { doDeed, endSession } from "../../../foundry/texarkana/play.ts";
import { liveWorld } from "../../../foundry/texarkana/world.ts";
import { type Pc, posseOf } from "../../../rules/texarkana/core/character.ts";
import { playersIn } from "../../../rules/texarkana/deeds/dealing.ts";
import { listField, textField, tickField } from "../../sheets/views/fields.ts";
import { tx } from "../words.ts";
import { type Answer, ask, label, type Section } from "./ask.ts";

function theLiving(): Pc[] {
  return posseOf(liveWorld()).filter(({ status }) => status === "alive");
}

function tickEach(pcs: readonly Pc[], legend: string): Section[] {
  const fields = pcs.map(({ id, name }) => tickField(id, name, true));
  return fields.length > 0 ? [{ legend: label(legend), columns: 2, fields }] : [];
}

function ticked(pcs: readonly Pc[], answer: Answer): string[] {
  return pcs.flatMap(({ id }) => (answer(id) ? [id] : []));
}

export function askStart(): Promise<void> {
  const world = liveWorld();
  return ask({
    title: tx("Screen.start", { session: world.table.session.number + 1 }),
    submit: tx("Ask.start"),
    hint: tx("Screen.woeStart"),
    sections: () => [{ columns: 3, fields: [textField("players", "players", playersIn(liveWorld()))] }],
    perform: (answer) => doDeed({ deed: "startSession", players: answer("players") }),
  });
}

export function askEnd(): Promise<void> {
  const pcs = liveWorld().oneShot ? [] : theLiving();
  return ask({
    title: tx("Screen.end"),
    submit: tx("Ask.end"),
    sections: () => [...tickEach(pcs, "earned"), { columns: 1, fields: [textField("notes", "ledgerNotes", "")] }],
    perform: (answer) => endSession({ earned: ticked(pcs, answer), notes: answer("notes") }),
  });
}

export function askBoard(): Promise<void> {
  const pcs = theLiving();
  return ask({
    title: tx("Title.board"),
    submit: tx("Ask.charge"),
    sections: () => [
      { columns: 2, fields: [textField("days", "days", 1), textField("rate", "rate", 1)] },
      ...tickEach(pcs, "guests"),
    ],
    perform: (answer) =>
      doDeed({ deed: "board", actors: ticked(pcs, answer), days: answer("days"), rate: answer("rate") }),
  });
}

export function askWoe(): Promise<void> {
  return ask({
    title: tx("Title.woe"),
    submit: tx("Ask.changeWoe"),
    sections: () => [
      { columns: 3, fields: [textField("by", "change", -1), { ...textField("note", "note", ""), wide: true }] },
    ],
    perform: (answer) => doDeed({ deed: "woe", by: answer("by") ?? "", note: answer("note") }),
  });
}

export function askNewCharacter(show: (actor: Actor.Implementation) => Promise<void>): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const choices = [...players.map(({ id, name }) => ({ value: id, label: name })), { value: "", label: tx("none") }];
  const waiting = players.find(({ character }) => !character || !isPc(character));
  const fields = [
    textField("name", "name", ""),
    listField("player", label("player"), waiting?.id ?? "", [{ choices }]),
  ];
  return ask({
    title: tx("Screen.create"),
    submit: tx("Ask.create"),
    sections: () => [{ columns: 2, fields }],
    perform: async (answer) => show(await createPc(answer("name"), game.users.get(answer("player") ?? ""))),
  });
}
