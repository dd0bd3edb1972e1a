import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../src/rules/deadlands/core/clock.ts";
import { bestOf } from "../../../../src/rules/deadlands/core/modifiers.ts";
import { paceWhen } from "../../../../src/rules/deadlands/core/pace.ts";
import { always, giveAbility, spirits } from "../../../support/arcane.ts";
import { BY_MARSHAL, byHand, modifier, Seance } from "../../../support/happenings.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { refusalOf } from "../../../support/table.ts";

// One test for each shape of power that players' references describe, by its place in a list of forty. The names and
// figures are invented. Each is played from its use to its end.

const words = (amount: string) => ({ effect: "text", amount });
const one = (happening: object) => ({ happenings: [happening] });

describe("hexes", () => {
  test("1: the casting roll must hit, and damage by hand ignores armor", async () => {
    const table = new Seance();
    table.documents.actors.get("ghoul").armor = [{ armor: 2, lightArmor: 3, covers: { guts: true } }];
    const blast = (tn: string) =>
      one({ unless: "miss", tn, consequences: [{ effect: "damage", pierces: true, ...byHand("1d6", "3d8") }] });
    expect(table.followOns(await table.hex(blast("8"), "pair", ["ghoul"]))).toEqual([]);
    const [wound] = table.followOns(await table.hex(blast("7"), "pair", ["ghoul"]));
    await wound.press("accept", [/* lower guts */ 7, 4, 4, 4, /* Wind */ 1, 1, /* stun */ 6, 5, 2]);
    expect([wound.state.amount, table.wounds("ghoul")]).toEqual([12, { guts: 2 }]);
  });

  test("2: lowers a die by hand and then its level, never stacks, and is kept up by concentration or Wind", async () => {
    const table = await new Seance().fight();
    const twist = one({ lasts: "either", consequences: [modifier("sap:strength", "", byHand("-1", "", "-2"))] });
    await table.hex(twist, "pair", ["ghoul"]);
    expect(table.trait("ghoul", "strength")).toBe("2d4");
    await table.nextRound();
    expect(table.wind("doc")).toBe(14);
    await table.hex(twist, "jacks", ["ghoul"]);
    expect(table.trait("ghoul", "strength")).toBe("1d4");
    // Another action ends the concentration, so it now costs Wind until it is dropped.
    await table.open("attack", { actor: "doc", weapon: "" }, [2]);
    await table.nextRound();
    expect([table.wind("doc"), table.trait("ghoul", "strength")]).toEqual([13, "1d4"]);
    await table.drop();
    expect(table.trait("ghoul", "strength")).toBe("2d6");
  });

  test.each([
    ["3: raises a corporeal die by hand, for rounds per level", "quickness"],
    ["4: does the same for a mental one", "cognition"],
  ])("%s", async (_, trait) => {
    const table = await new Seance().fight();
    const tweak = {
      lasts: "rounds",
      count: "1",
      per: "perLevel",
      consequences: [modifier(`steps:${trait}`, "", byHand("1", "2"))],
    };
    await table.hex(one(tweak), "pair", ["kate"]);
    await table.nextRound();
    expect(table.trait("kate", trait)).toBe("2d10");
    await table.nextRound();
    expect(table.trait("kate", trait)).toBe("2d6");
  });

  test("5: heals a level everywhere, on a hand set by the worst wound, but not oneself, the Maimed or the undead", async () => {
    const table = new Seance("huckster", { wounds: { guts: 1 } }, { wounds: { guts: 2, head: 1 } });
    const hand = {
      byWound: true,
      ...one({ whom: "other", only: "living", consequences: [{ effect: "healAll", amount: "1" }] }),
    };
    // Doc's own wound takes 1 off his roll.
    await table.hex(hand, "pair", ["kate"]);
    expect(table.wounds("kate")).toEqual({ guts: 2, head: 1 });
    await table.hex(hand, "jacks", ["kate"]);
    expect(table.wounds("kate")).toEqual({ guts: 1 });
    giveAbility(table, "ghoul", "Undead", [always({ effect: "undead", what: "head" })]);
    table.documents.record("ghoul").wounds.guts = 1;
    for (const patient of ["doc", "ghoul"]) {
      await table.hex(hand, "threeOfAKind", [patient]);
      expect(table.wounds(patient)).toEqual({ guts: 1 });
    }
    expect(await refusalOf(table.hex(hand, "pair"))).toBe("needsPatient");
  });

  test("6: gives a sneak bonus by hand, until the huckster does something else", async () => {
    const table = new Seance("huckster", { aptitudes: { sneak: 1 } });
    await table.hex(
      one({ whom: "self", lasts: "concentration", consequences: [modifier("sneak", "", byHand("2", "5"))] }),
      "pair",
    );
    await table.open("roll", { actor: "doc", request: { what: "sneak" } }, [3]);
    expect(table.bonus("doc", "sneak")).toBe(5);
    await table.open("attack", { actor: "doc", weapon: "" }, [2]);
    expect([table.bonus("doc", "sneak"), table.conditions("doc")]).toEqual([0, []]);
  });

  test("7: sees through another's eyes after opposed Spirit, for as long as it is kept up", async () => {
    const table = new Seance();
    const eye = one({
      unless: "opposed",
      roll: "spirit",
      against: "spirit",
      lasts: "either",
      consequences: [words("You see.")],
    });
    const [resisted] = table.followOns<"resist">(await table.hex(eye, "ace", ["ghoul"]));
    await resisted.press("accept", [6, 3, 2, /* Doc */ 7, 2]);
    expect([resisted.outcome.success, table.conditions("doc")]).toEqual([true, []]);
    await table.followOns(await table.hex(eye, "ace", ["ghoul"]))[0].press("accept", [5, 2, 7, 2]);
    expect([table.conditions("doc"), table.conditions("ghoul")]).toEqual([["maintaining"], ["altered"]]);
    await table.drop();
    expect([table.conditions("doc"), table.conditions("ghoul")]).toEqual([[], []]);
  });

  test("9: makes the huckster harder to hit, for a Wind a round, until the next would leave him none", async () => {
    const table = await new Seance("huckster", { wind: 2 }).fight();
    await table.hex(one({ whom: "self", lasts: "upkeep", consequences: [modifier("attacked", "-5")] }), "ace");
    const shot = async () =>
      (await table.open("attack", { actor: "ghoul", weapon: "", targets: ["doc"] }, [3])).outcome.total;
    await table.nextRound();
    // The ghoul brawls unskilled, at -4.
    expect([await shot(), table.wind("doc")]).toEqual([3 - 4 - 5, 1]);
    await table.nextRound();
    expect([await shot(), table.wind("doc")]).toEqual([3 - 4, 1]);
  });

  test("12: whirls around a target, where all must roll Vigor each round to act, while the huckster concentrates", async () => {
    const table = await new Seance().place({ doc: 0, ghoul: 20, kate: 23 }).fight();
    const twister = { when: "sustained", whom: "around", yards: "3", unless: "roll", tn: "7", lasts: "concentration" };
    const cast = await table.hex(
      one({ ...twister, consequences: [{ effect: "condition", what: "lostTurn" }] }),
      "ace",
      ["ghoul"],
    );
    const [ghouls, kates] = table.followOns<"resist">(cast);
    await ghouls.press("accept", [2, 3]);
    await kates.press("accept", [6, 3, 2]);
    expect([table.conditions("ghoul"), table.conditions("kate")]).toEqual([["altered", "lostTurn"], []]);
    table.place({ kate: 24 });
    expect(table.followOns(await table.nextRound()).map(({ state }) => state.actor)).toEqual(["ghoul"]);
    await table.drop();
    expect(table.followOns(await table.nextRound())).toEqual([]);
  });

  test("15: spoils the target's next action, by hand", async () => {
    const table = await new Seance().fight();
    await table.hex(one({ lasts: "action", consequences: [modifier("all", "", byHand("-2", "-4"))] }), "pair", [
      "ghoul",
    ]);
    expect(table.bonus("ghoul", "spirit")).toBe(-4);
    const [round] = [...table.documents.cards.keys()];
    while (table.cardsOf("ghoul") > 0) await table.card(round).press("accept");
    expect(table.bonus("ghoul", "spirit")).toBe(0);
  });
});

