import { describe, expect, test } from "vitest";
import { BANK } from "../../../src/rules/deadlands/core/world.ts";
import { claimants } from "../../../src/rules/deadlands/harrowed/coup.ts";
import { CARD_TYPES } from "../../../src/rules/deadlands/procedures.ts";
import { isRefusal } from "../../../src/rules/shared/refusal.ts";
import { stateOf } from "../../../src/table/card.ts";
import {
  DEADLANDS_CARD_PARTIALS,
  DEADLANDS_CARDS,
  deadlandsFrame,
  defaultText,
} from "../../../src/ui/deadlands/cards.ts";
import { answerClick, WHOLE_TABLE } from "../../../src/ui/shared/cards/view.ts";
import { addCaster, BOLT, givePower } from "../../support/arcane.ts";
import { seeded } from "../../support/dice.ts";
import { drawing } from "../../support/draws.ts";
import { enterFight, FIGHT } from "../../support/fight.ts";
import { frighten, GREENHORN } from "../../support/fright.ts";
import { MARSHAL, TestTable } from "../../support/table.ts";
import { useWords } from "../../support/templates.ts";
import { SCENARIOS } from "../../table/scenarios.ts";
import { actionsOf, expectPartialsListed, foldedHtmlOf, htmlOf, inputsOf, textOf } from "../shared/cards/drawing.ts";
import { DOC, drawn, frameOf, ONLOOKER, readingOf } from "./reading.ts";

useWords();

const MARSHALS_OWN = ["undo", "amend", "dismiss", "release", "awardBounty", "awardGrit", "fightOn", "beginDuel"];

/** Draws a card for three readers, and checks that its buttons are the choices that the rules offer each of them. */
function expectDrawn(table: TestTable, id: string): void {
  for (const user of [MARSHAL, DOC, ONLOOKER]) {
    const reading = readingOf(table, id, user);
    const { card, offered } = reading;
    const frame = deadlandsFrame({ type: card.type, state: stateOf(card) }, reading);
    const shown = actionsOf(htmlOf(frame));
    if (!frame.staysOpen) {
      expect(textOf(foldedHtmlOf(frame, reading)).trim(), card.type).not.toBe("");
      for (const awaited of ["accept", "reveal", "endAction"]) expect(shown, card.type).not.toContain(awaited);
    }
    const isFoot = DEADLANDS_CARDS[card.type].joins === "foot";
    const extras = ["oppose", "endAction", "visit", "again", ...(user === MARSHAL ? MARSHALS_OWN : [])];
    const allowed = [...offered, ...extras, ...(isFoot && user === MARSHAL ? ["accept", "reveal"] : [])];
    expect(allowed, `${card.type} for ${user}`).toEqual(expect.arrayContaining(shown));
    // The tracker has a round's buttons, and the foot of a call reveals the TN to its members. A coup needs a Harrowed.
    const unshown = ["reveal", ...(user === ONLOOKER || claimants(reading.world).length === 0 ? ["claim"] : [])];
    // At a poker table each reader is shown the chips of their own seat alone.
    const isOthers = (action) => card.type === "gamble" && action !== "accept" && user !== MARSHAL;
    const owed = offered.filter((action) => card.type !== "round" && !unshown.includes(action) && !isOthers(action));
    expect(shown, `${card.type} for ${user}`).toEqual(expect.arrayContaining(owed));
  }
}

function laid({ setUp }, seed = 1): TestTable {
  const table = new TestTable("classic", seed);
  table.documents.luck = () => 0;
  setUp(table);
  return table;
}

/** Plays a scenario, and gives the commands that opened its cards. */
async function openingsIn(scenario) {
  const table = laid(scenario);
  const letters = [];
  table.client.deliver = (letter) => {
    letters.push(letter);
    return table.client.send(letter);
  };
  await scenario.play(table);
  return { letters, types: [...table.documents.cards.values()].map(({ type }) => type) };
}

test("the scenarios play every type of card", async () => {
  const played = await Promise.all(SCENARIOS.map(openingsIn));
  expect([...new Set(played.flatMap(({ types }) => types))].sort()).toEqual([...CARD_TYPES].sort());
});

test("the partials that the cards use are the ones that are loaded", () => {
  expectPartialsListed(DEADLANDS_CARDS, DEADLANDS_CARD_PARTIALS);
});

