import { describe, expect, test } from "vitest";
import { BANK } from "../../src/rules/deadlands/core/world.ts";
import { DECK } from "../../src/rules/texarkana/core/cards.ts";
import { standingNews } from "../../src/table/card.ts";
import { latestCard, markOf, undoLatest } from "../../src/table/latest.ts";
import { addCaster, givePower } from "../support/arcane.ts";
import { GREENHORN } from "../support/fright.ts";
import { Gunfight } from "../support/gunfight.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../support/table.ts";
import { answer, score, TexarkanaTable } from "../support/texarkana.ts";
import { endOf, recordsOf } from "./mishaps.ts";
import { posseOfThree, SHRUGGED_OFF, WENDIGO } from "./sequence-scenarios.ts";

const marshal = { by: MARSHAL };
const undo = (card) => card.click("undo", [], marshal);
const roll = (table, faces, request = {}) =>
  table.open("roll", { actor: "doc", request: { what: "vigor", ...request } }, faces);

/** Doc Aces for 14, hits the left arm for 9, and the bandit takes one wound and loses 2 Wind. */
async function shot(table = new Gunfight()) {
  const attack = await (await table.extra("ike").attack("colt", [12, 2, 11])).press("accept", [3, 3, 3]);
  const [wound] = table.followOns(attack);
  await wound.press("accept", SHRUGGED_OFF);
  return { table, attack, wound };
}
const hurt = (table, id) => {
  const { wounds, wind } = table.character(id);
  return {
    ...Object.fromEntries(Object.entries(wounds).filter(([, level]) => level > 0)),
    wind: wind.value - wind.max,
  };
};

describe("a roll", () => {
  test("keeps its dice and its chip through a new TN, a modifier and one switched off", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 }, wounds: { guts: 2 } });
    const card = await (await roll(table, [2, 3])).press("white", [6, 3]);
    await card.amend({ tn: "Hard", modifier: "+ 3", reason: " Hot  coffee ", without: "Wounds" });
    expect(card.outcome).toEqual({ total: 12, success: true, raises: 0, bust: false });
    expect([card.state.check.pool.modifiers, table.chips("doc")]).toEqual([
      [{ source: "ruling", name: "Hot coffee", value: 3 }],
      {},
    ]);
    await undo(card);
    expect(card.outcome).toMatchObject({ total: 7, success: true });
  });

  test("can be called either way, bust or not, and left to the dice again", async () => {
    const card = await roll(new TestTable().hero("doc", { chips: { red: 1 } }), [1, 1]);
    expect((await card.amend({ success: true })).outcome).toEqual({ total: 1, success: true, raises: 0, bust: false });
    expect([(await card.amend({ success: false })).outcome.bust, card.buttons()]).toEqual([false, []]);
    expect((await card.amend({ success: null })).outcome.bust).toBe(true);
  });

  test.each([
    [{}, "noAmendment"],
    [7, "noAmendment"],
    [{ tn: "soon" }, "notWhole"],
    [{ tm: 7 }, "notOption"],
    [{ damage: 3 }, "notAmendable"],
    [{ success: "yes" }, "notFlag"],
    [{ without: "fear" }, "notOneOf"],
    [{ modifier: 1, reason: "x".repeat(81) }, "reasonTooLong"],
  ])("refuses %j", async (value, refusal) => {
    const card = await roll(new TestTable().hero("doc"), [2, 3]);
    expect([await refusalOf(card.amend(value)), card.stored.revision]).toEqual([refusal, 1]);
  });
});

test("a player can neither amend a card, nor withdraw one, nor undo an amendment", async () => {
  const { table, attack, wound } = await shot();
  await attack.amend({ modifier: 1 });
  const before = endOf(table);
  const by = playerOf("doc");
  const tries = [
    attack.click("amend", [], { by, value: { success: false } }),
    attack.press("amend", [], { by, value: { tn: 3 } }),
    wound.press("withdraw", [], { by }),
    attack.click("undo", [], { by }),
  ];
  expect(await Promise.all(tries.map(refusalOf))).toEqual(Array(4).fill("marshalOnly"));
  expect(endOf(table)).toEqual(before);
});

