import { describe, expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { CARD_TYPES } from "../../src/rules/deadlands/procedures.ts";
import { TestTable } from "../support/table.ts";
import { testBatches } from "./batches.ts";
import { CHEAT, testForgeries } from "./forgeries.ts";
import { UPSETS } from "./ledgers.ts";
import { endOf, testMishaps } from "./mishaps.ts";
import { SCENARIOS, type Scenario } from "./scenarios.ts";
import { testUntidiness, type Untidiness } from "./untidiness.ts";

function laid(scenario: Scenario): TestTable {
  const table = new TestTable();
  table.documents.luck = () => 0;
  scenario.setUp(table);
  return table;
}

async function played(scenario: Scenario): Promise<TestTable> {
  const table = laid(scenario);
  await scenario.play(table);
  return table;
}

/** Every blind draw here takes a white chip, so the other colours move only when they are spent or handed over. */
const UNTIDINESS: Untidiness<TestTable> = {
  upsets: UPSETS,
  held({ documents }) {
    const hands = [BANK, ...documents.actors.keys()].map((purse) => documents.world().hand(purse));
    const total = (color) => hands.reduce((sum, hand) => sum + hand[color], 0);
    return { red: total("red"), blue: total("blue"), legend: total("legend") };
  },
  stake({ type, spec, input }, card) {
    const kind = type ?? card?.type;
    const handsOut = ["tale", "cashOut", "affliction"].includes(kind) && input?.action === "accept";
    const passes = JSON.stringify(card?.steps[0].state.power ?? "").includes("passChip");
    if (kind === "deed" || handsOut || passes) return undefined;
    if (type === "knack") return { [spec.color]: 1 };
    const spent = input?.action.replace(/^(resist|vamoose|a|b)-/, "").replace(/^(force-)?reroll$/, "legend");
    return { [spent]: 1 };
  },
};

test("every procedure has a scenario", async () => {
  const tables = await Promise.all(SCENARIOS.map((scenario) => played(scenario)));
  const types = tables.flatMap(({ documents }) => [...documents.cards.values()].map(({ type }) => type));
  expect([...new Set(types)].sort()).toEqual(CARD_TYPES.toSorted());
});

describe.each(SCENARIOS)("$name", (scenario) => {
  test("ends as worked out by hand", async () => {
    const table = await played(scenario);
    const hands = [BANK, ...table.documents.actors.keys()].map((purse) => [purse, table.chips(purse)] as const);
    expect(Object.fromEntries(hands.filter(([, hand]) => Object.keys(hand).length > 0))).toEqual(scenario.hands);
    const { records, items, cards } = endOf(table);
    expect(records).toMatchObject(scenario.records ?? {});
    expect(items).toHaveLength(scenario.items ?? 0);
    expect(cards.flatMap(({ pending }) => pending)).toEqual([]);
  });

  testMishaps(() => laid(scenario), scenario.play);
  testBatches(() => laid(scenario), scenario.play);
  testUntidiness(() => laid(scenario), scenario.play, UNTIDINESS);

  testForgeries(
    () => laid(scenario).hero(CHEAT, { aptitudes: { medicine: 5, bluff: 5, taleTellin: 5 } }),
    scenario.play,
    (table) => {
      const { records, items } = endOf(table);
      for (const id of Object.keys(records)) if (id.startsWith(`${CHEAT}/`)) delete records[id];
      return [{ ...records, [CHEAT]: table.chips(CHEAT) }, items.filter(({ target }) => target !== CHEAT)];
    },
  );
});
