import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../src/rules/deadlands/core/clock.ts";
import { BANK } from "../../../../src/rules/deadlands/core/world.ts";
import { calledGuts } from "../../../../src/rules/deadlands/fear/guts.ts";
import { always, giveAbility } from "../../../support/arcane.ts";
import { Gunfight } from "../../../support/gunfight.ts";
import { BY_MARSHAL, modifier, Seance } from "../../../support/happenings.ts";
import { harrowed } from "../../../support/harrowed.ts";
import { MARSHAL, playerOf, refusalOf } from "../../../support/table.ts";

function ghoulWith(...happenings: object[]): Seance {
  const table = new Seance();
  giveAbility(table, "ghoul", "Ability", happenings);
  return table;
}

const hit = (table: Seance, amount: number, location: string, more = {}, faces: number[] | "random" = []) =>
  table.open("wound", { actor: "ghoul", amount, location, ...more }, faces);

describe("the undead", () => {
  const undead = (what: string) => ghoulWith(always({ effect: "undead", what }));

  test("lose no Wind to a gut shot, keep coming, ignore two levels of penalty, and die by their focus", async () => {
    const table = undead("head");
    const card = await hit(table, 36, "upperGuts");
    expect(card.state.aftereffects).toEqual(["unfelt", "unstopped"]);
    expect(table.character("ghoul")).toMatchObject({
      dead: false,
      incapacitated: false,
      conditions: [],
      wind: { value: 12 },
    });
    expect(table.bonus("ghoul", "spirit")).toBe(-3);
    await hit(table, 30, "noggin");
    expect(table.character("ghoul").dead).toBe(true);
  });

  test.each([
    ["guts", [false, true]],
    ["elsewhere", [false, false]],
  ])("with their focus in the %s", async (focus, deaths) => {
    const table = undead(focus);
    const dies = async (location: string) => (await hit(table, 30, location)) && table.character("ghoul").dead;
    expect([await dies("noggin"), await dies("gizzards")]).toEqual(deaths);
  });

  test("feel what is holy, and do not bleed", async () => {
    const table = await undead("head").fight();
    await hit(table, 24, "leftLeg", { tags: ["holy"] }, [1, 1, 1, 1, 6, 6, 5, 2]);
    await table.nextRound();
    expect(table.wind("ghoul")).toBe(8);
  });
});