describe("a shot whose wounds have landed", () => {
  test("goes to another target with no die rolled, and comes back with one Undo", async () => {
    const { table, attack } = await shot();
    const before = recordsOf(table);
    await attack.amend({ target: "ike" });
    expect([hurt(table, "bandit"), hurt(table, "ike")]).toEqual([{ wind: 0 }, { leftArm: 1, wind: -2 }]);
    expect([attack.state.check.dice, table.carried("colt").shots.value]).toEqual([[[12, 2]], 5]);
    await undo(attack);
    expect([recordsOf(table), table.documents.cards.size]).toEqual([before, 2]);
  });

  test("is taken back whole by the screen's Undo too, which then goes on to the wound", async () => {
    const { table, attack, wound } = await shot();
    await attack.amend({ target: "ike" });
    const sender = table.client.senderOf(MARSHAL);
    expect(latestCard(sender).id).toBe(attack.id);
    await undoLatest(sender, markOf(attack.stored));
    expect([latestCard(sender).id, hurt(table, "bandit")]).toEqual([wound.id, { leftArm: 1, wind: -2 }]);
  });

  test("does not get its old wounds back by their own Undo, nor by the amendment's once they are cleared away", async () => {
    const { table, attack, wound } = await shot();
    await attack.amend({ target: "ike" });
    expect(await refusalOf(undo(wound))).toBe("replaced");
    table.client.clearLog([wound.id]);
    expect([await refusalOf(undo(attack)), hurt(table, "ike")]).toEqual(["followOnGone", { leftArm: 1, wind: -2 }]);
  });

  test("rolls only the two dice more that the noggin takes, and the Wind die of a second wound", async () => {
    const { table, attack } = await shot();
    await attack.amend({ location: "noggin" }, [[2, 1], [4]]);
    expect([attack.outcome.hits, hurt(table, "bandit")]).toEqual([
      [{ location: "noggin", damage: 12 }],
      { head: 2, wind: -6 },
    ]);
  });

  test.each([
    [{ damage: "half" }, [], { wind: -2 }],
    [{ damage: "double" }, [[1, 1]], { leftArm: 3, wind: -4 }],
    [{ damage: "+3" }, [[1]], { leftArm: 2, wind: -3 }],
    [{ damage: 0 }, [], { wind: 0 }],
    [{ wounds: 2 }, [[1]], { leftArm: 2, wind: -3 }],
    [{ wind: "double" }, [], { leftArm: 1, wind: -4 }],
    [{ wind: 0, wounds: "\u22121" }, [], { wind: 0 }],
  ])("takes %j on either of its cards", async (value, faces, harm) => {
    for (const which of ["attack", "wound"]) {
      const played = await shot();
      await played[which].amend(value, [...faces]);
      expect({ which, ...hurt(played.table, "bandit") }).toEqual({ which, ...harm });
    }
  });

  test("can be made a miss, and then a hit again with the dice that it had", async () => {
    const { table, attack } = await shot();
    await attack.amend({ success: false });
    expect([hurt(table, "bandit"), table.followOns(attack)]).toEqual([{ wind: 0 }, []]);
    await attack.amend({ success: null });
    expect(hurt(table, "bandit")).toEqual({ leftArm: 1, wind: -2 });
    await undo(attack);
    expect(hurt(table, "bandit")).toEqual({ wind: 0 });
    await undo(attack);
    expect(hurt(table, "bandit")).toEqual({ leftArm: 1, wind: -2 });
  });

  test("has its stun check amended on the wound card", async () => {
    const { table, wound } = await shot();
    await wound.amend({ tn: 13 });
    expect([table.conditions("bandit"), hurt(table, "bandit")]).toEqual([["stunned"], { leftArm: 1, wind: -2 }]);
  });

  test("names a later card that is in the way and changes nothing, unless its wounds stand anyway", async () => {
    const { table, attack } = await shot();
    await table.open("wound", { actor: "bandit", amount: 6, location: "leftLeg" }, SHRUGGED_OFF);
    const before = endOf(table);
    await expect(attack.amend({ target: "ike" })).rejects.toMatchObject({
      refusal: { refused: "cardInTheWay", details: { name: "bandit", card: "wound" } },
    });
    expect(endOf(table)).toEqual(before);
    expect((await attack.amend({ modifier: -1 })).outcome.total).toBe(13);
    expect(recordsOf(table).records).toEqual(before.records);
  });

  test("cannot be worked out again once its wound card has been cleared away, or was played by an older version", async () => {
    const { table, attack, wound } = await shot();
    table.client.clearLog([wound.id]);
    expect(await refusalOf(attack.amend({ target: "ike" }))).toBe("followOnGone");
    for (const step of attack.stored.steps) delete step.thrown;
    expect(await refusalOf(attack.amend({ target: "ike" }))).toBe("tooOldToAmend");
  });

  test("waits for a new victim's player, and gives the old one back every chip", async () => {
    const table = new Gunfight().hero("kate", { chips: { white: 1, red: 1 } }).hero("wyatt", { chips: { white: 1 } });
    table.documents.luck = () => 0;
    const attack = await table.open("attack", { actor: "doc", weapon: "doc/colt", targets: ["kate"] }, [12, 2, 11]);
    await attack.press("vamoose", [3], { by: playerOf("kate") });
    await attack.press("vamoose-red", [2], { by: playerOf("kate") });
    await attack.press("accept", [3, 3, 3]);
    await table.followOns(attack)[0].press("white", SHRUGGED_OFF);
    expect([table.chips("kate"), table.chips(BANK)]).toEqual([{}, { white: 1 }]);
    await attack.amend({ target: "wyatt" });
    expect([table.chips("kate"), table.chips(BANK), hurt(table, "kate")]).toEqual([
      { white: 1, red: 1 },
      {},
      { wind: 0 },
    ]);
    expect(table.client.clearLog()).toContain(attack.id);
    expect([table.followOns(attack)[0].buttons(), hurt(table, "wyatt")]).toEqual([["white", "accept"], { wind: 0 }]);
  });
});

