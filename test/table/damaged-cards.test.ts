import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { DEADLANDS } from "../../src/rules/deadlands/game.ts";
import { TEXARKANA } from "../../src/rules/texarkana/game.ts";
import { choicesOn, procedureOf } from "../../src/table/play.ts";
import { mustStay } from "../../src/table/unfinished.ts";
import { MARSHAL, refusalOf, TestTable } from "../support/table.ts";
import { SCENARIOS } from "./scenarios.ts";

const WORLDS = join(import.meta.dirname, "../fixtures/worlds");
const PROCEDURES = { ...DEADLANDS.procedures, ...TEXARKANA.procedures };

function cardsIn(value: unknown): { type: string; system: { steps: { state: unknown }[] } }[] {
  if (typeof value !== "object" || value === null) return [];
  return value.system?.steps ? [value] : Object.values(value).flatMap(cardsIn);
}

const SAVED = readdirSync(WORLDS)
  .filter((name) => /-\d+\.yaml$/.test(name))
  .map((name) => [name, cardsIn(parse(readFileSync(join(WORLDS, name), "utf8"), { maxAliasCount: -1 }))]);

test("the saved worlds hold a card of every type between them", () => {
  const types = SAVED.flatMap(([, cards]) => cards.map(({ type }) => type));
  expect([...new Set(types)].sort()).toEqual(Object.keys(PROCEDURES).sort());
});

test.each(SAVED)("every step of every card in %s fits its schema", (_, cards) => {
  expect(cards.length).toBeGreaterThan(0);
  const misfits = cards.flatMap(({ type, system }) =>
    system.steps.flatMap(
      ({ state }) =>
        v.safeParse(PROCEDURES[type].state, state).issues?.map((issue) => `${type} ${v.getDotPath(issue)}`) ?? [],
    ),
  );
  expect(misfits).toEqual([]);
});

/** A copy of a state for each value in it, with that value replaced. */
function* spoiled(state: unknown, junk: unknown): Generator<unknown> {
  yield junk;
  if (typeof state !== "object" || state === null) return;
  for (const [key, value] of Object.entries(state)) {
    for (const part of spoiled(value, junk))
      yield Array.isArray(state) ? state.with(Number(key), part) : { ...state, [key]: part };
  }
}

describe("a card that its author has edited", () => {
  test("is either found damaged or can still be read, whatever value is spoiled", async () => {
    const seen = new Set<string>();
    for (const { setUp, play } of SCENARIOS) {
      const table = new TestTable();
      table.documents.luck = () => 0;
      setUp(table);
      await play(table);
      const view = table.client.tableOf(MARSHAL);
      const world = table.documents.world();
      for (const card of table.documents.cards.values()) {
        if (seen.has(card.type)) continue;
        seen.add(card.type);
        for (const state of [null, "junk", []].flatMap((junk) => [...spoiled(card.steps[0].state, junk)])) {
          const edited = { ...card, steps: [{ ...card.steps[0], state }] };
          const choices = choicesOn(view, edited, world);
          const procedure = procedureOf(view, edited);
          if (procedure) procedure.outcome(state);
          else if (choices.length > 0) throw new Error(`A damaged ${card.type} card offers a choice.`);
        }
      }
    }
    expect([...seen].sort()).toEqual(Object.keys(DEADLANDS.procedures).sort());
  });

  test("takes no press, and may be deleted", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } });
    const card = await table.open("wound", { actor: "doc", amount: 12, location: "noggin" });
    const view = table.client.tableOf(MARSHAL);
    expect(mustStay(view, card.stored)).toBe(true);
    card.state.location = "tail";
    expect(await refusalOf(card.press("accept"))).toBe("notOffered");
    expect(mustStay(view, card.stored)).toBe(false);
  });
});

test("a step that would leave a damaged card is refused", async () => {
  const table = new TestTable().hero("doc");
  const opening = table.open("affliction", { actor: "doc", kind: "gout", name: "Gout", tn: 5 });
  await expect(opening).rejects.toMatchObject({ refusal: { refused: "unfitState", details: { path: "kind" } } });
  expect(table.documents.cards.size).toBe(0);
});