describe("tags", () => {
  const WIDOW = [
    always(
      { effect: "immunity", amount: "half", tags: ["bullet"] },
      { effect: "immunity", amount: "none", tags: ["cold"] },
    ),
    always({ effect: "weakness", amount: "double", tags: ["fire", "silver"] }),
  ];

  test.each([
    [[], 2],
    [["bullet"], 1],
    [["Cold "], 0],
    [["fire"], 4],
    [["bullet", "silver"], 4],
    [["fire", "silver"], 4],
  ])("13 damage of %j deals %i wounds", async (tags, wounds) => {
    const card = await hit(ghoulWith(...WIDOW), 13, "leftArm", { tags }, "random");
    expect(card.outcome.wounds).toBe(wounds);
  });

  test.each([
    [{}, 0],
    [{ tags: ["silver"] }, 2],
    [{ tags: ["holy"] }, 2],
    [{ supernatural: true }, 2],
  ])("an Immunity to the mundane, with a Weakness that only gets past it, against %j", async (more, wounds) => {
    const table = ghoulWith(
      always(
        { effect: "immunity", amount: "none", tags: ["mundane"] },
        { effect: "weakness", amount: "full", tags: ["silver"] },
      ),
    );
    expect((await hit(table, 13, "leftArm", more, "random")).outcome.wounds).toBe(wounds);
  });

  test("an Immunity halves a loss of Wind and a brawler's blow too", async () => {
    const table = ghoulWith(always({ effect: "immunity", amount: "half", tags: ["all"] }));
    await hit(table, 7, "upperGuts", { windOnly: true });
    await hit(table, 13, "upperGuts", { brawling: true }, [2, 2]);
    expect(table.wind("ghoul")).toBe(12 - 3 - (6 - 2));
  });

  test.each([[[7]], [["x".repeat(31)]]])("%j is refused", async (tags) => {
    expect(await refusalOf(hit(new Seance(), 6, "noggin", { tags }))).toBe("notTags");
  });

  test.each([
    ["colt", {}, ["bullet"]],
    ["bowie", {}, ["blade"]],
    ["club", {}, []],
    ["bowie", { tags: ["blade", "silver"], supernatural: true }, ["blade", "silver", "magic"]],
  ])("a %s with %j carries %j", async (weapon, fields, tags) => {
    const table = new Gunfight();
    Object.assign(table.carried(weapon), fields);
    const card = await (await table.attack(weapon, [7, 5], { distance: 1 })).press("accept", () => 3);
    expect(table.followOns(card)[0].state.tags).toEqual(tags);
  });

  test("silver rounds are loaded only when preferred, push out lead, and are fired first", async () => {
    const table = new Gunfight();
    const box = (name: string, value: number, more = {}) => {
      const record = { id: `doc/${name}`, fits: "colt", shots: { value, max: 50 }, quantity: 1, ...more };
      table.documents.records.set(record.id, { record, receipts: [] });
    };
    box("silver", 2, { tags: ["silver"] });
    box("lead", 10);
    const reload = () => table.open("reload", { actor: "doc", weapon: "doc/colt" });
    const fire = async () => (await table.attack("colt", [2])).state.tags;
    const left = () =>
      ["colt", "silver", "lead"].map((name) => table.carried(name).shots.value * table.carried(name).quantity);
    await fire();
    await reload();
    expect([left(), await refusalOf(reload())]).toEqual([[6, 2, 9], "fullyLoaded"]);
    table.carried("silver").preferred = true;
    await reload();
    expect(left()).toEqual([6, 0, 11]);
    expect([await fire(), await fire(), await fire()]).toEqual([
      ["bullet", "silver"],
      ["bullet", "silver"],
      ["bullet"],
    ]);
  });
});

describe.each(["classic", "lethal"])("under %s", (rules) => {
  const hardy = (effect: string) => {
    const table = new Seance("huckster", {}, {}, rules);
    giveAbility(table, "ghoul", "Hardy", [always({ effect })]);
    return table;
  };

  test("one who is never stunned rolls only Wind", async () => {
    const table = hardy("unstunned");
    await hit(table, 6, "leftArm", {}, [3]);
    await table.use("doc", [{ consequences: [{ effect: "condition", what: "stunned" }] }], {}, [], ["ghoul"]);
    expect([table.wind("ghoul"), table.conditions("ghoul")]).toEqual([9, []]);
  });

  test("one who loses no Wind can still be stunned", async () => {
    const table = hardy("unwinded");
    await hit(table, 6, "leftArm", {}, [2, 2]);
    await hit(table, 9, "leftArm", { brawling: true });
    expect([table.wind("ghoul"), table.conditions("ghoul")[0]]).toEqual([
      12,
      rules === "classic" ? "stunned" : "stunnedBriefly",
    ]);
  });
});

test("the fearless make no guts check, and cannot be overawed but can be bluffed", async () => {
  const table = ghoulWith(always({ effect: "fearless" }));
  const horror = { tn: 9, creature: "" };
  expect(calledGuts(table.character("ghoul"), horror, table.documents.world()).excuse).toBe("fearless");
  expect((await table.open("guts", { actor: "ghoul", mode: "open", horror })).done).toBe(true);
  const isShaken = async (test: string) =>
    !(await table.open("wills", { actor: "kate", target: "ghoul", test }, [6, 6, 5, 2])).done;
  expect([await isShaken("overawe"), await isShaken("bluff")]).toEqual([false, true]);
});