test("a hero's chip is spent again on a lighter wound, and a worse one is hers to answer afresh", async () => {
  const table = new TestTable().hero("kate", { chips: { white: 1, blue: 1 } });
  const wound = await table.open("wound", { actor: "kate", amount: 18, location: "leftLeg" });
  await (await wound.press("white")).press("accept", [2, 2, 6, 6, 5, 2]);
  await wound.amend({ damage: 12 });
  expect([table.chips("kate"), hurt(table, "kate")]).toEqual([{ blue: 1 }, { leftLeg: 1, wind: -2 }]);
  await wound.amend({ damage: 24 });
  expect([wound.buttons(), hurt(table, "kate")]).toEqual([["white", "blue", "accept"], { wind: 0 }]);
});

test("a failed draw and a malfunction can be called a success, and the shot is then fired once", async () => {
  const table = new Gunfight();
  const slow = await table.attack("colt", [2], { quickDraw: true });
  await slow.amend({ success: true }, [[7, 11]]);
  const jammed = await table.attack("gatling", [7, 20]);
  await jammed.amend({ success: true }, [[12]]);
  expect([slow, jammed].map(({ outcome }) => outcome.hits)).toEqual([
    [{ location: "leftArm" }],
    [{ location: "rightArm" }],
  ]);
  expect(["colt", "gatling"].map((name) => table.carried(name).shots.value)).toEqual([5, 9]);
});