describe("miracles", () => {
  test("17: keeps evil from attacking for a round, unless its Spirit beats the faith roll", async () => {
    const table = await new Seance("blessed").fight();
    const ward = one({
      only: "unnatural",
      unless: "opposed",
      roll: "spirit",
      lasts: "rounds",
      count: "1",
      consequences: [{ effect: "repelled" }],
    });
    const [resisting] = table.followOns<"resist">(await table.miracle(ward, [7, 2], ["ghoul"]));
    await resisting.press("accept", [5, 2]);
    const attack = (target: string) =>
      refusalOf(table.open("attack", { actor: "ghoul", weapon: "", targets: [target] }, [2]));
    expect([resisting.state.tn, await attack("doc"), await attack("kate")]).toEqual([7, "repelled", undefined]);
    await table.nextRound();
    expect(await attack("doc")).toBeUndefined();
  });

  const HANDS = {
    tn: 3,
    byWound: true,
    happenings: [
      {
        whom: "other",
        lasts: "hours",
        count: "1",
        consequences: [{ effect: "healAll", amount: "5" }, modifier("all", "-1", { scale: "perWound" })],
      },
      { when: "failure", whom: "target", consequences: [{ effect: "takeWound" }] },
    ],
  };

  test("18: heals another fully against a TN set by the worst wound, whose penalty lingers for an hour", async () => {
    const table = new Seance("blessed", {}, { wounds: { guts: 2, leftLeg: 1 } });
    const card = await table.miracle(HANDS, [7, 2], ["kate"]);
    expect([card.state.tn, table.wounds("kate"), table.bonus("kate", "spirit")]).toEqual([7, {}, -2]);
    await table.wait(HOUR);
    expect(table.bonus("kate", "spirit")).toBe(0);
  });

  test("18: and on a failure copies that wound to the healer", async () => {
    const table = new Seance("blessed", {}, { wounds: { guts: 2, leftLeg: 1 } });
    const [wound] = table.followOns(await table.miracle(HANDS, [6, 2], ["kate"]));
    await wound.press("accept", [1, 1, 6, 5, 2]);
    expect([table.wounds("doc"), table.wounds("kate")]).toEqual([{ guts: 2 }, { guts: 2, leftLeg: 1 }]);
  });

  test("19: steps Strength for each success, for a minute", async () => {
    const table = new Seance("blessed");
    await table.miracle(
      one({
        whom: "self",
        lasts: "minutes",
        count: "1",
        consequences: [modifier("steps:strength", "1", { scale: "perSuccess" })],
      }),
      [8, 3, 2],
    );
    await table.wait(MINUTE - 1);
    expect(table.trait("doc", "strength")).toBe("2d10");
    await table.wait(1);
    expect(table.trait("doc", "strength")).toBe("2d6");
  });

  const ROLLER = {
    happenings: [
      {
        whom: "self",
        lasts: "action",
        consequences: [{ effect: "lendChip", scale: "raises", rows: ["white", "red", "blue"] }],
      },
      { when: "failure", whom: "self", consequences: [{ effect: "takeChip", amount: "highest" }] },
    ],
  };

  test("20: lends a chip by raises, which goes back if the next action does not spend it", async () => {
    const table = new Seance("blessed");
    await table.miracle(ROLLER, [8, 3, 2]);
    expect([table.chips("doc"), table.documents.world().pot().red]).toEqual([{ red: 1 }, 24]);
    await table.wait(MINUTE);
    expect([table.chips("doc"), table.documents.world().pot().red]).toEqual([{}, 25]);
  });

  test("20: and takes none of the blessed's own for one that was spent", async () => {
    const table = new Seance("blessed", { chips: { white: 1 } });
    await (await table.miracle(ROLLER, [7, 2])).press("accept");
    await (await table.open("roll", { actor: "doc", request: { what: "spirit" } }, [2, 3])).press("white", [5]);
    await table.wait(MINUTE);
    expect(table.chips("doc")).toEqual({ white: 1 });
  });

  test("20: and on a failure costs the highest chip", async () => {
    const table = new Seance("blessed", { chips: { white: 1, blue: 1 } });
    await (await table.miracle(ROLLER, [3, 2])).press("accept");
    expect(table.chips("doc")).toEqual({ white: 1 });
  });

  test("21: passes a chip to another", async () => {
    const table = new Seance("blessed", { chips: { red: 1, blue: 1 } });
    await (
      await table.miracle(one({ consequences: [{ effect: "passChip", amount: "lowest" }] }), [7, 2], ["kate"])
    ).press("accept");
    expect([table.chips("doc"), table.chips("kate")]).toEqual([{ blue: 1 }, { red: 1 }]);
  });

  test("22: gives light armor equal to the roll, for a round", async () => {
    const table = await new Seance("blessed").fight();
    await table.miracle(
      one({
        whom: "self",
        lasts: "rounds",
        count: "1",
        consequences: [modifier("lightArmor", "1", { scale: "perRoll" })],
      }),
      [8, 3, 2],
    );
    expect(table.armor("doc", "noggin")).toEqual({ steps: 0, light: 11 });
    await table.nextRound();
    expect(table.armor("doc", "noggin").light).toBe(0);
  });

  test("23: restores Wind for each success", async () => {
    const table = new Seance("blessed", {}, { wind: 1 });
    await table.miracle(
      one({ consequences: [{ effect: "restore", amount: "1d6", scale: "perSuccess" }] }),
      [8, 3, 2, 4, 5],
      ["kate"],
    );
    expect(table.wind("kate")).toBe(10);
  });

  test("24: gives the friends who hear it a timed guts bonus for each success", async () => {
    const table = new Seance("blessed", {}, { aptitudes: { guts: 1 } }).place({ doc: 0, kate: 10, ghoul: 3 });
    const sermon = {
      whom: "near",
      yards: "10",
      only: "friends",
      lasts: "hours",
      count: "1",
      consequences: [modifier("guts", "2", { scale: "perSuccess" })],
    };
    await table.miracle(one(sermon), [8, 3, 2]);
    expect([table.bonus("kate", "guts"), table.conditions("ghoul")]).toEqual([4, []]);
    await table.wait(HOUR);
    expect(table.bonus("kate", "guts")).toBe(0);
  });

  test("25: casts out what possesses someone, by faith against Spirit", async () => {
    const table = new Seance("blessed", {}, { conditions: [{ kind: "possessed", until: DAY, tn: null }] });
    const rite = {
      speed: "8 hours",
      ...one({ unless: "opposed", roll: "spirit", consequences: [{ effect: "cure", what: "possessed" }] }),
    };
    await table.followOns(await table.miracle(rite, [7, 2], ["kate"]))[0].press("accept", [6, 1, 2]);
    expect(table.conditions("kate")).toEqual(["possessed"]);
    await table.followOns(await table.miracle(rite, [7, 2], ["kate"]))[0].press("accept", [5, 2]);
    expect(table.conditions("kate")).toEqual([]);
  });

  test("26: hurts the evil who stand near, each round for three", async () => {
    const table = await new Seance("blessed").place({ doc: 0, kate: 1, ghoul: 5 }).fight();
    const ground = {
      when: "sustained",
      whom: "near",
      only: "unnatural",
      lasts: "rounds",
      count: "3",
      consequences: [{ effect: "damage", amount: "2d6" }],
    };
    const cards = [
      await table.miracle(one(ground), [7, 2]),
      await table.nextRound(),
      await table.nextRound(),
      await table.nextRound(),
    ];
    const hurt = cards.map((card) => table.followOns(card).map(({ state }) => [state.actor, ...state.tags]));
    expect(hurt).toEqual([...Array(3).fill([["ghoul", "holy", "area"]]), []]);
  });
});

