import { describe, expect, test } from "vitest";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { duel } from "../../../../src/rules/deadlands/duel/duel.ts";
import { handOf } from "../../../../src/rules/deadlands/duel/state.ts";
import { rankOf } from "../../../../src/rules/shared/playing-cards.ts";
import { seeded } from "../../../support/dice.ts";
import { DUELLIST, LIGHTNING, Street } from "../../../support/duel.ts";
import { COLT } from "../../../support/gang.ts";
import { MARSHAL, playerOf, refusalOf } from "../../../support/table.ts";

const DOC = playerOf("doc");
const MISS = [2];
/** A 6 to hit, the left arm, 9 damage for one wound, 2 Wind and a stun check that is passed. */
const GRAZE = [6, 11, 3, 3, 3, 2, 9];
/** The same, with a stun check that is failed. */
const STUN = [6, 11, 3, 3, 3, 2, 2];
/** A 6 to hit, the noggin, and 30 damage for five wounds. */
const KILL = [6, 20, 6, 5, 5, 5, 5, 4];

const draws = ({ card }: Street) => [card.outcome.a.draw, card.outcome.b.draw];
const shotOf = ({ card }: Street, end: "a" | "b") => card.outcome[end].shot;

describe("point 1: no chip cancels a wound, and no card is sleeved", () => {
  test("the wound lands though its victim holds every chip", async () => {
    const street = new Street({ doc: { chips: { white: 1, red: 1, blue: 1 } } });
    const card = await street.drawn([3, 9]);
    await street.doc("accept", [...GRAZE, ...MISS]);
    expect(street.character("doc").wounds.leftArm).toBe(1);
    expect(street.chips("doc")).toEqual({ white: 1, red: 1, blue: 1 });
    expect(street.followOns(card)).toEqual([]);
  });

  test("a chip may still better the stun check, and so save the return shot", async () => {
    const street = new Street({ doc: { chips: { blue: 1 } } });
    const card = await street.drawn([3, 9]);
    await street.doc("accept", STUN);
    expect(card.buttons(DOC)).toEqual(["a-blue", "accept"]);
    await street.doc("blue", [8, ...MISS]);
    expect([street.character("doc").wounds.leftArm, street.conditions("doc"), street.shots("doc")]).toEqual([1, [], 5]);
  });

  test("a card can only be banked or played, and nobody vamooses", async () => {
    const street = new Street({ bart: {} });
    const card = await street.faceOff(["AS"], ["KS"], "2C");
    expect(card.buttons(DOC)).toEqual(["a-bank", "a-bluff", "a-overawe", "a-ridicule"]);
    street.documents.bank.marshal.white = 1;
    await card.press("accept", [3, 9]);
    await street.bart("accept", [6, 11]);
    expect([card.buttons(DOC), card.buttons(MARSHAL)]).toEqual([[], ["b-white", "accept"]]);
  });
});