test("a call's foot amends every check, and the frights of those who now pass are lifted", async () => {
  const table = posseOfThree(new TestTable());
  const [call] = await table.callGuts(["doc", "kate"], WENDIGO);
  await call.click("accept", [[2], [3]], marshal);
  await call.click(
    "accept",
    [
      [1, 1],
      [2, 3],
    ],
    marshal,
  );
  await call.amend({ tn: 3 });
  expect(["doc", "kate"].map((id) => table.conditions(id))).toEqual([["lostCard"], []]);
  expect(table.character("kate").faced).toHaveLength(1);
});

test("a recovery check that is called a success ends the fright", async () => {
  const table = new TestTable().hero("doc", { ...GREENHORN, conditions: [{ kind: "willies", until: null, tn: 9 }] });
  const card = await table.open("guts", { actor: "doc", mode: "recovery", condition: "willies" }, [4]);
  await card.amend({ success: true });
  expect([table.conditions("doc"), table.character("doc").recoveries]).toEqual([[], 1]);
  await card.amend({ success: null });
  expect(table.conditions("doc")).toEqual(["willies"]);
});

test("a test of wills takes a modifier on either side, and a new target rolls for themselves", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { overawe: 1 } });
  for (const id of ["ike", "bill"]) table.extra(id, { aptitudes: { guts: 1 } });
  const card = await (await table.open("wills", { actor: "doc", target: "ike", test: "overawe" }, [5, 3])).press(
    "accept",
    [],
    marshal,
  );
  await card.amend({ target: "bill" }, [[2]]);
  expect(["ike", "bill"].map((id) => table.conditions(id))).toEqual([[], ["unnerved"]]);
  await card.amend({ second: true, modifier: 4 });
  expect([card.outcome.success, table.conditions("bill")]).toEqual([false, []]);
});

test("a sin keeps its penalty, and its faith follows the roll", async () => {
  const table = addCaster(new TestTable(), "blessed");
  const card = await table.open("sin", { actor: "doc", sin: "minor" }, [2, 3]);
  await card.amend({ tn: 3 });
  expect([table.conditions("doc"), table.character("doc").aptitudes.faith.level]).toEqual([["forsaken"], 2]);
});

test("a gizmo that blew up can be ruled to have worked", async () => {
  const table = addCaster(new TestTable(), "madScientist");
  const gizmo = givePower(table, "doc", "gizmo", { stage: "built", reliability: 10, effect: "damage", result: "2d6" });
  const card = await table.open("gizmo", { ...gizmo, targets: ["ghoul"] }, [20, 6, 6]);
  expect(table.documents.record(gizmo.power).stage).toBe("designed");
  await card.amend({ success: true });
  expect([table.documents.record(gizmo.power).stage, table.followOns(card)[0].state.actor]).toEqual(["built", "ghoul"]);
});

test("medicine is worked out again with the same dice, and tells only of what stands", async () => {
  const table = new TestTable().hero("doc", { aptitudes: { medicine: 2 } }).extra("ike");
  await table.open("wound", { actor: "ike", amount: 6, location: "leftLeg" }, SHRUGGED_OFF);
  table.documents.record("ike").wind.value = null;
  const card = await table.open("healing", { actor: "doc", patient: "ike" }, [5, 4], marshal);
  expect(hurt(table, "ike")).toEqual({ wind: 0 });
  await card.amend({ modifier: -2 });
  expect([hurt(table, "ike"), card.outcome.total, standingNews(card.stored)]).toEqual([{ leftLeg: 1, wind: 0 }, 3, []]);
});