describe.each(SCENARIOS)("$name", (scenario) => {
  test("has cards that can be drawn after every write", async () => {
    const table = laid(scenario);
    table.documents.onWrite = (when) => {
      if (when === "after") for (const id of table.documents.cards.keys()) expectDrawn(table, id);
    };
    await scenario.play(table);
    expect.hasAssertions();
  });

  test("and with other dice and other buttons, and once its characters are deleted", async () => {
    const { letters } = await openingsIn(scenario);
    for (const [index, { command, sender }] of letters.entries()) {
      for (let seed = 1; seed <= 3 && command.type; seed++) {
        const table = laid(scenario, seed + index);
        const { client, documents } = table;
        for (const letter of letters.slice(0, index)) await client.send(letter);
        while (client.nextId() < letters.at(-1).command.id);
        const earlier = new Set(documents.cards.keys());
        const fresh = () => [...documents.cards.values()].filter(({ id }) => !earlier.has(id));
        const luck = seeded(seed * 100 + index);
        documents.luck = luck;
        await client.send(client.opening(command.type, command.spec, "random", sender, command.parts));
        for (let step = 0; step < 8; step++) {
          const open = fresh().flatMap((card) => readingOf(table, card.id, MARSHAL).open.map((name) => [card, name]));
          for (const { id } of fresh()) expectDrawn(table, id);
          if (open.length === 0) break;
          const [card, action] = open[Math.floor(luck() * open.length)];
          const click = { by: MARSHAL, as: "doc", value: action === "aim" ? ["doc"] : undefined };
          if (isRefusal(await client.send(client.pressing(card, action, "random", click)))) break;
        }
        for (const id of [...documents.actors.keys()]) table.delete(id);
        for (const { id } of fresh()) expectDrawn(table, id);
      }
    }
    expect.hasAssertions();
  });
});

describe("the frame", () => {
  const vigor = (actor: string, more = {}) => ({ actor, request: { what: "vigor" }, ...more });

  test("offers to oppose a roll that is made, stands and opposes no other", async () => {
    const table = new TestTable().hero("doc").hero("kate");
    const first = await table.open("roll", vigor("doc"), [5, 3]);
    const second = await table.open("roll", vigor("kate", { against: first.id }), [2, 3]);
    const called = await table.open("roll", vigor("doc", { called: true }), [], { by: MARSHAL });
    const offers = () => [first, second, called].map((card) => actionsOf(drawn(table, card, DOC)).includes("oppose"));
    expect(offers()).toEqual([true, false, false]);
    expect(frameOf(table, second, DOC).body.contest.verdict).toContain("DOC");
    await first.undo();
    expect(offers()).toEqual([false, false, false]);
    expect(frameOf(table, second, DOC).body.contest).toBe(null);
  });

  test("keeps a creature's dice, a hidden attacker's weapon and a blind roll's TN from a player", async () => {
    const table = new TestTable().hero("doc").extra("bandit", { aptitudes: { "shootin:pistol": 1 } });
    table.weapon("bandit", "Colt", { aptitude: "shootin:pistol", damage: "3d6", shots: { value: 6, max: 6 } });
    const shot = await table.open("attack", { actor: "bandit", weapon: "bandit/Colt", targets: ["doc"] }, [2]);
    expect([MARSHAL, DOC].map((user) => drawn(table, shot, user).includes("fg-die"))).toEqual([true, false]);
    expect([false, true].map((isUnseen) => drawn(table, shot, DOC, { isUnseen }).includes("Colt"))).toEqual([
      true,
      false,
    ]);
    const blind = await table.open("roll", vigor("doc", { called: true, tn: 11 }), [], { by: MARSHAL, blind: true });
    expect([MARSHAL, DOC].map((user) => textOf(drawn(table, blind, user)).includes("TN 11"))).toEqual([true, false]);
  });

  test("names what a change still waits for, but on a deed's card only the reader's own", async () => {
    const table = new TestTable().hero("doc").extra("bandit");
    const [roll, deed] = [await table.open("roll", vigor("doc"), [2, 3]), await table.deed({ deed: "endSession" })];
    for (const card of [roll, deed])
      card.stored.pending = ["doc/Colt", "bandit"].map((target) => ({ id: target, effect: { target, changes: [] } }));
    expect(frameOf(table, roll, DOC).pending).toEqual({
      text: expect.stringContaining("Colt, BANDIT"),
      release: false,
    });
    expect(frameOf(table, deed, DOC).pending.text).toMatch(/Colt, someone/i);
    expect(frameOf(table, deed, MARSHAL).pending).toEqual({ text: expect.stringContaining("BANDIT"), release: true });
  });

  test("has no undo on a foot, and watches the table for a character who spends the Marshal's chips", async () => {
    const table = new TestTable().extra("bandit");
    const roll = await table.open("roll", vigor("bandit"), [2, 3]);
    const foot = await table.open("session", { members: [roll.id] });
    expect([roll, foot].map((card) => frameOf(table, card, MARSHAL).undo)).toEqual([true, false]);
    expect(table.character("bandit").purse).toBe(BANK);
    expect(frameOf(table, roll, MARSHAL).watches).toEqual(["bandit", WHOLE_TABLE]);
  });

  test("gives a round's chips their owner, and lets the owner end the action that a card was made on", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } }).hero("kate");
    enterFight(table, "doc");
    const round = await table.open("round", { fight: FIGHT, round: 1 }, [2, 3]);
    expect(inputsOf(drawn(table, round, DOC))).toEqual([{ action: "white", as: "doc" }]);
    const wills = await table.open("wills", { actor: "doc", target: "kate", test: "bluff" }, "random");
    await table.client.resolveWaiting();
    const ends = () => [DOC, ONLOOKER].map((user) => actionsOf(drawn(table, wills, user)).includes("endAction"));
    expect(ends()).toEqual([true, false]);
    await round.press("play", [], { by: DOC, as: "doc" });
    expect(ends()).toEqual([false, false]);
  });

  test("keeps a round open only for those to whom it offers chips", async () => {
    const table = new TestTable().hero("doc", { chips: { white: 1 } }).hero("kate");
    enterFight(table, "doc");
    const round = await table.open("round", { fight: FIGHT, round: 1 }, [2, 3]);
    const staysOpen = () => [DOC, ONLOOKER].map((user) => frameOf(table, round, user).staysOpen);
    expect(staysOpen()).toEqual([true, false]);
    await round.press("play", [], { by: DOC, as: "doc" });
    expect(staysOpen()).toEqual([false, false]);
  });

  test("stays open for an effect that waits for Apply, and not for one that is only on its way", async () => {
    const table = new TestTable().hero("doc").extra("bandit");
    const roll = await table.open("roll", vigor("doc"), [2, 3]);
    const staysOpenFor = (target: string) => {
      roll.stored.pending = [{ id: target, effect: { target, changes: [{ kind: "wind", by: -1 }] } }];
      return frameOf(table, roll, MARSHAL).staysOpen;
    };
    expect(["doc", "bandit"].map(staysOpenFor)).toEqual([false, true]);
  });

  test("folds to its result, and once undone to no result", async () => {
    const table = new TestTable().hero("doc");
    const roll = await table.open("roll", vigor("doc"), [5, 3]);
    const line = () => textOf(foldedHtmlOf(frameOf(table, roll, DOC), readingOf(table, roll.id, DOC))).trim();
    expect(line()).toBe("DOC Vigor TN 5 5 Success");
    await roll.undo();
    expect(line()).toBe("DOC Vigor Undone");
  });

  test("says what the Marshal's default would do", async () => {
    const table = new TestTable().hero("doc");
    const { id, state } = await table.open("roll", vigor("doc", { called: true }), [], { by: MARSHAL });
    expect(defaultText({ type: "roll", state }, readingOf(table, id, MARSHAL))).toMatch(/DOC.*Roll Vigor/);
  });
});