describe("point 2: Quickness deals the cards, and each is banked or starts a test of wills", () => {
  test.each([
    [[1], 0],
    [[4], 1],
    [[5], 2],
    [[10], 3],
    [[12, 3], 4],
    [[12, 12, 11], 5],
  ])("a roll of %j earns %i", async (faces, count) => {
    const street = new Street();
    street.documents.luck = () => 0;
    const card = await street.open("duel", { a: "doc", b: "bart" }, [...faces, 2]);
    expect(card.state.a.cards).toHaveLength(count);
  });

  test("a chip on Quickness earns more, until the first test", async () => {
    const street = new Street({ doc: { chips: { blue: 2 } } });
    const card = await street.faceOff(["AS"], ["KS"], "2C");
    await street.doc("blue", [8]);
    expect(card.state.a.cards).toEqual(["AS", "2H", "2D"]);
  });

  test("the higher card is played first, and the cards above it are banked", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "9H", "4C"], ["KD", "9S"], "2C");
    await street.doc("bluff", [], "9h");
    await street.bart("ridicule", [3, 3], "9♠");
    expect(card.state.tests.map(({ wills }) => [wills.actor, wills.check.pool.what])).toEqual([["bart", "ridicule"]]);
    expect(handOf(card.state, "a")).toEqual({ banked: ["AS"], waiting: ["9H", "4C"] });
    expect(handOf(card.state, "b")).toEqual({ banked: ["KD"], waiting: [] });
    await street.doc("bluff");
    await street.bart("bank", [3, 3]);
    expect(card.state.tests[1]).toMatchObject({ card: "9H", wills: { resistance: { pool: { what: "scrutinize" } } } });
    expect(await refusalOf(street.doc("overawe", [], "AS"))).toBe("cardNotLeft");
    expect(await refusalOf(street.bart("overawe"))).toBe("noCardLeft");
  });

  test("a duellist may think again until the other has decided", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS"], ["KS"], "2C");
    await street.doc("overawe");
    await street.doc("bank");
    await street.bart("bank", [3, 3]);
    expect([card.state.tests, card.outcome.a.banked]).toEqual([[], 1]);
  });

  test("a chip on a test asks both again", async () => {
    const street = new Street({ doc: { chips: { blue: 1 } } });
    const card = await street.faceOff(["3S"], ["KS"], "2C");
    await street.doc("bank");
    await street.bart("overawe", [8, 5]);
    await street.bart("bank");
    expect(card.outcome.a.shaken).toBe("unnerved");
    await street.doc("blue", [4]);
    expect([card.outcome.a.shaken, card.state.b.intent]).toEqual([null, null]);
  });

  test("the red joker is the highest card, and a hero's jokers bring their chips only at the draw", async () => {
    const street = new Street();
    street.stack(["RJ", "BJ", "AS"]);
    street.card = await street.open("duel", { a: "doc", b: "bart", mode: "nerve" }, [5, 2]);
    street.documents.luck = () => 0;
    expect([street.chips("doc"), street.chips(BANK)]).toEqual([{}, {}]);
    await street.doc("bank");
    await street.bart("draw", [3, 3]);
    expect([draws(street), street.chips("doc"), street.chips(BANK)]).toEqual([[5, 5], { white: 1 }, { white: 1 }]);
  });
});

describe("point 3: on a signal", () => {
  test("the signal is never above a 10, nor a card that is held", async () => {
    const ranks = new Set<string>();
    for (let seed = 1; seed <= 80; seed++) {
      const { state } = await new Street({}, seed).open("duel", { a: "doc", b: "bart", mode: "Signal" }, "random");
      expect([...state.a.cards, ...state.b.cards]).not.toContain(state.signal);
      ranks.add(rankOf(state.signal));
    }
    expect([...ranks].map(Number).sort((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test("shooting starts when the count reaches it, so lower cards are neither banked nor played", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "7S", "7C"], ["KD", "3S"], "7H");
    expect(await refusalOf(street.doc("draw"))).toBe("awaitSignal");
    await street.doc("bank");
    await street.bart("overawe", [3, 3], "3S");
    expect(card.outcome).toMatchObject({ phase: "draw", a: { banked: 2 }, b: { banked: 1 } });
    expect(card.state.tests).toEqual([]);
  });
});

describe("point 4: on nerve", () => {
  test("the card that starts the draw is banked, and lower cards are lost", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "9H", "4C"], ["KD", "9D", "8S"]);
    await street.doc("draw", [], "9H");
    await street.bart("draw", [3, 3], "8S");
    expect([handOf(card.state, "a").banked, handOf(card.state, "b").banked]).toEqual([["AS", "9H"], ["KD"]]);
  });

  test("the Marshal's default has the undecided draw on their last card", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "9H"], ["KD", "4S"]);
    await card.press("accept", [3, 3]);
    expect(card.outcome).toMatchObject({ phase: "draw", a: { banked: 2 }, b: { banked: 1 } });
  });

  test("if nobody draws, every card is discarded and a new round is dealt, in which the shaken are shaken still", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "9H"], ["KD"]);
    await street.doc("bank");
    await street.bart("overawe", [8, 5]);
    await street.doc("bank");
    street.stack(["5H", "QC", "4D"]);
    await street.bart("bank", [2, 5]);
    expect(card.outcome).toMatchObject({ phase: "stare", round: 2, a: { shaken: "unnerved" } });
    expect([handOf(card.state, "a"), handOf(card.state, "b")]).toEqual([
      { banked: [], waiting: ["5H"] },
      { banked: [], waiting: ["QC", "4D"] },
    ]);
  });
});