describe("a player is asked afresh", () => {
  test("when the same wounds go somewhere that could kill her", async () => {
    const table = new TestTable().hero("kate", { chips: { blue: 2 }, wounds: { guts: 3 } });
    const wound = await (await table.open("wound", { actor: "kate", amount: 12, location: "leftLeg" })).press(
      "accept",
      [2, 2, 6, 6, 5, 2],
    );
    await wound.amend({ location: "upperGuts" });
    expect([table.character("kate").dead, wound.buttons()]).toEqual([false, ["blue", "accept"]]);
  });

  test("when a fright that he accepted becomes a worse one", async () => {
    const table = new TestTable().hero("doc", { ...GREENHORN, chips: { blue: 2 } });
    const card = await table.open("guts", { actor: "doc", mode: "open", horror: { tn: 3 } }, [2]);
    await (await card.press("accept", [1])).amend({ tn: 13 });
    expect([card.state.aftermath, card.buttons()]).toEqual([null, ["blue", "accept"]]);
  });

  const terrors = (table) => table.open("affliction", { actor: "doc", kind: "nightTerrors", name: "Dreams", tn: 5 });

  test("when a roll that had passed now fails", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 2 } });
    const card = await (await (await terrors(table)).press("accept", [5, 2])).amend({ tn: 7 });
    expect([table.chips("doc"), card.buttons()]).toEqual([{ white: 2 }, ["white", "accept"]]);
  });

  test("before losing a chip like the one just spent, so that an amendment gives back only the lost one", async () => {
    const table = new TestTable().hero("doc", { chips: { red: 2 } });
    const card = await (await terrors(table)).press("accept", [2, 2]);
    await (await (await card.press("red", [1])).press("accept")).amend({ tn: 3 });
    expect([table.chips("doc"), card.state.ending]).toEqual([{ red: 1 }, "spared"]);
  });
});

describe("dice stay with their own", () => {
  test("hit, through a Legend reroll", async () => {
    const table = new Gunfight("classic", { chips: { legend: 1 } });
    const attack = await table.attack("colt", [12, 2, 11, 12], { fire: "fan", shots: 2 });
    await (await attack.press("accept", [1, 1, 1, 2, 2, 2])).press("reroll", [5, 5, 5, 4, 4, 4]);
    await attack.amend({ modifier: -2 });
    expect([attack.outcome.hits, table.chips("doc")]).toEqual([[{ location: "leftArm", damage: 15 }], {}]);
  });

  test("victim, and a power keeps its other targets", async () => {
    const table = addCaster(new TestTable(), "blessed").extra("ike").extra("bill");
    const power = givePower(table, "doc", "miracle", { tn: 5, effect: "wind", result: "1d6" });
    const card = await table.open("miracle", { ...power, targets: ["ghoul", "ike", "bill"] }, [7, 2]);
    for (const [index, wound] of table.followOns(card).entries()) await wound.press("accept", [1 + 2 * index]);
    await card.amend({ target: "ike" });
    expect(["ghoul", "ike", "bill"].map((id) => hurt(table, id).wind)).toEqual([0, -3, -5]);
  });
});

describe("nothing changes", () => {
  test.each([
    ["amended", (wound) => wound.amend({ location: "rightLeg" })],
    ["passed on", (wound) => wound.amend({ target: "ike" })],
  ])("if the wound of a shot has been %s", async (_, rule) => {
    const { table, attack, wound } = await shot();
    await rule(wound);
    const before = endOf(table);
    expect([await refusalOf(attack.amend({ wind: "+1" })), endOf(table)]).toEqual(["followOnAmended", before]);
  });

  test("if a power's user has died since", async () => {
    const table = addCaster(new TestTable(), "blessed");
    const power = givePower(table, "doc", "miracle", { tn: 5, effect: "wind", result: "1d6" });
    const card = await table.open("miracle", { ...power, targets: ["ghoul"] }, [7, 2]);
    await table.followOns(card)[0].press("accept", [4]);
    table.documents.record("doc").slain = true;
    const before = recordsOf(table);
    expect([await refusalOf(card.amend({ wind: "+1" })), recordsOf(table)]).toEqual(["dead", before]);
  });

  test("if hours have passed since a medic's roll", async () => {
    const table = new TestTable().hero("doc", { aptitudes: { medicine: 2 } }).extra("ike");
    await table.open("wound", { actor: "ike", amount: 6, location: "leftLeg" }, SHRUGGED_OFF);
    table.documents.record("ike").wind.value = null;
    const card = await table.open("healing", { actor: "doc", patient: "ike" }, [5, 4], marshal);
    table.documents.time += 7200;
    expect([await refusalOf(card.amend({ modifier: 1 })), hurt(table, "ike")]).toEqual(["timeInTheWay", { wind: 0 }]);
  });
});