describe("Regeneration", () => {
  const troll = (when = "round") =>
    ghoulWith(
      { when, consequences: [{ effect: "regenerate", amount: "1", tags: ["fire"] }] },
      always({ effect: "unstunned" }, { effect: "unwinded" }),
    );

  test("closes a level at each deal, worst first, but none that fire dealt", async () => {
    const table = await troll().fight();
    await hit(table, 12, "leftArm");
    await hit(table, 6, "leftArm", { tags: ["fire"] });
    await hit(table, 6, "leftLeg");
    const seen = [];
    for (let round = 0; round < 4; round++) seen.push((await table.nextRound()) && table.wounds("ghoul"));
    expect(seen).toEqual([{ leftArm: 2, leftLeg: 1 }, { leftArm: 1, leftLeg: 1 }, { leftArm: 1 }, { leftArm: 1 }]);
  });

  test("goes on outside a fight, grows back a limb, and raises nobody", async () => {
    const table = troll("hour");
    await hit(table, 30, "leftArm");
    await table.wait(3 * HOUR);
    expect(table.wounds("ghoul")).toEqual({ leftArm: 2 });
    await hit(table, 30, "noggin");
    await table.wait(DAY);
    expect(table.character("ghoul").dead).toBe(true);
  });
});

describe("what comes with an attack", () => {
  function biter(...happenings: object[]): Seance {
    const table = ghoulWith(...happenings)
      .weapon("ghoul", "Bite", { damage: "6", hands: 0 })
      .weapon("ghoul", "Claws", { damage: "3", hands: 0 });
    Object.assign(table.documents.record("ghoul").aptitudes, { fightin: { level: 1 } });
    return table;
  }
  const strike = async (table: Seance, weapon: string, faces: number[]) =>
    table.followOns(
      await (
        await table.open("attack", { actor: "ghoul", weapon: `ghoul/${weapon}`, targets: ["kate"] }, [...faces, 10])
      ).press("accept"),
    );
  const UNSTUNNED = [1, 6, 5, 2];

  test("an infection needs a wound from its own attack, and tells its words when its days are up", async () => {
    const table = biter({
      when: "wound",
      weapon: "bites",
      unless: "roll",
      tn: "Hard (9)",
      lasts: "days",
      count: "1d6",
      consequences: [{ effect: "omen", amount: "She turns." }],
    });
    const [clawed] = await strike(table, "Claws", [5]);
    expect(table.followOns(await clawed.press("accept", UNSTUNNED))).toEqual([]);
    const [bitten] = await strike(table, "Bite", [5]);
    const [infection] = table.followOns<"resist">(await bitten.press("accept", UNSTUNNED));
    await infection.press("accept", [5, 2, /* days */ 2]);
    expect((await table.wait(2 * DAY - 1)).state.lines.map(({ say }) => say)).not.toContain("omen");
    expect((await table.wait(1)).state.lines).toContainEqual(
      expect.objectContaining({ say: "omen", details: { name: "kate", power: "Ability", words: "She turns." } }),
    );
  });

  test("a chip that cancels the wound stops the poison", async () => {
    const table = biter({ when: "wound", unless: "roll", consequences: [{ effect: "wind", amount: "2d6" }] });
    table.documents.record("kate").chips.white = 1;
    const [bitten] = await strike(table, "Bite", [5]);
    expect(table.followOns(await bitten.press("white", "random"))).toEqual([]);
  });

  test("poison that is timed catches up when the clock jumps", async () => {
    const table = biter({
      when: "hit",
      lasts: "rounds",
      count: "4",
      consequences: [{ effect: "wind", amount: "1d4", repeats: true }],
    });
    await (await strike(table, "Claws", [5]))[1].press("accept");
    const [loss] = table.followOns(await table.wait(HOUR));
    expect([loss.state.dice.damage.dice, table.conditions("kate")]).toEqual([[{ count: 4, sides: 4 }], []]);
  });

  const GRAB = {
    when: "hit",
    weapon: "Claws",
    raises: "1",
    lasts: "escape",
    consequences: [{ effect: "hold" }, { effect: "wind", amount: "1d6", repeats: true }],
  };

  async function grabbed(grab = GRAB): Promise<Seance> {
    const table = await biter(grab).fight();
    expect(await strike(table, "Claws", [6, 3])).toHaveLength(1);
    await (await strike(table, "Claws", [6, 4]))[1].press("accept");
    return table;
  }

  test("a grab needs its raise, holds fast, costs Wind each round, and is broken by opposed Strength on an action", async () => {
    const table = await grabbed();
    expect([table.conditions("kate"), table.character("kate").pace]).toEqual([["held"], 0]);
    await table.open("breakFree", { actor: "kate" }, [5, 2, 5, 3]);
    expect(await refusalOf(table.open("breakFree", { actor: "kate" }))).toBe("actionSpent");
    await table.followOns(await table.nextRound())[0].press("accept", [4]);
    await table.open("breakFree", { actor: "kate" }, [6, 1, 2, 5, 3]);
    expect([table.conditions("kate"), table.wind("kate"), table.followOns(await table.nextRound())]).toEqual([
      [],
      8,
      [],
    ]);
    expect(await refusalOf(table.open("breakFree", { actor: "kate" }))).toBe("notHeld");
  });

  test("a grab with a TN is broken against that", async () => {
    const table = await grabbed({ ...GRAB, escape: "nimbleness", escapeTn: "7" });
    const card = await table.open("breakFree", { actor: "kate" }, [6, 1, 2]);
    expect([card.state.check.pool.what, table.conditions("kate")]).toEqual(["nimbleness", []]);
  });

  test.each([
    ["dies", (table) => table.deed({ deed: "markDead", actor: "ghoul" })],
    ["is deleted", (table) => table.delete("ghoul")],
    ["sees the encounter end", (table) => table.deed({ deed: "endEncounter", actors: ["kate"] })],
  ])("a grab ends when its holder %s", async (_, end) => {
    const table = await grabbed();
    await end(table);
    await table.cutTies();
    expect(table.conditions("kate")).toEqual([]);
  });

  test("a weapon with no damage can still entangle, and its own riders go with no other weapon", async () => {
    const table = biter().weapon("ghoul", "Lariat", {
      damage: "",
      happenings: [{ when: "hit", lasts: "escape", consequences: [{ effect: "hold" }] }],
    });
    expect((await strike(table, "Lariat", [5])).map(({ stored }) => stored.type)).toEqual(["resist"]);
    expect((await strike(table, "Bite", [5])).map(({ stored }) => stored.type)).toEqual(["wound"]);
  });

  test("thorns prick whoever strikes hand to hand, and nobody who shoots", async () => {
    const table = new Gunfight();
    giveAbility(table, "bandit", "Thorns", [{ when: "struck", consequences: [{ effect: "wind", amount: "1d6" }] }]);
    const victims = async (weapon: string) =>
      table
        .followOns(await (await table.attack(weapon, [7, 5])).press("accept", () => 3))
        .map(({ state }) => state.actor);
    expect([await victims("bowie"), await victims("colt")]).toEqual([["bandit", "doc"], ["bandit"]]);
  });

  test("a new target's cloak takes the place of the old one's", async () => {
    const table = new Gunfight().extra("witch", {
      modifiers: [{ name: "Cloak", target: "attacked", value: -6, always: true }],
    });
    const card = await table.attack("colt", [7, 5]);
    expect((await card.amend({ target: "witch" })).outcome).toMatchObject({ total: 1, success: false });
    expect((await card.amend({ target: "bandit" })).outcome).toMatchObject({ total: 7, success: true });
  });
});