describe("point 5: the draw and the shots", () => {
  test("each banked card adds 2 to quick draw, and the higher fires first", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "KH", "QC"], ["JD"], "2C");
    await card.press("accept", [3, 6]);
    expect([draws(street), card.outcome.order]).toEqual([
      [9, 8],
      ["doc", "bart"],
    ]);
    expect(card.state.draw.check.pool.what).toBe("quickDraw:pistol");
    await street.doc("accept", [...GRAZE, 5]);
    // Bart's wound takes his 5 down to a miss.
    expect(shotOf(street, "b")).toMatchObject({ total: 4, success: false });
    expect([street.shots("doc"), street.shots("bart"), card.done]).toEqual([5, 5, true]);
  });

  test("a gun that must be cocked fires from the hip, once, whatever kind it is", async () => {
    const street = new Street();
    street.weapon("doc", "colt", { ...COLT, mechanism: "singleAction" });
    street.weapon("bart", "colt", { ...COLT, aptitude: "shootin:rifle" });
    await street.drawn([9, 3]);
    await street.doc("accept", [6, 5]);
    expect([shotOf(street, "a").total, shotOf(street, "b").total, street.shots("doc")]).toEqual([4, 3, 5]);
  });

  test("range counts, as measured or as given", async () => {
    const street = new Street();
    Object.assign(street.documents.actors.get("doc"), { at: 0 });
    Object.assign(street.documents.actors.get("bart"), { at: 25 });
    await street.drawn([9, 3]);
    await street.doc("accept", [2, 2]);
    const given = await street.open("duel", { a: "doc", b: "bart", distance: "10 yards" }, [1, 1]);
    await (await given.press("accept", [9, 3])).press("accept", [2, 2]);
    expect([shotOf(street, "a").tn, given.outcome.a.shot.tn]).toEqual([7, 6]);
  });

  test.each([
    ["killed", KILL],
    ["stunned", STUN],
  ])("a duellist who is %s by the first shot does not fire back", async (_, faces) => {
    const street = new Street();
    const card = await street.drawn([9, 3]);
    await street.doc("accept", faces === KILL ? [...KILL, 1, 1, 1, 1, 1] : faces);
    expect([street.shots("bart"), shotOf(street, "b"), card.done]).toEqual([6, undefined, true]);
  });

  test("equal draws fire together, so both can die", async () => {
    const street = new Street();
    const card = await street.drawn([7, 7]);
    await street.doc("accept", [...KILL, ...KILL, ...Array(10).fill(1)]);
    expect(card.outcome).toMatchObject({ together: true, a: { shot: { total: 6 } }, b: { shot: { total: 6 } } });
    expect([street.character("doc").dead, street.character("bart").dead]).toEqual([true, true]);
  });

  test("a bust on the draw drops the gun, however many cards were banked", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS", "KH", "QC"], ["2D"], "5C");
    await card.press("accept", [1, 2]);
    await street.bart("accept", MISS);
    expect([street.conditions("doc"), street.shots("doc"), street.shots("bart")]).toEqual([["disarmed"], 6, 5]);
  });

  test("if both go bust, nobody fires", async () => {
    const street = new Street();
    const card = await street.drawn([1, 1]);
    await card.press("accept");
    expect([street.conditions("doc"), street.conditions("bart"), card.done]).toEqual([
      ["disarmed"],
      ["disarmed"],
      true,
    ]);
  });

  test("the draw waits for whoever is behind and has a chip", async () => {
    const street = new Street({ doc: { chips: { blue: 1 } } });
    street.documents.bank.marshal.white = 1;
    const card = await street.drawn([3, 6]);
    expect(card.buttons(DOC)).toEqual(["a-blue", "accept"]);
    await street.doc("blue", [4]);
    expect(await refusalOf(street.doc("accept"))).toBe("notOwner");
    await street.bart("accept", [...MISS, ...MISS]);
    expect(card.outcome.order).toEqual(["doc", "bart"]);
  });

  test("on equal draws it waits for each in turn", async () => {
    const street = new Street({ doc: { chips: { blue: 1 } } });
    street.documents.bank.marshal.white = 1;
    const card = await street.drawn([6, 6]);
    await street.doc("accept");
    expect([card.state.phase, card.buttons(DOC)]).toEqual(["draw", ["a-blue"]]);
  });

  test("a raise moves the hit, and a Legend chip has the Marshal shoot again", async () => {
    const street = new Street({ doc: { chips: { legend: 1 } } });
    const card = await street.drawn([3, 9]);
    await street.doc("accept", [10, 19]);
    await card.press("move", [], { value: "noggin" });
    expect(shotOf(street, "b").hits).toEqual([{ location: "noggin" }]);
    await card.press("force-reroll", [2, 2], { by: DOC });
    expect([shotOf(street, "b").success, street.chips("doc"), card.done]).toEqual([false, {}, true]);
  });
});