describe("a button", () => {
  /** Gives what the click asked of Foundry. */
  const clickOn = (card, input, { fields = {}, speaker = "kate", targets = [] } = {}) =>
    answerClick(
      DEADLANDS_CARDS,
      { type: card.stored.type, state: card.state },
      {
        input,
        field: (name) => fields[name],
        press: async (pressed) => pressed,
        speaker: () => ({ uuid: speaker, name: speaker }),
        targets: () => targets,
        askOpposedRoll: async (what) => ({ opposes: what }),
        askTarget: async (_, hostile, act) => ({ hostile, answered: await act("chosen") }),
        reveal: async (typed) => typed(),
        awardPosse: async (prize) => prize,
      },
    );

  test("with nothing declared for it is pressed as it is", async () => {
    const card = await new TestTable().hero("doc").open("roll", { actor: "doc", request: { what: "vigor" } }, [2, 3]);
    expect(await clickOn(card, { action: "white", as: "doc" })).toEqual({ action: "white", as: "doc" });
    expect(await clickOn(card, { action: "oppose" })).toEqual({ opposes: "vigor" });
    expect(() => clickOn(card, { action: "oppose" }, { speaker: "doc" })).toThrow(/doc/);
  });

  test("reads the speaker and the card's fields", async () => {
    const table = new TestTable().hero("doc", GREENHORN);
    const guts = await frighten(table, "doc", 4);
    const [call, session] = [await table.open("call", { members: [] }), await table.open("session", { members: [] })];
    const fields = { tn: "9", sight: "grotesque", bounty: "3" };
    expect(await clickOn(guts, { action: "medicine" })).toEqual({ action: "medicine", as: "kate" });
    expect(await clickOn(call, { action: "reveal" }, { fields })).toMatchObject({
      action: "reveal",
      value: { tn: 9, sight: "grotesque" },
    });
    expect(await clickOn(session, { action: "awardBounty" }, { fields })).toEqual({ bounty: "3" });
  });

  test("aims a power at the user's targets, or asks for one", async () => {
    const table = addCaster(new TestTable(), "huckster");
    const hex = await table.open("hex", givePower(table, "doc", "hex", BOLT), [5, 3, ...drawing("2C 2D 5H 9S KS")]);
    const aim = { action: "aim" };
    expect(await clickOn(hex, aim, { targets: ["ghoul"] })).toEqual({ action: "aim", value: ["ghoul"] });
    expect(await clickOn(hex, aim)).toEqual({ hostile: true, answered: { action: "aim", value: ["chosen"] } });
  });
});