describe("favors", () => {
  test("27: heals, at a cost set by the wound", async () => {
    const table = new Seance("shaman", spirits(5, 5), { wounds: { guts: 3 } });
    await table.favor({ byWound: true, ...one({ consequences: [{ effect: "heal", amount: "1" }] }) }, [], ["kate"]);
    expect([table.wounds("kate"), table.documents.record("doc").arcane.appeasement]).toEqual([{ guts: 2 }, 1]);
  });

  test("28: steps Strength for each point of Appeasement, for a time", async () => {
    const table = new Seance("shaman", spirits(2));
    const bear = one({
      whom: "self",
      lasts: "minutes",
      count: "5",
      consequences: [modifier("steps:strength", "1", { scale: "perPoint" })],
    });
    await table.favor(bear, [8, 8, 1, 2]);
    expect([table.trait("doc", "strength"), table.documents.record("doc").arcane.appeasement]).toEqual(["2d12", 0]);
    await table.wait(5 * MINUTE);
    expect(table.trait("doc", "strength")).toBe("2d6");
  });

  test("29: guides bow and throw for each point of Appeasement, for a time", async () => {
    const table = new Seance("shaman", {}, { aptitudes: { bow: 1, throwin: 1, shootin: 1 } });
    const consequences = ["bow", "throwin"].map((what) => modifier(what, "2", { scale: "perPoint" }));
    await table.favor(one({ lasts: "rounds", count: "2", consequences }), [8, 3, 2], ["kate"]);
    const bonuses = () => ["bow", "throwin:balanced", "shootin"].map((what) => table.bonus("kate", what));
    expect(bonuses()).toEqual([4, 4, 0]);
    await table.wait(10);
    expect(bonuses()).toEqual([0, 0, 0]);
  });

  test("31: gives a sneak bonus for a rolled number of hours", async () => {
    const table = new Seance("shaman", { aptitudes: { sneak: 1 } });
    await table.favor(
      one({ whom: "self", lasts: "hours", count: "1d4", consequences: [modifier("sneak", "4")] }),
      [5, 2, 3],
    );
    await table.wait(3 * HOUR - 1);
    expect(table.bonus("doc", "sneak")).toBe(4);
    await table.wait(1);
    expect(table.bonus("doc", "sneak")).toBe(0);
  });

  test("32: sees from afar, until a stun breaks the concentration", async () => {
    const table = new Seance("shaman", spirits(1, 1));
    await table.favor(
      one({ whom: "self", lasts: "concentration", consequences: [words("You see as a hawk does.")] }),
      [],
    );
    expect(table.conditions("doc")).toEqual(["maintaining"]);
    const wound = await table.open("wound", { actor: "doc", amount: 6, location: "leftArm" }, [1, 2, 3]);
    expect(table.conditions("doc")).toEqual(["stunned"]);
    await wound.undo();
    expect(table.conditions("doc")).toEqual(["maintaining"]);
  });
});