describe("point 6: nerves", () => {
  test.each([
    [null, [[5, 6]], 8, 4],
    ["unnerved", [[6, 5]], 4, 4],
    ["distracted", [[10, 5]], 4, 0],
    ["broken", [[12, 3, 5]], 4, 0],
    [
      "distracted",
      [
        [10, 5],
        [6, 5],
      ],
      4,
      0,
    ],
  ])("%s, after tests of %j, makes a draw of 8 into %i and a shot of 4 into %i", async (shaken, tests, draw, shot) => {
    const street = new Street();
    const card = await street.faceOff(["2D"], ["AS", "KS"], "5C");
    for (const faces of tests) {
      await street.doc("bank");
      await street.bart("overawe", faces);
    }
    await card.press("accept", [8, 1]);
    await street.doc("accept", [4]);
    expect(card.outcome.a).toMatchObject({ shaken, draw, shot: { total: shot } });
  });

  test("one who came Unnerved takes the penalty once", async () => {
    const street = new Street({ doc: { conditions: [{ kind: "unnerved", until: null, tn: null }] } });
    const card = await street.faceOff(["2D"], ["AS"], "5C");
    await street.doc("bank");
    await street.bart("overawe", [6, 9]);
    await card.press("accept", [8, 2]);
    expect(card.outcome.a).toMatchObject({ shaken: "unnerved", draw: 4 });
  });
});

test("point 7: after the first shots nothing is left of the duel, and chips cancel wounds again", async () => {
  const street = new Street({ doc: { chips: { white: 1 } } });
  const card = await street.faceOff(["AS", "2D"], ["KS"], "5C");
  await street.doc("bank");
  await street.bart("overawe", [10, 5]);
  await card.press("accept", [9, 2]);
  await street.doc("accept", MISS);
  await street.doc("accept", MISS);
  expect([card.buttons(MARSHAL), street.conditions("doc")]).toEqual([[], []]);
  const [shot] = await street.fire("bart", "colt", ["doc"], {}, [[6, 11]]);
  const [wound] = street.followOns(await shot.press("accept", [3, 3, 3]));
  expect(wound.buttons(DOC)).toContain("white");
});

