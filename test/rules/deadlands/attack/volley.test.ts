import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { seeded } from "../../../support/dice.ts";
import { dealHands, enterFight } from "../../../support/fight.ts";
import { COLT, Gang } from "../../../support/gang.ts";
import { MARSHAL, playerOf, refusalOf } from "../../../support/table.ts";
import { inRoundTrips } from "../../../table/batches.ts";

const marshal = { by: MARSHAL };
const [HIT_GUTS, HIT_ARM, MISS] = [[7, 16], [6, 11], [2]];
const [SIX, TWELVE] = [
  [1, 2, 3],
  [3, 4, 5],
];
/** One Wind die for each wound, and a stun check that is passed with an Ace. */
const shrug = (wounds: number) => [...Array(wounds).fill(1), 6, 5, 2];

describe("a volley", () => {
  test("shares its attackers evenly, spends a bullet of each, and gives each victim one card", async () => {
    const table = new Gang(5);
    const card = await table.volley([...HIT_GUTS, ...HIT_ARM, ...MISS, ...MISS, ...HIT_ARM], ["doc", "kate"]);
    expect(card.outcome.attacks.map(({ target, success }) => [target, success])).toEqual([
      ["doc", true],
      ["kate", true],
      ["doc", false],
      ["kate", false],
      ["doc", true],
    ]);
    expect(table.outlaws.map((id) => table.shots(id))).toEqual([5, 5, 5, 5, 5]);
    const cards = table.followOns(card);
    expect(cards.map(({ state, stored }) => [stored.author, state.shots.map(({ line }) => line)])).toEqual([
      [playerOf("doc"), [1, 5]],
      [playerOf("kate"), [2]],
    ]);
  });

  test("gives each target the nearest, at the TN of their range", async () => {
    const table = new Gang(2).place({ doc: 0, kate: 50, o1: 38, o2: 25 });
    const { outcome } = await table.volley([2, 2], ["doc", "kate"]);
    expect(outcome.attacks.map(({ target, tn }) => [target, tn])).toEqual([
      ["kate", 6],
      ["doc", 7],
    ]);
  });

  test("has the stunned shake it off, the empty reload and the fallen do nothing", async () => {
    const table = new Gang(4);
    table.documents.record("o1").conditions.push({ kind: "stunned", until: null, tn: null });
    table.documents.record("o2/colt").shots.value = 0;
    table.documents.record("o3").slain = true;
    const { state } = await table.volley([/* Vigor */ 5, 2, ...MISS]);
    expect(state.asides.map(({ actor, did }) => [actor, did])).toEqual([
      ["o1", "recovers"],
      ["o2", "reloads"],
      ["o3", "nothing"],
    ]);
    expect([table.conditions("o1"), table.shots("o1"), table.shots("o2"), table.shots("o4")]).toEqual([[], 6, 6, 5]);
  });

  test("strikes with a knife only whoever is within reach", async () => {
    const table = new Gang(0).place({ doc: 0, kate: 10 });
    for (const [id, at] of Object.entries({ near: 9, far: 20 }))
      table
        .extra(id)
        .weapon(id, "knife", { aptitude: "fightin:knife", damage: "STR+1d4" })
        .place({ [id]: at });
    const { state } = await table.volley([2], ["doc", "kate"], { attackers: ["near", "far"] });
    expect([state.shots[0].shot.targets, state.asides[0].why.refused]).toEqual([["kate"], "nobodyInReach"]);
  });

  test("on the gang's card leaves out whoever has acted, and a second click fires nothing", async () => {
    const table = new Gang(3);
    enterFight(table, "doc", ...table.outlaws);
    await dealHands(table, { doc: ["2C"], o1: ["KS"], o2: ["KS"], o3: ["KS"] });
    const count = table.documents.world().countFor("o1");
    await table.open("attack", { actor: "o1", weapon: "o1/colt", targets: ["doc"] }, MISS);
    const card = await table.volley([...MISS, ...MISS], ["doc"], { count });
    expect(await refusalOf(table.volley([], ["doc"], { count }))).toBe("actionSpent");
    expect(table.outlaws.map((id) => table.shots(id))).toEqual([5, 5, 5]);
    await card.undo();
    await table.volley([...MISS, ...MISS], ["doc"], { count });
    expect(table.outlaws.map((id) => table.shots(id))).toEqual([5, 5, 5]);
  });

  test.each([
    [{ targets: [] }, "nobodyToFireAt"],
    [{ targets: ["o1"] }, "nobodyToFireAt"],
    [{ attackers: [] }, "nobody"],
    [{ weapon: "Winchester" }, "notWeapon"],
  ])("with %j is refused, and spends nothing", async (given, why) => {
    const table = new Gang(2);
    expect([await refusalOf(table.volley([], ["doc"], given)), table.shots("o1")]).toEqual([why, 6]);
  });

  test("is the Marshal's alone", async () => {
    const table = new Gang(2);
    const spec = { attackers: ["doc"], targets: ["o1"] };
    expect(await refusalOf(table.open("volley", spec, [], { author: playerOf("doc") }))).toBe("marshalOnly");
  });
});