describe("auras", () => {
  const STENCH = {
    when: "round",
    whom: "near",
    yards: "3",
    only: "foes",
    unless: "roll",
    tn: "7",
    consequences: [{ effect: "wind", amount: "1d6" }],
  };

  test("reach each foe inside at every deal, the first included, until their bearer dies", async () => {
    const table = ghoulWith(STENCH).creature("rat").place({ ghoul: 0, doc: 3, kate: 4, rat: 1 });
    await table.fight();
    const reached = (card) => table.followOns(card).map(({ state }) => state.actor);
    expect(reached(table.card([...table.documents.cards.keys()][0]))).toEqual(["doc"]);
    table.place({ kate: 2 });
    expect(reached(await table.nextRound())).toEqual(["kate", "doc"]);
    await table.deed({ deed: "markDead", actor: "ghoul" });
    expect(reached(await table.nextRound())).toEqual([]);
  });

  test("a hero's own aura lands nothing on another hero by the Marshal's deal, and no clock hands out chips", async () => {
    const table = new Seance().place({ doc: 0, kate: 1 });
    giveAbility(table, "doc", "Greed", [
      { when: "round", whom: "near", consequences: [{ effect: "condition", what: "stunned" }] },
      { when: "round", consequences: [{ effect: "giveChip", amount: "blue" }] },
    ]);
    await (await table.fight()).nextRound();
    expect([table.conditions("kate"), table.chips("doc")]).toEqual([[], {}]);
  });

  test("a swarm shrugs off all but an area", async () => {
    const table = ghoulWith(
      always(
        { effect: "immunity", amount: "none", tags: ["all"] },
        { effect: "weakness", amount: "full", tags: ["area"] },
      ),
    );
    const harm = async (whom: string) =>
      table.followOns(
        await table.use("doc", [{ whom, consequences: [{ effect: "damage", amount: "12" }] }], {}, [], ["ghoul"]),
      )[0].state.harmless;
    expect([await harm("target"), await harm("around")]).toEqual([true, false]);
  });
});

