import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { CONFIG } from "../../../tools/preview/client/core/config.ts";
import { problems } from "../../../tools/preview/client/core/strict.ts";
import { dice, installDice, queueFaces, Roll } from "../../../tools/preview/client/dice/index.ts";

const roll = (formula, faces = [], data = {}) => {
  queueFaces(faces);
  return new Roll(formula, data).evaluate();
};
const faces = (die) => die.results.map(({ result }) => result);
const reload = (original) => Roll.fromJSON(JSON.stringify(original));

beforeEach(() => {
  installDice();
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  expect(problems.splice(0)).toEqual([]);
});

it("a seed gives the same dice each time, and another seed gives others", async () => {
  const seeded = async (seed) => {
    installDice(seed);
    return faces((await roll("20d6")).dice[0]);
  };
  const first = await seeded("Player1");
  expect(new Set(first)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(await seeded("Player1")).toEqual(first);
  expect(await seeded("Player2")).not.toEqual(first);
});

describe("formulas", () => {
  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 2 - 3", 5],
    ["-3 + 5", 2],
    ["-(1 + 2) * 2", -6],
    ["4 + -2", 2],
    ["4 - -2", 6],
    ["3 * -2", -6],
    ["7 / 2", 3.5],
    ["7 % 4", 3],
    ["{1, 5, 3}kh2", 8],
    ["{1, 5, 3}kl", 1],
    ["{1, 5, 3}dl", 8],
    ["{1, 5, 3}dh", 4],
  ])("%s is %d", (formula, total) => {
    expect(new Roll(formula).evaluateSync().total).toBe(total);
  });

  it("follows the example in Roll's documentation", async () => {
    const attack = await roll("2d20kh + @prof + @strMod", [16, 3], { prof: 2, strMod: 4 });
    expect([attack.result, attack.total]).toEqual(["16 + 2 + 4", 22]);
  });

  it("reads loose typing as it reads the clean formula", () => {
    expect(new Roll("  D6+2[luck] ").formula).toBe("1d6 + 2[luck]");
  });

  it.each(["2d", "1d6 +", "{1d6", "alert(1)"])("refuses %s and names it", (formula) => {
    expect(() => new Roll(formula)).toThrow(`"${formula}"`);
    expect(Roll.validate(formula)).toBe(false);
  });
});

describe("evaluation", () => {
  it("adds up each member of a pool before keeping the highest", async () => {
    const pool = await roll("{1d8x,1d8x,1d8x}kh", [8, 6, 3, 5]);
    expect(pool.total).toBe(14);
    expect(pool.dice.map(faces)).toEqual([[8, 6], [3], [5]]);
    expect(pool.terms[0].results.map(({ active }) => active)).toEqual([true, false, false]);
  });

  it("takes each die's explosions from the queue first, but lists them after the dice", async () => {
    const damage = await roll("4d6x", [6, 6, 1, 2, 6, 4, 3]);
    expect(faces(damage.dice[0])).toEqual([6, 2, 6, 3, 6, 4, 1]);
    expect(damage.total).toBe(28);
  });

  it("explodes only once with xo, and at a threshold", async () => {
    expect((await roll("2d6xo", [6, 6, 2])).total).toBe(14);
    expect((await roll("1d6x>=5", [5, 6, 4])).total).toBe(15);
  });

  it("maps low draws to high faces once the queue is empty", async () => {
    CONFIG.Dice.randomUniform = () => 0;
    expect(faces((await roll("2d8", [3])).dice[0])).toEqual([3, 8]);
  });

  it("ignores explosions when maximised", () => {
    expect(new Roll("{2d6x,1d8x}kh + 1").evaluateSync({ maximize: true }).total).toBe(13);
  });

  it("refuses what Foundry refuses", async () => {
    await expect((await roll("1d6")).evaluate()).rejects.toThrow("immutable");
    await expect(roll("1d1x")).rejects.toThrow("without end");
    expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
  });

  it("throws for a modifier or an option that it lacks", async () => {
    await expect(roll("4d6cs>3")).rejects.toThrow("not implemented in the preview");
    await expect(new Roll("1d6").evaluate({ async: true })).rejects.toThrow("not implemented in the preview");
  });

  it("refuses a queued face that the die does not have", async () => {
    await expect(roll("1d6", [8, 2])).rejects.toThrow("8 came up for a d6");
    expect(() => queueFaces([0])).toThrow("whole numbers");
  });

  it("builds an evaluated roll from evaluated parts", async () => {
    const { PoolTerm, OperatorTerm, NumericTerm } = dice.terms;
    const pool = PoolTerm.fromRolls([await roll("1d6", [2]), await roll("1d6", [5])]);
    const plus = new OperatorTerm({ operator: "+" });
    expect(() => Roll.fromTerms([pool, plus, new NumericTerm({ number: 1 })])).toThrow("all evaluated");
    expect(Roll.fromTerms([pool, plus, new NumericTerm({ number: 1 }).evaluate()]).total).toBe(8);
  });

  it("keeps its formula, faces and total through JSON", async () => {
    const die = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(4, 6, 12)).map(([n, d]) => `${n}d${d}x`);
    const formula = fc.tuple(die, die, die).map(([a, b, c]) => `{${a},${b}}kh - (${c} + 2)`);
    const view = (entry) => [entry.formula, entry.total, entry.result, entry.dice.map(faces)];
    const property = fc.asyncProperty(formula, async (text) => {
      const original = await roll(text);
      expect(view(reload(original))).toEqual(view(original));
    });
    await fc.assert(property, { seed: 1876, numRuns: 30 });
  });
});

describe("mistakes", () => {
  it("gives 8, not 14, for 3d8xkh with an Ace, and says why", async () => {
    expect((await roll("3d8xkh", [8, 6, 3, 5])).total).toBe(8);
    expect(problems.splice(0)).toEqual([expect.stringContaining("Use a pool")]);
  });

  it("explodes only one of two Aces for 3d8khx", async () => {
    const kept = await roll("3d8khx", [8, 2, 8, 7, 3]);
    expect(kept.dice[0].results.filter(({ exploded }) => exploded)).toHaveLength(1);
    expect(problems.splice(0)).toEqual([expect.stringContaining("Use a pool")]);
  });

  it("ignores and reports a modifier that does not exist", async () => {
    expect((await roll("1d6ace", [6])).total).toBe(6);
    expect(problems.splice(0)).toEqual([expect.stringContaining('"ace" does not exist')]);
  });

  it("cannot reload a Roll class until it is registered", async () => {
    class TraitRoll extends Roll {}
    const original = await new TraitRoll("1d6").evaluate();
    expect(() => reload(original)).toThrow("TraitRoll is not in CONFIG.Dice.rolls");
    expect(problems.splice(0)).toEqual([expect.stringContaining("lose their rolls")]);
    CONFIG.Dice.rolls.push(TraitRoll);
    expect(reload(original)).toBeInstanceOf(TraitRoll);
  });

  it("loses and reports instance fields, but keeps options and what is derived from them", async () => {
    class TraitRoll extends Roll {
      target = this.options.target;
    }
    CONFIG.Dice.rolls.push(TraitRoll);
    const original = await new TraitRoll("1d6", {}, { target: 5 }).evaluate();
    expect(reload(original).target).toBe(5);
    expect(problems).toEqual([]);
    original.raises = 2;
    original.options.tags = new Set(["a"]);
    expect(reload(original).raises).toBeUndefined();
    expect(problems.splice(0)).toEqual([expect.stringContaining("#options"), expect.stringContaining("#raises")]);
  });
});