describe("a victim's hits", () => {
  async function twoHits(doc = {}) {
    const table = new Gang(2, "classic", doc);
    const volley = await table.volley([...HIT_GUTS, ...HIT_ARM]);
    return { table, volley, card: table.followOns(volley)[0] };
  }

  test("are taken in one click by a player who has no chip", async () => {
    const { table, card } = await twoHits();
    await card.press("take", [...SIX, ...TWELVE, ...shrug(1), ...shrug(2)]);
    expect([card.done, card.outcome.wounds]).toEqual([true, 3]);
    expect(table.character("doc")).toMatchObject({ wounds: { guts: 1, leftArm: 2 }, wind: { value: 9 } });
  });

  test("wait after the Marshal's roll of the damage, and are then one click even for a player with chips", async () => {
    const { table, volley, card } = await twoHits({ chips: { white: 1 } });
    await volley.click("accept", [[...SIX, ...TWELVE]], marshal);
    expect([card.buttons(), table.character("doc").wounds.guts]).toEqual([["white", "accept", "stepwise"], 0]);
    await card.press("accept", [1, /* a failed stun check */ 2, 3, ...shrug(2)]);
    expect([card.done, table.conditions("doc"), table.chips("doc")]).toEqual([true, ["stunned"], { white: 1 }]);
  });

  test("take a chip each, in any order, and a chip cancels wounds of its own hit only", async () => {
    const { table, card } = await twoHits({ chips: { white: 1, blue: 1 } });
    await card.press("accept", [...SIX, ...TWELVE]);
    await card.press("white", [], { value: "2" });
    await card.press("blue", [], { value: "1" });
    await card.press("accept", [...shrug(1), ...shrug(1)]);
    expect([table.character("doc").wounds, table.chips("doc")]).toMatchObject([{ guts: 0, leftArm: 1 }, {}]);
  });

  test("refuse a chip on a hit that has no wound left, and keep it", async () => {
    const { table, card } = await twoHits({ chips: { white: 2 } });
    await (await card.press("accept", [...SIX, ...TWELVE])).press("white", [], { value: "1" });
    expect(await refusalOf(card.press("white", [], { value: "1" }))).toBe("noWoundToCancel");
    expect(await refusalOf(card.press("white", [], { value: "9" }))).toBe("noSuchHit");
    expect(table.chips("doc")).toEqual({ white: 1 });
  });

  test("can stop for a chip on each stun check", async () => {
    const { table, card } = await twoHits({ chips: { red: 1 } });
    await card.press("accept", [...SIX, ...TWELVE]);
    await card.press("stepwise", [1, 2, 3]);
    expect([card.done, table.character("doc").wounds]).toMatchObject([false, { guts: 1, leftArm: 0 }]);
    await card.press("red", [5, ...shrug(2)]);
    expect([card.done, table.conditions("doc"), table.character("doc").wounds.leftArm]).toEqual([true, [], 2]);
  });

  test("are vamoosed one by one, each for an Action Card", async () => {
    const table = new Gang(3, "classic", { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1 } });
    enterFight(table, "doc", ...table.outlaws);
    await dealHands(table, { doc: ["9C", "2C"], o1: ["KS"] });
    const [card] = table.followOns(await table.volley([...HIT_GUTS, ...HIT_ARM, ...HIT_GUTS]));
    await card.press("vamoose", [11], { value: "2" });
    await card.press("vamoose", [3], { value: "3" });
    expect(await refusalOf(card.press("vamoose", [], { value: "1" }))).toBe("noCardToVamoose");
    await card.press("take", [...SIX, ...SIX, ...shrug(1), ...shrug(1)]);
    expect(table.character("doc").wounds).toMatchObject({ guts: 2, leftArm: 0 });
  });

  test("have all their damage rolled by one click, though the Marshal has waived other hits", async () => {
    const table = new Gang(2);
    table.client.waivesHits = true;
    const volley = await table.volley([...HIT_GUTS, ...HIT_ARM], ["doc", "kate"]);
    await volley.click("accept", [SIX, SIX], marshal);
    expect(table.followOns(volley).map(({ state }) => state.phase)).toEqual(["wounds", "wounds"]);
  });

  test("wait for nothing once they have all been dodged", async () => {
    const table = new Gang(1, "classic", { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1 } });
    const [card] = table.followOns(await table.volley(HIT_GUTS));
    expect((await card.press("vamoose", [11])).done).toBe(true);
  });

  test("on one of the Marshal's land with the damage", async () => {
    const table = new Gang(2).extra("deputy");
    const volley = await table.volley([...HIT_GUTS, ...HIT_GUTS], ["deputy"]);
    await volley.click("accept", [[...SIX, ...SIX, ...shrug(1), ...shrug(1)]], marshal);
    expect(table.character("deputy").wounds.guts).toBe(2);
  });

  test("do no harm, and end, if their attackers have been deleted", async () => {
    const { table, card } = await twoHits();
    table.delete("o1");
    await card.press("take", [...SIX, ...shrug(1)]);
    expect([card.done, table.character("doc").wounds]).toMatchObject([true, { guts: 0, leftArm: 1 }]);
  });
});