describe("Action Cards", () => {
  const SLOW = [[{ whom: "self", lasts: "rounds", consequences: [modifier("dodge", "2")] }], { speed: "2" }];

  async function fighting() {
    const table = await new Seance().fight();
    const spec = giveAbility(table, "doc", "Slow", ...SLOW);
    return {
      table,
      ready: () => table.deed({ deed: "ready", ...spec }, playerOf("doc")),
      use: () => table.open("ability", spec),
    };
  }

  test("a power of Speed 2 is readied on one card and used on a later one", async () => {
    const { table, ready, use } = await fighting();
    expect(await refusalOf(use())).toBe("notReady");
    await ready();
    expect([await refusalOf(ready()), await refusalOf(use())]).toEqual(["actionSpent", "actionSpent"]);
    await table.nextRound();
    await use();
    expect([table.conditions("doc"), await refusalOf(use())]).toEqual([["altered"], "notReady"]);
  });

  test("another action loses the progress", async () => {
    const { table, ready, use } = await fighting();
    await ready();
    await table.nextRound();
    await table.open("attack", { actor: "doc", weapon: "" }, [2]);
    expect(await refusalOf(use())).toBe("notReady");
  });

  test("outside a fight, and for a single result of format 1, Speed takes nothing", async () => {
    await new Seance().use("doc", ...SLOW);
    const table = await new Seance("blessed", {}, { wind: 1 }).fight();
    await table.miracle({ speed: "2", effect: "restore", result: "3" }, [7, 2], ["kate"]);
    expect(table.wind("kate")).toBe(4);
  });

  test("a power can give cards and take them", async () => {
    const table = await new Seance().fight();
    const [round] = table.documents.cards.keys();
    await table.use(
      "doc",
      [
        { whom: "self", consequences: [{ effect: "giveCard", amount: "2" }] },
        { consequences: [{ effect: "takeCard", amount: "1" }] },
      ],
      {},
      [],
      ["kate"],
    );
    await table.card(round).press("collect");
    expect([table.cardsOf("doc"), table.cardsOf("kate"), table.conditions("doc")]).toEqual([3, 0, []]);
  });

  test("a boon for the next action outlasts the card that it is cast on", async () => {
    const table = await new Seance().fight();
    const round = table.card([...table.documents.cards.keys()][0]);
    while (table.documents.world().actingOn("doc") === null) await round.press("accept");
    await table.use("doc", [{ whom: "self", lasts: "action", consequences: [modifier("all", "2")] }]);
    await round.press("accept");
    expect(table.bonus("doc", "spirit")).toBe(2);
    const next = await table.nextRound();
    while (table.cardsOf("doc") > 0) await next.press("accept");
    expect(table.bonus("doc", "spirit")).toBe(0);
  });
});