test("healing that the Marshal had applied to another player's hero needs no second Apply", async () => {
  const table = addCaster(new TestTable(), "blessed").hero("kate", { wounds: { leftLeg: 1 } });
  const power = givePower(table, "doc", "miracle", { tn: 5, effect: "heal", result: "1" });
  const card = await (await table.open("miracle", { ...power, targets: ["kate"] }, [7, 2])).release();
  await card.amend({ modifier: 5 });
  expect([card.outcome.raises, card.stored.pending, hurt(table, "kate")]).toEqual([1, [], { wind: 0 }]);
});

test("an amendment that leaves a stun check passed needs nothing back, and opens no closed card", async () => {
  const { table, wound } = await shot();
  await table.open("wound", { actor: "bandit", amount: 6, location: "leftLeg" }, SHRUGGED_OFF);
  await table.endEncounter();
  const { stretch } = wound.stored;
  await wound.amend({ modifier: 1 });
  expect([wound.state.vigor.check.pool.modifiers.at(-1).value, wound.stored.stretch]).toEqual([1, stretch]);
});

describe("in Texarkana", () => {
  async function scored(player: number, dealer: number) {
    const table = new TexarkanaTable();
    const hand = DECK.slice(0, 3);
    table.seat("ben", hand).woe(3);
    const card = await table.test({ actor: "ben", grit: 2 }, { card: hand[0] });
    await score(card, player, dealer, { woe: 1 });
    return { table, card };
  }

  test("a failure that is corrected to a success gives back the Grit, the Will and the Luck, and not the Woe", async () => {
    const { table, card } = await scored(4, 5);
    await answer(card, "ben", "will");
    const before = recordsOf(table);
    expect(table.pc("ben")).toMatchObject({ grit: 3, will: 3 });
    await card.amend({ player: "9" });
    expect([table.pc("ben"), table.record.woe, card.outcome]).toMatchObject([
      { grit: 5, will: 3, luck: 5 },
      2,
      { success: true, total: 9 },
    ]);
    await undo(card);
    expect(recordsOf(table)).toEqual(before);
  });

  test("a success that is corrected to a failure asks the player about Luck, and a mere slip draws no other card", async () => {
    const { table, card } = await scored(9, 5);
    const { hand } = table.pc("ben");
    expect([(await card.amend({ player: 8 })).outcome.total, table.pc("ben").hand]).toEqual([8, hand]);
    await card.amend({ dealer: 9 });
    expect([card.state.stage, card.outcome.margin, await refusalOf(card.amend({ dealer: 8 }))]).toEqual([
      "luck",
      1,
      "tie",
    ]);
  });

  test("the Dealer corrects a page of the ledger, and no character changes", async () => {
    const { table } = await scored(9, 5);
    await table.open("texarkanaEnding", { notes: "Rain" });
    const [key] = Object.keys(table.record.ledger[1].rows);
    const correct = (row, by) => table.deed({ deed: "correctPage", session: 1, rows: { [key]: row } }, by);
    expect([await refusalOf(correct({ coin: "lots" })), await refusalOf(correct({}, playerOf("ben")))]).toEqual([
      "notWhole",
      "marshalOnly",
    ]);
    await correct({ coin: " 12 ", injuries: "Limp, Cough," });
    expect(table.record.ledger[1]).toMatchObject({
      notes: "Rain",
      rows: { [key]: { coin: 12, luck: 5, injuries: ["Limp", "Cough"] } },
    });
    expect(table.pc("ben").coin).toBe(5);
  });
});