describe.each(["classic", "lethal"])("under %s rules", (preset) => {
  /** Each kind of die has a stream of faces for each stage, so the same dice fall however the cards are cut. */
  function diceFor(seed: number) {
    const streams = new Map();
    return (stage: string) =>
      ({ read, sides }) => {
        const key = `${stage} ${read} ${sides}`;
        if (!streams.has(key))
          streams.set(
            key,
            seeded(seed * 1000 + [...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 997, 0)),
          );
        return 1 + Math.floor(streams.get(key)() * sides);
      };
  }

  function scene(seed: number): Gang {
    const table = new Gang(8, preset, { traits: { vigor: "3d8" }, aptitudes: { shootin: 2 } }, seed);
    table.weapon("o1", "colt", { ...COLT, mechanism: "automatic", rateOfFire: 3 });
    table.documents.actors.get("doc").armor = [{ armor: 1, lightArmor: 0, covers: { guts: true } }];
    table.documents.record("kate").conditions.push({ kind: "cover", until: null, tn: null });
    return table.extra("deputy", { minor: true });
  }

  const bodies = (table: Gang) =>
    ["doc", "kate", "deputy"].map((id) => {
      const { wounds, bloodLoss, wind, conditions } = table.documents.record(id);
      return { wounds, bloodLoss, wind, conditions, shots: table.outlaws.map((each) => table.shots(each)) };
    });

  test("a volley gives the same wounds, Wind and stun as the same dice rolled attack by attack", async () => {
    const targets = ["doc", "kate", "deputy"];
    const seen = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const [together, dice] = [scene(seed), diceFor(seed)];
      for (const card of together.followOns(await together.volley(dice("hit"), targets))) {
        // The damage of a hit is rolled for its line, and whatever follows for its victim.
        const faces = (request) =>
          dice(/blow/.test(request.purpose) ? `damage ${card.state.actor}` : card.state.actor)(request);
        while (!card.done) await card.press("accept", faces, marshal);
      }

      const [singly, same] = [scene(seed), diceFor(seed)];
      const attacks = [];
      for (const [place, actor] of singly.outlaws.entries())
        attacks.push(
          await singly.open("attack", { actor, weapon: `${actor}/colt`, targets: [targets[place % 3]] }, same("hit")),
        );
      for (const attack of attacks)
        if (!attack.done) await attack.press("accept", same(`damage ${attack.state.targets[0]}`));
      for (const wound of attacks.flatMap((attack) => singly.followOns(attack)))
        while (!wound.done) await wound.press("accept", same(wound.state.actor), marshal);

      expect(bodies(together), `seed ${seed}`).toEqual(bodies(singly));
      for (const id of targets) seen.add(singly.character(id).dead ? "dead" : singly.conditions(id).at(-1));
    }
    expect([...seen]).toEqual(expect.arrayContaining(["dead", preset === "lethal" ? "knockedDown" : "stunned"]));
  });
});

