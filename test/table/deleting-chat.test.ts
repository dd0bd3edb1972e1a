import { describe, expect, test } from "vitest";
import { addCaster, givePower, spirits } from "../support/arcane.ts";
import { Interrupted } from "../support/documents.ts";
import { GREENHORN, stopHeart } from "../support/fright.ts";
import { MARSHAL, playerOf, refusalOf, TestTable } from "../support/table.ts";
import { answer, TexarkanaTable } from "../support/texarkana.ts";

const marshal = { by: MARSHAL };

describe("deleting chat", () => {
  async function dying() {
    const table = new TestTable().hero("doc", GREENHORN);
    table.hero("kate", { traits: { knowledge: "1d12" }, aptitudes: { medicine: 1 } });
    return { table, card: await stopHeart(table, "doc") };
  }

  test("leaves a dying hero her medicine roll", async () => {
    const { table, card } = await dying();
    await table.endEncounter();
    expect(table.client.clearLog()).toEqual([card.id]);
    await card.press("medicine", [11], { by: playerOf("kate"), as: "kate" });
    expect(table.conditions("doc")).toEqual([]);
  });

  test("and Treat saves her too, even if her rounds run out before the Marshal applies it", async () => {
    const { table, card } = await dying();
    const treatment = await table.open("healing", { actor: "kate", patient: "doc" }, [11, 2]);
    await table.deed({ deed: "passTime", seconds: 60 });
    await treatment.release();
    expect([table.character("doc").dead, table.conditions("doc"), card.done]).toEqual([false, [], true]);
  });

  async function treated() {
    const table = new TestTable().hero("kate", { aptitudes: { medicine: 1 }, chips: { blue: 1 } });
    table.hero("doc", { wounds: { head: 1 } });
    const card = await table.open("healing", { actor: "kate", patient: "doc" }, [3]);
    return { table, card: await card.press("blue", [3]) };
  }

  test("leaves healing that a chip has paid for waiting", async () => {
    const { table, card } = await treated();
    expect(table.client.clearLog()).toEqual([card.id]);
    await card.release();
    expect([table.character("doc").wounds.head, table.client.clearLog()]).toEqual([0, []]);
  });

  test("takes a Dismiss, which refunds, however much has happened since, and can be undone", async () => {
    const { table, card } = await treated();
    for (let count = 0; count < 50; count++) await table.deed({ deed: "award", actors: ["kate"], bounty: 1 });
    expect(await refusalOf(card.press("dismiss"))).toBe("marshalOnly");
    await card.dismiss();
    expect([table.chips("kate"), card.stored.pending, await refusalOf(card.dismiss())]).toEqual([
      { blue: 1 },
      [],
      "nothingToDismiss",
    ]);
    await card.undo();
    await card.release();
    expect([table.chips("kate"), table.character("doc").wounds.head]).toEqual([{}, 0]);
  });

  test("takes a Dismiss that returns Appeasement, but no chip whose Bounty is spent", async () => {
    const table = addCaster(new TestTable(), "shaman", { ...spirits(3, 3), chips: { blue: 12 } }).hero("kate", {
      wounds: { head: 1 },
    });
    const favor = givePower(table, "doc", "favor", { cost: 2, effect: "heal", result: "1" });
    await (await table.open("favor", { ...favor, targets: ["kate"] })).dismiss();
    expect(table.documents.record("doc").arcane).toMatchObject({ appeasement: 3, granted: [] });
    table.documents.bank.supply.blue = 12;
    const cashing = await (await table.open("cashOut", { actor: "doc" }, [], marshal)).press("blue");
    table.documents.record("doc").bounty = 0;
    await cashing.dismiss();
    expect(table.chips("doc")).toEqual({ blue: 11 });
  });

  test("takes a Dismiss even where an effect can never land", async () => {
    const table = new TestTable().hero("doc");
    table.documents.onWrite = (_when, _index, what) => {
      if (what === "doc") throw new Interrupted();
    };
    await expect(table.deed({ deed: "giveChip", actor: "doc", color: "red" })).rejects.toThrow(Interrupted);
    const [card] = table.documents.cards.values();
    await table.client.send(table.client.pressing(card, "dismiss", [], marshal));
    expect(table.client.clearLog()).toEqual([]);
  });

  test("leaves a wager and a ghost's card staked until the Dealer dismisses them", async () => {
    const table = new TexarkanaTable().seat("ben", ["8-clubs"]).ghost("daisy", ["2-clubs"]);
    const wager = await table.open("texarkanaWager", { actor: "ben", amount: 2 }, playerOf("ben"));
    const test = await answer(await table.test({ actor: "ben" }, { card: "8-clubs" }), "daisy", "assist", {
      card: "2-clubs",
    });
    expect(table.client.clearLog()).toEqual([wager.id, test.id]);
    for (const card of [wager, test]) await card.dismiss();
    expect([table.pc("ben").coin, table.pc("daisy").hand, table.documents.world().committed()]).toEqual([
      5,
      ["2-clubs"],
      [],
    ]);
  });

  test("keeps a call's foot for as long as any of its members is unfinished", async () => {
    const table = new TestTable().hero("doc");
    const member = await table.open("guts", { actor: "doc", mode: "called", excuse: null }, [], marshal);
    const foot = await table.open("call", { members: [member.id] });
    await member.press("accept", [5]);
    expect(table.client.clearLog([foot.id])).toEqual([foot.id]);
    await member.press("reveal", [], { ...marshal, value: { tn: 1 } });
    expect(table.client.clearLog()).toEqual([]);
  });

  test("of a wound that has landed leaves its attack with no undo", async () => {
    const table = new TestTable().hero("doc", { aptitudes: { fightin: 1 } }).extra("bandit");
    const attack = await table.open("attack", { actor: "doc", weapon: "", targets: ["bandit"] }, [5, 15]);
    await attack.press("accept", [5, 2]);
    const [wound] = table.followOns(attack);
    await wound.press("accept", [1, 1], marshal);
    table.client.clearLog([wound.id]);
    expect([await refusalOf(attack.undo()), table.character("bandit").wind.value]).toEqual(["followOnGone", 7]);
  });
});