describe("gizmos", () => {
  test("33: burns an area by the fuel spent, and sets it alight for two rounds", async () => {
    const table = await new Seance("madScientist").place({ doc: 0, ghoul: 10, kate: 12 }).fight();
    const fire = { effect: "damage", tags: ["fire"] };
    const consequences = [
      { ...fire, amount: "1d12", scale: "perPoint" },
      { ...fire, amount: "1d6", repeats: true },
    ];
    const thrower = {
      shots: { value: 5, max: 5 },
      ...one({ whom: "around", yards: "2", lasts: "rounds", count: "2", consequences }),
    };
    const cards = [
      await table.gizmo(thrower, { targets: ["ghoul"], fuel: 3 }),
      await table.nextRound(),
      await table.nextRound(),
      await table.nextRound(),
    ];
    const burns = cards.map((card) =>
      table
        .followOns(card)
        .map(({ state }) => `${state.actor} ${state.dice.damage.dice[0].count}`)
        .sort(),
    );
    expect(burns).toEqual([["ghoul 3", "kate 3"], ["ghoul 1", "kate 1"], ["ghoul 1", "kate 1"], []]);
    expect(table.documents.record("doc/gizmo").shots.value).toBe(2);
    expect(await refusalOf(table.open("gizmo", { actor: "doc", power: "doc/gizmo", fuel: 3 }))).toBe("outOfRange");
  });

  test("34: armors the guts, if it holds together, until the encounter ends", async () => {
    const table = new Seance("madScientist");
    await table.gizmo(one({ whom: "self", lasts: "encounter", consequences: [modifier("gutsArmor", "2")] }));
    expect([table.armor("doc", "gizzards").steps, table.armor("doc", "noggin").steps]).toEqual([2, 0]);
    await table.endEncounter();
    expect(table.armor("doc", "gizzards").steps).toBe(0);
  });

  test("35: flies for two rounds for each point of fuel, until there is none", async () => {
    const table = new Seance("madScientist");
    const pack = one({
      whom: "self",
      lasts: "rounds",
      count: "2",
      per: "perPoint",
      consequences: [modifier("flight", "20")],
    });
    await table.gizmo({ shots: { value: 2, max: 6 }, ...pack }, { fuel: 2 });
    await table.wait(15);
    expect([paceWhen("fly", table.character("doc")), paceWhen("walk", table.character("doc"))]).toEqual([20, 6]);
    await table.wait(5);
    expect(bestOf(table.character("doc").modifiers, "flight")).toBe(0);
    expect(await refusalOf(table.open("gizmo", { actor: "doc", power: "doc/gizmo" }))).toBe("noFuel");
  });
});