describe("amendments and Undo", () => {
  test("a modifier to Quickness changes the hand, and one to a test changes the nerves", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS"], ["KS"], "2C");
    await card.amend({ modifier: 3, second: true });
    expect(card.state.b.cards).toEqual(["KS", "2D"]);
    await street.doc("overawe");
    await street.bart("bank", [6, 5]);
    await card.amend({ modifier: 4 });
    expect(card.outcome.b.shaken).toBe("distracted");
  });

  test("a draw that is overruled plays the shots again in the other order, with the same dice", async () => {
    const street = new Street();
    const card = await street.drawn([9, 8]);
    await street.doc("accept", [...GRAZE, 5]);
    await card.amend({ modifier: 2, second: true });
    expect([street.character("bart").wounds.leftArm, street.shots("doc"), card.state.phase]).toEqual([0, 6, "draw"]);
    // Unhurt, Bart's 5 hits, and stuns.
    await street.bart("accept", STUN.slice(1));
    expect([street.conditions("doc"), street.shots("doc")]).toEqual([["stunned"], 6]);
  });

  test("a killing shot that is called a miss brings its victim back to fire, and Undo takes that back", async () => {
    const street = new Street();
    const card = await street.drawn([9, 3]);
    await street.doc("accept", [...KILL, 1, 1, 1, 1, 1]);
    await card.amend({ line: 1, success: false }, [MISS]);
    expect([street.character("bart").dead, street.shots("doc"), street.shots("bart")]).toEqual([false, 5, 5]);
    await card.click("undo", [], { by: MARSHAL });
    expect([street.character("bart").dead, street.shots("bart")]).toEqual([true, 6]);
  });

  test("halved damage is halved again when a later amendment replays the shot", async () => {
    const street = new Street();
    const card = await street.drawn([9, 3]);
    await street.doc("accept", [6, 11, 5, 5, 5, 1, 1, 11, 2]);
    await card.amend({ line: 1, damage: "half" });
    await card.amend({ line: 2, success: true }, [GRAZE.slice(1)]);
    expect(["bart", "doc"].map((id) => street.character(id).wounds.leftArm)).toEqual([1, 1]);
  });

  test("whatever is pressed, a duel ends, and undoing it all leaves everyone as they began", async () => {
    for (let seed = 1; seed <= 25; seed++) {
      const rules = seed % 3 ? "classic" : "lethal";
      const street = new Street({ rules, doc: { chips: { white: 2, red: 1, blue: 1, legend: 1 } } }, seed);
      street.documents.bank.marshal.white = 2;
      const all = () => structuredClone([street.character("doc"), street.character("bart"), street.shots("doc")]);
      const [before, luck] = [all(), seeded(seed)];
      const card = await street.open("duel", { a: "doc", b: "bart", mode: seed % 2 ? "nerve" : "signal" }, "random");
      for (let step = 0; step < 200 && !card.done; step++) {
        const open = card.buttons(MARSHAL).filter((action) => action !== "move");
        await card.press(open[Math.floor(luck() * open.length)], "random");
      }
      expect(card.state.phase).toBe("done");
      while (!card.stored.voided) await card.undo();
      expect(all()).toEqual(before);
    }
  });
});

describe("guns", () => {
  test("a loaded pistol is taken before a rifle, and its owner may change to another", async () => {
    const street = new Street();
    street.weapon("doc", "Long Tom", { ...LIGHTNING, aptitude: "shootin:rifle" }).weapon("doc", "knife", {});
    const card = await street.faceOff(["3C"], ["2C"], "10S");
    expect(card.state.a.gun.name).toBe("colt");
    expect(await refusalOf(street.doc("gun", [], "knife"))).toBe("notGun");
    await street.doc("gun", [], "long tom");
    await card.press("accept", [3, 3]);
    expect(card.state.draw.check.pool.what).toBe("quickDraw:rifle");
  });

  test("one that is emptied in the stare-down holds up the draw, and one emptied after it does not fire", async () => {
    const street = new Street();
    const card = await street.faceOff(["3C"], ["2C"], "10S");
    const load = (value: number) => Object.assign(street.documents.record("bart/colt").shots, { value });
    load(0);
    expect(await refusalOf(card.press("accept"))).toBe("gunEmpty");
    load(1);
    await card.press("accept", [3, 9]);
    load(0);
    await card.press("accept", MISS);
    expect([card.state.firings[0].why.refused, street.shots("doc")]).toEqual(["gunEmpty", 5]);
  });
});

