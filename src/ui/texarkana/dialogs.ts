import { orThrow } from "../../foundry/shared/text.ts";
import {
  characterAt,
  createPc,
  dataOf,
  isPc,
  itemsOf,
  type NpcData,
  nameOf,
  npcs,
} from "../../foundry/texarkana/actors.ts";
import { callTest, doDeed, endSession, placeWager } from "../../foundry/texarkana/play.ts";
import { liveWorld } from "../../foundry/texarkana/world.ts";
import { keyed } from "../../rules/shared/basics.ts";
import { isRefusal, refuse } from "../../rules/shared/refusal.ts";
import type { Result } from "../../rules/texarkana/cardplay/state.ts";
import { findGhost, findMortal, living, type Pc } from "../../rules/texarkana/core/character.ts";
import { LEDGER_FIGURES } from "../../rules/texarkana/deeds/ledger.ts";
import type { Answer } from "../shared/fields.ts";
import { ask as openDialog, type Question } from "../shared/form-window.ts";
import { openSheet } from "../shared/sheet-actions.ts";
import {
  boardForm,
  coinForm,
  endForm,
  type Form,
  grantForm,
  harmForm,
  INVOCATION,
  newCharacterForm,
  pageForm,
  type Rival,
  scoresForm,
  startForm,
  testForm,
  theLiving,
  treatmentForm,
  trumpsIn,
  woeForm,
} from "./forms.ts";

async function ask(form: Form | ((answer: Answer) => Form), perform: Question["perform"]): Promise<void> {
  const view = typeof form === "function" ? form : (): Form => form;
  const dialog = await openDialog({
    title: view(() => undefined).title,
    width: 500,
    classes: ["fg-tx", "fg-tx-dialog"],
    templates: ["texarkana/question", "shared/field"],
    view,
    perform,
  });
  const first = dialog.querySelector<HTMLInputElement>(".fg-dialog__body :is(input, select)");
  first?.focus();
  if (first?.type === "text") first.select();
}

function nameAt(actor: string): string {
  return orThrow(findMortal(liveWorld(), actor)).name;
}

export function askHarm(actor: string): Promise<void> {
  return ask(harmForm(nameAt(actor)), (answer) =>
    doDeed({ deed: "harm", actor, grit: answer("grit") ?? "", injury: answer("injury") }),
  );
}

export function askTreatment(actor: string): Promise<void> {
  const name = nameAt(actor);
  return ask(
    () => treatmentForm(actor, name, liveWorld()),
    (answer) =>
      doDeed({ deed: "treat", actor, healer: answer("healer"), grit: answer("grit"), injury: answer("injury") }),
  );
}

export function askCoin(actor: string, deed: "spend" | "earn" | "wager"): Promise<void> {
  return ask(coinForm(deed, nameAt(actor)), (answer) => {
    const spec = { actor, amount: answer("amount") ?? "", note: answer("note") };
    return deed === "wager" ? placeWager(spec) : doDeed({ deed, ...spec });
  });
}

export function askGrant(actor: string): Promise<void> {
  const world = liveWorld();
  return ask(grantForm(orThrow(findGhost(world, actor)), world), (answer) => {
    const [suit = "", rating = ""] = answer("proficiency")?.split(":") ?? [];
    return doDeed({ deed: "grant", actor, suit, rating, to: answer("to") ?? "", card: answer("card") ?? "" });
  });
}

function rivalOf(id: string): Rival {
  const actor = characterAt(id);
  const [weapons, invocations] = [itemsOf(actor, "texarkanaWeapon"), itemsOf(actor, "texarkanaInvocation")];
  return { id, name: actor ? nameOf(actor) : "", weapons, invocations };
}

export function askTest(actor: string): Promise<void> {
  const form = (answer: Answer): Form => {
    const world = liveWorld();
    const alive = npcs().filter(({ uuid }) => !isRefusal(living(findMortal(world, uuid))));
    const rivals = alive.map((npc) => ({ ...rivalOf(npc.uuid), ratings: dataOf<NpcData>(npc).ratings }));
    return testForm(rivalOf(actor), rivals, world.table.woe, answer);
  };
  return ask(form, (answer) => {
    const kind = answer("kind") ?? "";
    const loss = (name: string): string | undefined => answer(name)?.split(":")[0];
    const spec = {
      actor,
      goal: answer("goal"),
      opponent: answer("opponent"),
      trumps: trumpsIn(answer),
      grit: loss("gritAtRisk"),
      damage: loss("gritDealt"),
      horror: Boolean(answer("horror")),
      ...(kind.startsWith(INVOCATION) ? { invocation: kind.slice(INVOCATION.length) } : { kind }),
    };
    return callTest(spec, { difficulty: answer("difficulty"), woe: answer("woe") });
  });
}

function ticked(pcs: readonly Pc[], answer: Answer): string[] {
  return pcs.flatMap(({ id }) => (answer(id) ? [id] : []));
}

export function askStart(): Promise<void> {
  const form = (): Form => startForm(liveWorld());
  return ask(form, (answer) => doDeed({ deed: "startSession", players: answer("players") }));
}

export function askEnd(): Promise<void> {
  const pcs = liveWorld().oneShot ? [] : theLiving(liveWorld());
  return ask(endForm(pcs), (answer) => endSession({ earned: ticked(pcs, answer), notes: answer("notes") }));
}

export function askBoard(): Promise<void> {
  const pcs = theLiving(liveWorld());
  return ask(boardForm(pcs), (answer) =>
    doDeed({ deed: "board", actors: ticked(pcs, answer), days: answer("days"), rate: answer("rate") }),
  );
}

export function askWoe(): Promise<void> {
  return ask(woeForm(), (answer) => doDeed({ deed: "woe", by: answer("by") ?? "", note: answer("note") }));
}

export function askNewCharacter(): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const waiting = players.find(({ character }) => !character || !isPc(character));
  return ask(newCharacterForm(players, waiting?.id ?? ""), async (answer) =>
    openSheet(await createPc(answer("name"), game.users.get(answer("player") ?? ""))),
  );
}

export function askScores(result: Result, correct: (scores: object) => Promise<unknown>): Promise<void> {
  return ask(scoresForm(result), (answer) => correct(keyed(["player", "dealer", "success"], answer)));
}

export function askPage(session: string): Promise<void> {
  const page = orThrow(liveWorld().table.ledger[session] ?? refuse("noPage", { value: session }));
  const form = pageForm(page);
  const shown = new Map(form.sections.flatMap(({ fields }) => fields.map(({ name, value }) => [name, value])));
  return ask(form, (answer) => {
    // A reward can be chosen while the dialog is open, so only what was typed over is sent.
    const typed = (name: string): string | undefined => (answer(name) === shown.get(name) ? undefined : answer(name));
    const rows = keyed(Object.keys(page.rows), (key) =>
      keyed([...LEDGER_FIGURES, "injuries"], (name) => typed(`${key} ${name}`)),
    );
    return doDeed({ deed: "correctPage", session, notes: typed("notes"), rows });
  });
}