describe("Harrowed powers", () => {
  const power = (level: number) => ({ type: "harrowedPower", level });

  test("36: is a natural weapon, whose die goes by level", async () => {
    const table = new Seance("huckster", harrowed({ traits: { nimbleness: "1d12" }, aptitudes: { fightin: 1 } }));
    giveAbility(
      table,
      "doc",
      "Claws",
      [always({ effect: "attack", scale: "level", rows: ["STR+1d4", "STR+1d6", "STR+1d8"] })],
      power(3),
    );
    const card = await table.open("attack", { actor: "doc", weapon: "doc/Claws", targets: ["ghoul"] }, [7, 5]);
    await card.press("accept", [3, 2, 7]);
    expect(table.followOns(card)[0].state).toMatchObject({ amount: 10, brawling: false, tags: ["magic"] });
  });

  test("37: steps a Trait for each level, for good", async () => {
    const table = new Seance("huckster", harrowed());
    const modifiers = { a: { target: "steps:vigor", value: 1, always: true, perPoint: true } };
    giveAbility(table, "doc", "Leather", [always(words("Tough."))], { ...power(2), modifiers });
    await table.endEncounter();
    expect(table.trait("doc", "vigor")).toBe("2d10");
  });

  test("38: is past mundane harm for a Wind a round, in a fight or out of one", async () => {
    const table = new Seance("huckster", harrowed());
    await table.use(
      "doc",
      [{ whom: "self", lasts: "upkeep", consequences: [{ effect: "immunity", amount: "none", tags: ["mundane"] }] }],
      power(1),
    );
    const shoot = () => table.open("wound", { actor: "doc", amount: 6, location: "leftArm" });
    await table.wait(30);
    await shoot();
    expect([table.wounds("doc"), table.wind("doc")]).toEqual([{}, 8]);
    await table.wait(MINUTE);
    await shoot();
    expect([table.wounds("doc"), table.wind("doc")]).toEqual([{ leftArm: 1 }, 1]);
  });

  test("39: wins opposed Spirit to drain Wind, which the user regains", async () => {
    const table = new Seance("huckster", harrowed({ wind: 2 }));
    const eater = [
      { unless: "opposed", roll: "spirit", consequences: [{ effect: "drain", amount: "1d6", scale: "perLevel" }] },
    ];
    const card = await table.use("doc", eater, { ...power(2), roll: "spirit", tn: 5 }, [7, 2], ["ghoul"]);
    await table.followOns(card)[0].click(
      "accept",
      [
        [5, 2],
        [4, 3],
      ],
      BY_MARSHAL,
    );
    expect([table.wind("ghoul"), table.wind("doc")]).toEqual([5, 9]);
  });

  test("40: shortens the time between healing rolls by level", async () => {
    const table = new Seance("huckster", harrowed({ wounds: { guts: 2 } }));
    giveAbility(
      table,
      "doc",
      "Stitches",
      [always({ effect: "mends", scale: "level", rows: ["12", "6", "1"] })],
      power(2),
    );
    table.documents.record("doc").care.guts.hurt = 0;
    const heal = () => table.open("healing", { actor: "doc", patient: null }, () => 5);
    await table.wait(6 * HOUR - 1);
    expect(await refusalOf(heal())).toBe("noHealingDue");
    await table.wait(1);
    expect(await refusalOf(heal())).toBeUndefined();
  });
});

test("what stays words can still go by hand, and end by itself", async () => {
  const table = new Seance();
  const trinket = one({
    whom: "self",
    lasts: "minutes",
    count: "2",
    consequences: [{ effect: "text", ...byHand("A match.", "A key.") }],
  });
  const card = await table.hex(trinket, "jacks");
  expect([card.state.deliveries[0].happening.consequences[0].amount, table.conditions("doc")]).toEqual([
    "A key.",
    ["altered"],
  ]);
  await table.wait(2 * MINUTE);
  expect(table.conditions("doc")).toEqual([]);
});