describe("the Marshal's last word", () => {
  async function landed() {
    const table = new Gang(3);
    const volley = await table.volley([...HIT_GUTS, ...HIT_ARM, ...MISS]);
    const [card] = table.followOns(volley);
    await card.press("take", [...SIX, ...TWELVE, ...shrug(1), ...shrug(2)]);
    return { table, volley, card };
  }

  test("a modifier for everyone takes back the wounds of the hits that it spoils, and no bullet", async () => {
    const { table, volley } = await landed();
    await volley.amend({ modifier: -4, reason: "Smoke" });
    expect([table.character("doc").wounds, table.character("doc").wind.value]).toMatchObject([
      { guts: 0, leftArm: 0 },
      12,
    ]);
    expect([table.followOns(volley), table.shots("o1"), volley.done]).toEqual([[], 5, true]);
    await volley.click("undo", [], marshal);
    expect(table.character("doc").wounds).toMatchObject({ guts: 1, leftArm: 2 });
  });

  test("one line is called a miss, and the other hit keeps its dice", async () => {
    const { table, volley } = await landed();
    await volley.amend({ line: 1, success: false });
    await table.followOns(volley)[0].press("take");
    expect([table.character("doc").wounds, table.character("doc").wind.value]).toMatchObject([
      { guts: 0, leftArm: 2 },
      10,
    ]);
  });

  test("one line is given another target", async () => {
    const { table, volley } = await landed();
    await volley.amend({ line: 2, target: "kate" });
    expect(table.followOns(volley).map(({ state }) => [state.actor, state.shots.map(({ line }) => line)])).toEqual([
      ["doc", [1]],
      ["kate", [2]],
    ]);
  });

  test("one hit is halved on its victim's card, and lands again by itself", async () => {
    const { table, card } = await landed();
    await card.amend({ line: 2, damage: "half" });
    expect([card.done, table.character("doc").wounds]).toMatchObject([true, { guts: 1, leftArm: 1 }]);
  });

  test("a hit on one victim is amended, and another's vamoose and wounds stand as they were", async () => {
    const table = new Gang(3, "classic", { traits: { nimbleness: "1d12" }, aptitudes: { dodge: 1 } });
    const volley = await table.volley([...HIT_GUTS, ...HIT_ARM, ...HIT_ARM], ["doc", "kate"]);
    const [card] = table.followOns(volley);
    await (await card.press("vamoose", [11], { value: "3" })).press("take", [...SIX, ...shrug(1)]);
    await volley.amend({ line: 2, success: false });
    expect([table.followOns(volley).map(({ done }) => done), table.character("doc").wounds]).toMatchObject([
      [true],
      { guts: 1, leftArm: 0 },
    ]);
  });

  test.each(["volley", "card"])(
    "the %s is not played again without an attacker who has been deleted",
    async (which) => {
      const played = await landed();
      played.table.delete("o1");
      expect(await refusalOf(played[which].amend({ line: 2, damage: "half" }))).toBe("actorGone");
      expect(played.table.character("doc").wounds).toMatchObject({ guts: 1, leftArm: 2 });
    },
  );

  test("a vamoose that now works gives back the chip that was spent on its hit", async () => {
    const table = new Gang(2, "classic", {
      traits: { nimbleness: "1d12" },
      aptitudes: { dodge: 1 },
      chips: { white: 1 },
    });
    const volley = await table.volley([...HIT_GUTS, ...HIT_ARM]);
    const [card] = table.followOns(volley);
    await (await card.press("vamoose", [6], { value: "1" })).press("accept", [...SIX, ...TWELVE]);
    await (await card.press("white", [], { value: "1" })).press("accept", [...shrug(1), ...shrug(2)]);
    await volley.amend({ line: 1, modifier: -2 });
    expect([table.chips("doc"), table.followOns(volley)[0].done]).toEqual([{ white: 1 }, false]);
  });

  test("a chip that is left with nothing to cancel goes back to its hand", async () => {
    const table = new Gang(2, "classic", { chips: { white: 1 } });
    const [card] = table.followOns(await table.volley([...HIT_GUTS, ...HIT_ARM]));
    await (await card.press("accept", [...SIX, ...TWELVE])).press("white", [], { value: "1" });
    await card.press("accept", [...shrug(1), ...shrug(2)]);
    await card.amend({ line: 1, damage: "half" });
    expect([table.chips("doc"), table.character("doc").wounds.guts]).toEqual([{ white: 1 }, 0]);
  });

  test("a line that is not there is refused", async () => {
    const { volley } = await landed();
    expect(await refusalOf(volley.amend({ line: 7, tn: 3 }))).toBe("noSuchLine");
  });

  test("Undo takes back the wounds, and then the whole volley", async () => {
    const { table, volley, card } = await landed();
    expect(await refusalOf(volley.undo())).toBe("followOnPlayed");
    await card.undo();
    await volley.undo();
    expect([table.character("doc").wind.value, table.shots("o1"), table.followOns(volley)]).toEqual([12, 6, []]);
    expect(table.chips(BANK)).toEqual({});
  });
});

test("twelve take no more round trips than three, from the first shot to the last wound", async () => {
  const trips = [];
  for (const count of [3, 12]) {
    const table = new Gang(count, "classic", { size: 30 });
    table.documents.record("kate").size.base = 30;
    const writes = inRoundTrips(table);
    const volley = await table.volley(Array(count).fill(HIT_GUTS).flat(), ["doc", "kate"]);
    await volley.click("accept", ["random", "random"], marshal);
    for (const card of table.followOns(volley)) await card.press("accept", "random");
    trips.push(writes.length);
    expect(table.character("doc").wind.value).toBeLessThan(12);
  }
  expect(trips[1]).toBe(trips[0]);
});