describe("refusals", () => {
  test.each([
    ["duelsSelf", { b: "doc" }],
    ["actorGone", { b: "nobody" }],
    ["noGun", { b: "unarmed" }],
    ["gunEmpty", { a: "empty" }],
    ["dead", { b: "corpse" }],
    ["cannotAct", { b: "winded" }],
    ["notOneOf", { mode: "dawn" }],
    ["notDistance", { distance: "far" }],
  ])("%s, for %j", async (refusal, spec) => {
    const street = new Street().extra("unarmed").weapon("unarmed", "knife", {});
    street.extra("empty").weapon("empty", "colt", { ...COLT, shots: { value: 0, max: 6 } });
    street.extra("corpse", { slain: true }).extra("winded", { wind: 0 }).weapon("winded", "colt", COLT);
    expect(await refusalOf(street.open("duel", { a: "doc", b: "bart", ...spec }))).toBe(refusal);
    expect(street.documents.cards.size).toBe(0);
  });

  test("only the Marshal starts one, and a player moves only their own duellist", async () => {
    const street = new Street();
    expect(await refusalOf(street.open("duel", { a: "doc", b: "bart" }, [], { author: DOC }))).toBe("marshalOnly");
    const card = await street.faceOff(["AS"], []);
    // Bart has no card, which the answer must not give away.
    expect(await refusalOf(card.press("b-draw", [], { by: DOC }))).toBe("notOwner");
  });

  test("a death or a deletion in the stare-down calls it off", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS"], ["KS"]);
    street.documents.record("bart").slain = true;
    expect([await refusalOf(street.doc("draw")), card.done]).toEqual(["dead", true]);
    street.delete("bart");
    expect(await refusalOf(street.doc("bank"))).toBe("actorGone");
  });

  test("a duellist who is deleted while a shot waits leaves a card that can be finished", async () => {
    for (const gone of ["doc", "bart"]) {
      const street = new Street({ doc: { chips: { white: 1 } } });
      const card = await street.drawn([9, 3]);
      await street.doc("accept", [6, 11]);
      street.delete(gone);
      await card.press("accept", "random");
      expect(card.done).toBe(true);
    }
  });

  test("Resolve waiting never banks for anyone", async () => {
    const street = new Street();
    const card = await street.faceOff(["AS"], ["KS"], "2C");
    await street.client.resolveWaiting();
    expect(card.stored.steps).toHaveLength(1);
  });

  test("a player may call out anyone living, and is not told whether they are armed", async () => {
    const street = new Street().extra("unarmed").hero("kate", DUELLIST).extra("corpse", { slain: true });
    const call = (actor: string, target: string) => refusalOf(street.open("callOut", { actor, target }));
    expect(await call("doc", "unarmed")).toBeUndefined();
    expect([await call("doc", "doc"), await call("doc", "corpse"), await call("kate", "bart")]).toEqual([
      "duelsSelf",
      "dead",
      "noGun",
    ]);
  });
});

test("a player's macro learns nothing of the cards until the draw", async () => {
  const street = new Street();
  const card = await street.faceOff(["AS"], ["KS", "QS"], "2C");
  const figures = { a: { actor: "doc", shaken: null }, b: { actor: "bart", shaken: null } };
  expect(duel.outcome(card.state, false)).toEqual({ phase: "stare", round: 1, ...figures });
  expect(duel.outcome(card.state, true)).toMatchObject({ signal: "2C", b: { cards: ["KS", "QS"] } });
});

test("two who choose at the same moment are both heard", async () => {
  const street = new Street();
  const card = await street.faceOff(["3C"], ["2C"], "10S");
  const { client } = street;
  client.deliver = async (letter) => {
    client.deliver = (next) => client.send(next);
    await street.bart("bank");
    return client.send(letter);
  };
  await card.click("a-bank", [[3, 9]], { by: playerOf("doc") });
  expect(card.outcome.order).toEqual(["bart", "doc"]);
});

test("a gun that is emptied in the stare-down is its own side's news", async () => {
  const street = new Street();
  const card = await street.faceOff(["3C"], ["2C"], "10S");
  await street.bart("bank");
  street.documents.record("bart/colt").shots.value = 0;
  await street.doc("bank");
  expect([card.state.a.intent, card.state.b.intent]).toEqual(["bank", null]);
  expect(await refusalOf(street.bart("bank"))).toBe("gunEmpty");
});