describe("black magic", () => {
  const BOLT = [
    [{ consequences: [{ effect: "damage", scale: "level", rows: ["3d8", "4d8", "4d10"] }] }],
    { type: "blackMagic", tn: 5, level: 3 },
  ];

  test("is cast with faith, and goes by its own level", async () => {
    const table = new Seance().extra("cultist", { aptitudes: { faith: 2 } });
    const card = await table.use("cultist", ...BOLT, [5, 2], ["kate"]);
    expect(card.state.check.pool.what).toBe("faith");
    expect(table.followOns(card)[0].state).toMatchObject({
      tags: ["magic"],
      dice: { damage: { dice: [{ count: 4, sides: 10 }] } },
    });
  });

  test("is not for the posse", async () => {
    expect(await refusalOf(new Seance().use("doc", ...BOLT))).toBe("villainsOnly");
  });
});

describe("a knack", () => {
  function lucky(chips: object) {
    const table = new Seance("huckster", { chips, wind: 1, conditions: [{ kind: "stunned", until: null, tn: null }] });
    const use = (when: string, amount: string) => ({
      when,
      whom: "self",
      consequences: [{ effect: "restore", amount }],
    });
    const spec = giveAbility(table, "doc", "Second Wind", [use("white", "2"), use("blue", "9")], { type: "knack" });
    return { table, use: (color?: string) => table.open("knack", { ...spec, color }) };
  }

  test("has a use for each chip, which it spends even while stunned, and which Undo gives back", async () => {
    const { table, use } = lucky({ white: 1, blue: 1 });
    const card = await use("blue");
    expect([table.wind("doc"), table.chips("doc"), table.chips(BANK)]).toEqual([10, { white: 1 }, {}]);
    await card.undo();
    await use();
    expect([table.wind("doc"), table.chips("doc")]).toEqual([3, { blue: 1 }]);
  });

  test("is refused a chip that is not held, or that it has no use for", async () => {
    const { use } = lucky({ red: 1 });
    expect([await refusalOf(use("white")), await refusalOf(use("red"))]).toEqual(["noChip", "notOneOf"]);
  });
});

describe("a Coup", () => {
  async function offered() {
    const table = new Seance("huckster", harrowed()).hero("ben", harrowed());
    await table.deed({ deed: "markDead", actor: "ghoul" });
    const coups = [{ _id: "gills", name: "Gills", system: { source: "ghoul" } }];
    const card = await table.open("coup", { actor: "ghoul", coups }, [], BY_MARSHAL);
    return { table, claim: (as: string) => card.press("claim", [], { by: playerOf(as), as }) };
  }

  test("goes to the first Harrowed who claims it, even after the encounter and the corpse are gone", async () => {
    const { table, claim } = await offered();
    expect(await refusalOf(claim("kate"))).toBe("notHarrowed");
    await table.endEncounter();
    table.delete("ghoul");
    await claim("ben");
    expect(table.documents.owned("ben")).toMatchObject([{ type: "coup", name: "Gills" }]);
    expect(await refusalOf(claim("doc"))).toBe("notOffered");
  });

  test("is refused to one who has it from another token, but not if a copy was made into another Coup", async () => {
    const { table, claim } = await offered();
    await claim("ben");
    const claimOf = async (system: object) => {
      const coups = [{ _id: "gills", name: "Gills", system: { source: "ghoul (2)", ...system } }];
      const card = await table.open("coup", { actor: "ghoul", coups }, [], BY_MARSHAL);
      return refusalOf(card.press("claim", [], { by: playerOf("ben"), as: "ben" }));
    };
    expect([await claimOf({}), await claimOf({ description: "Breathes mud." })]).toEqual(["coupHeld", undefined]);
    expect(table.documents.owned("ben")).toHaveLength(2);
  });

  test("does nothing for the creature that carries it", () => {
    const table = new Seance();
    const modifiers = { a: { target: "pace", value: 4, always: true } };
    giveAbility(table, "ghoul", "Coup", [always({ effect: "fearless" })], { coup: true, modifiers });
    expect(table.character("ghoul")).toMatchObject({ pace: 6, effects: [{ happenings: [] }] });
  });
});

describe("at an untidy table", () => {
  const CURSE = [{ unless: "roll", roll: "spirit", lasts: "concentration", consequences: [modifier("pace", "-2")] }];

  test("a curse that lands after its caster has let go ends at once", async () => {
    const table = new Seance();
    const [resisting] = table.followOns(await table.use("doc", CURSE, {}, [], ["ghoul"]));
    await table.drop();
    await resisting.press("accept", [2, 3]);
    await table.cutTies();
    expect(table.character("ghoul").pace).toBe(6);
  });

  test("a failed resistance that the Marshal overrules takes the curse off, and lets the caster go", async () => {
    const table = new Seance();
    const [resisting] = table.followOns(await table.use("doc", CURSE, {}, [], ["ghoul"]));
    await resisting.press("accept", [2, 3]);
    expect(table.character("ghoul").pace).toBe(4);
    await resisting.amend({ modifier: 2 });
    expect([table.character("ghoul").pace, table.conditions("doc")]).toEqual([6, []]);
  });

  test("a boon that the Marshal gives to another target leaves the first", async () => {
    const table = new Seance("blessed");
    const card = await table.miracle(
      { happenings: [{ lasts: "minutes", consequences: [modifier("pace", "2")] }] },
      [7, 2],
      ["ghoul"],
    );
    await card.amend({ target: "kate" });
    expect([table.character("ghoul").pace, table.character("kate").pace]).toEqual([6, 8]);
  });

  test("a chip lost to a bust comes back if the Marshal calls it a success", async () => {
    const table = new Seance("blessed", { chips: { blue: 1 } });
    const card = await table.miracle(
      { happenings: [{ when: "failure", whom: "self", consequences: [{ effect: "takeChip", amount: "highest" }] }] },
      [1, 1],
    );
    await card.press("accept");
    expect(table.chips("doc")).toEqual({});
    await card.amend({ success: true });
    expect(table.chips("doc")).toEqual({ blue: 1 });
  });

  test("a player's boon on another's hero, and any chip from the pot, waits for the Marshal", async () => {
    const table = new Seance();
    const gift = [
      { lasts: "minutes", consequences: [modifier("pace", "2")] },
      { whom: "self", consequences: [{ effect: "giveChip", amount: "red" }] },
    ];
    const card = await table.open("ability", { ...giveAbility(table, "doc", "Gift", gift), targets: ["kate"] });
    expect([table.character("kate").pace, table.chips("doc")]).toEqual([6, {}]);
    await card.release();
    expect([table.character("kate").pace, table.chips("doc")]).toEqual([8, { red: 1 }]);
  });

  test("one click of the Marshal's rolls for every extra in an area, and lands what they fail", async () => {
    const table = new Seance().extra("rat").extra("bat").place({ doc: 0, ghoul: 1, rat: 2, bat: 3, kate: 9 });
    const card = await table.use("doc", [
      { whom: "near", unless: "roll", consequences: [{ effect: "wind", amount: "4" }] },
    ]);
    await table.followOns(card)[0].click(
      "accept",
      [
        [2, 3],
        [5, 2],
        [2, 3],
      ],
      { by: MARSHAL },
    );
    expect(["ghoul", "rat", "bat", "kate"].map((id) => table.wind(id))).toEqual([8, 12, 8, 12]);
  });

  test("but leaves a contest open while the hero who lost it holds a chip", async () => {
    const table = new Seance("huckster", { chips: { white: 1 } });
    const stare = [
      { unless: "opposed", roll: "spirit", against: "mien", consequences: [{ effect: "condition", what: "unnerved" }] },
    ];
    const [contest] = table.followOns(await table.use("doc", stare, {}, [], ["ghoul"]));
    await contest.click("accept", [[5, 2, 2, 3]], { by: MARSHAL });
    await contest.press("resist-white", [6, 2], { by: playerOf("doc") });
    expect(table.conditions("ghoul")).toEqual(["unnerved"]);
  });

  test("upkeep that cannot be paid for an hour ends, and the rest of the hour restores the Wind", async () => {
    const table = new Seance();
    await table.use("doc", [{ whom: "self", lasts: "upkeep", upkeep: "2", consequences: [modifier("pace", "2")] }]);
    await table.wait(10 * MINUTE);
    expect([table.conditions("doc"), table.wind("doc")]).toEqual([[], 2 + 10]);
  });
});
