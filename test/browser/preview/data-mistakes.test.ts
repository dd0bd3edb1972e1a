import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { buildLedger, removeScratchFolders } from "../../preview/data/fixture.ts";
import { openTable, type Table } from "../support/table.ts";

afterAll(removeScratchFolders);

// Ways in which a system passes against mocks and fails in Foundry. Each must be reported, refused, or go as
// wrong here as it would there.

describe.each([13, 14] as const)("mistakes during play in generation %i", (generation) => {
  let table: Table;
  let marshal: Page;
  let player: Page;
  const reported = (pattern) => expect.poll(() => table.problems.join("\n")).toMatch(pattern);
  const catchUp = (page) => page.evaluate(() => game.user.setFlag("ledger", "seen", Math.random()).then(() => {}));

  beforeAll(async () => {
    table = await openTable({ system: await buildLedger(), generation });
    marshal = await table.join("Marshal");
    player = await table.join("Player1");
    await player.evaluate(() => Object.assign(globalThis, { zed: game.user.character }) && null);
  });
  afterEach(() => table.problems.splice(0));
  afterAll(() => table?.close());

  test("a removed global, or one from the other generation", async () => {
    const types = await player.evaluate(() => [
      typeof mergeObject,
      typeof Math.clamped,
      typeof _del,
      typeof ChatMessage.applyMode,
    ]);
    expect(types).toEqual(
      generation === 13
        ? ["function", "function", "undefined", "undefined"]
        : ["undefined", "undefined", "object", "function"],
    );
    await player.evaluate(() => typeof renderTemplate);
    await reported(/The global renderTemplate is deprecated/);
    await expect(player.evaluate(() => foundry.utils.saveTheDay)).rejects.toThrow(
      "foundry.utils.saveTheDay is not implemented",
    );
  });

  test("the other generation's way to delete a key", async () => {
    const deletion = player.evaluate(
      `zed.update(${generation === 13 ? '{ "system.skills.a": _del }' : '{ "system.skills.-=a": null }'})`,
    );
    if (generation === 13) await expect(deletion).rejects.toThrow("_del is not defined");
    else await deletion.then(() => reported(/"-=a" is deprecated in v14/));
  });

  test("a UUID as a key", async () => {
    const stored = await player.evaluate(async () => {
      await zed.setFlag("ledger", "owed", [{ [zed.uuid]: 3 }]);
      return Object.keys(zed.getFlag("ledger", "owed")[0]);
    });
    expect(stored).toEqual(["Actor"]);
    await reported(/holds a UUID/);
  });

  test("an unregistered setting, a foreign flag scope, a missing string", async () => {
    await expect(player.evaluate(() => game.settings.get("ledger", "nope"))).rejects.toThrow(
      "not a registered game setting",
    );
    await expect(player.evaluate(() => zed.setFlag("Ledger", "a", 1))).rejects.toThrow(
      'Flag scope "Ledger" is not valid',
    );
    await player.evaluate(() => game.i18n.localize("LEDGER.Farewell"));
    await reported(/no string "LEDGER.Farewell"/);
  });

  test("a subtype that the manifest omits", async () => {
    expect(await marshal.evaluate(() => Actor.create({ name: "Rex", type: "dog" }))).toBeUndefined();
    await reported(/"dog" is not a valid type for the Actor/);
  });

  test("keys outside the schema, clamped values and bad choices", async () => {
    const system = await player.evaluate(async () => {
      await zed.update({ "system.luck": 9, "system.charm": 1 });
      await zed.update({ "system.mood": "giddy" });
      return zed._source.system;
    });
    expect(system).toMatchObject({ luck: 5, mood: "calm" });
    expect(system).not.toHaveProperty("charm");
    await reported(
      /system.luck was clamped or rounded from 9 to 5.*system.charm is outside the schema.*giddy is not a valid choice/s,
    );
  });

  test("patching one array element, or deleting a key by omission", async () => {
    const system = await player.evaluate(async () => {
      await zed.update({
        system: {
          debts: [
            { to: "Ann", sum: 1 },
            { to: "Bo", sum: 2 },
          ],
          skills: { ride: 1, swim: 2 },
        },
      });
      await zed.update({ "system.debts.0.sum": 5, "system.skills": { ride: 1 } });
      return zed._source.system;
    });
    expect(system.debts).toEqual([{ to: "", sum: 5 }]);
    expect(system.skills).toEqual({ ride: 1, swim: 2 });
    await reported(/system.debts is an array and was replaced whole/);
  });

  test("mutating system directly, or reading before the update resolves", async () => {
    const seen = await player.evaluate(async () => {
      zed.system.mood = "cross";
      const pending = zed.update({ "system.health.value": 3 });
      const early = zed.system.health.value;
      await pending;
      return [early, zed.system.health.value, zed.system.mood];
    });
    expect(seen).toEqual([10, 3, "calm"]);
  });

  test("vetoing from an async hook", async () => {
    const names = await player.evaluate(async () => {
      Hooks.once("preUpdateActor", () => false);
      await zed.update({ name: "Vetoed" });
      const first = zed.name;
      Hooks.once("preUpdateActor", async () => false);
      await zed.update({ name: "Zedekiah" });
      return [first, zed.name];
    });
    expect(names).toEqual(["Zed", "Zedekiah"]);
    await reported(/async preUpdateActor hook returned false/);
  });

  test("writing during preparation, or skipping super", async () => {
    await marshal.evaluate(() => {
      class Careless extends Actor {
        prepareBaseData() {}
        prepareDerivedData() {
          game.user.setFlag("ledger", "prepared", true);
        }
      }
      new Careless({ name: "Careless", type: "person" });
    });
    await reported(/update a User was made during data preparation/);
    if (generation === 14) await reported(/Careless skips super.prepareBaseData/);
  });

  test.each([
    ["another's actor", 'game.actors.getName("Ann").update({ name: "Mine" })'],
    ["a new actor", 'Actor.create({ name: "Extra", type: "person" })'],
    ["a world setting", 'game.settings.set("ledger", "world", 2)'],
    ["the scene", 'canvas.scene.setFlag("ledger", "fear", 1)'],
    ["the GM's message", 'game.messages.contents.at(-1).setFlag("ledger", "spent", 1)'],
  ])("testing only as GM: a player writes %s", async (_what, write) => {
    await marshal.evaluate(() => ChatMessage.create({ content: "From the GM" }).then(() => {}));
    await catchUp(player);
    await expect(player.evaluate(write)).rejects.toThrow("User Player1 lacks permission");
  });

  test("writing from a hook that fires on every client", async () => {
    const listen = () => Hooks.once("updateActor", () => ChatMessage.create({ content: "Noted" }));
    await Promise.all([marshal.evaluate(listen), player.evaluate(listen)]);
    await player.evaluate(() => zed.update({ "system.luck": 0 }).then(() => {}));
    await reported(/Several users asked to create the same ChatMessage/);
  });

  test("assuming one GM tab", async () => {
    const second = await table.join("Marshal");
    await player.evaluate(() => void game.socket.emit("system.ledger", "spend"));
    for (const tab of [marshal, second])
      await expect.poll(() => tab.evaluate(() => game.user.isActiveGM && trace.at(-1).data)).toBe("spend");
    await second.close();
    await catchUp(player);
    expect(await player.evaluate(() => game.users.activeGM.name)).toBe("Marshal");
  });

  test("racing a read-modify-write", async () => {
    const value = await player.evaluate(async () => {
      await zed.update({ "system.health.value": 10 });
      const hurt = () => zed.update({ "system.health.value": zed.system.health.value - 1 });
      await Promise.all([hurt(), hurt()]);
      return zed.system.health.value;
    });
    expect(value).toBe(9);
  });

  test("expecting an echo, sending an instance, or trusting the payload's user", async () => {
    const sender = await player.evaluate(() => {
      trace.length = 0;
      game.socket.emit("system.ledger", { userId: game.users.activeGM.id, ids: new Set([1]) });
      return game.user.id;
    });
    await expect
      .poll(() => marshal.evaluate(() => trace.at(-1)))
      .toEqual({ data: { userId: expect.not.stringMatching(sender), ids: {} }, sender });
    await catchUp(player);
    expect(await player.evaluate(() => trace)).toEqual([]);
    await reported(/An instance of Set was sent over the socket/);
  });

  test("finding an unlinked token's actor by id, or taking an index entry for a document", async () => {
    const seen = await marshal.evaluate(async () => {
      const base = await Actor.create({ name: "Wolf", type: "person" });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [await base.getTokenDocument()]);
      await token.actor.update({ "system.luck": 4 });
      const entry = fromUuidSync("Compendium.ledger.people.Actor.annAnnAnnAnnAnn1");
      return [
        game.actors.get(token.actor.id).system.luck,
        fromUuidSync(token.actor.uuid).system.luck,
        entry.name,
        "system" in entry,
      ];
    });
    expect(seen).toEqual([1, 4, "Ann", false]);
  });

  test("deleting from an unlinked token a key that its base actor has", async () => {
    const skills = await marshal.evaluate(async () => {
      const base = await Actor.create({ name: "Bear", type: "person", system: { skills: { swim: 1 } } });
      const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [await base.getTokenDocument()]);
      await actor.update(globalThis._del ? { "system.skills.swim": _del } : { "system.skills.-=swim": null });
      return actor.system.skills;
    });
    expect(skills).toEqual({ swim: 1 });
    await reported(/system.skills.swim was deleted from an unlinked token's actor/);
  });

  test("ignoring the message mode, or isContentVisible", async () => {
    const seen = await player.evaluate(async () => {
      const v14 = game.release.generation === 14;
      const [option, blind] = v14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
      await game.settings.set("core", option, blind);
      const data = { content: "<p>Secret</p>", rolls: [await new Roll("1d6").evaluate()] };
      const messages = [await ChatMessage.create(data), await ChatMessage.create(data, { [option]: blind })];
      const describe = async (message) => [
        message.visible,
        message.isContentVisible,
        (await message.renderHTML()).innerHTML.includes("Secret"),
      ];
      return Promise.all(messages.map(describe));
    });
    expect(seen).toEqual([
      [true, true, true],
      [true, false, false],
    ]);
  });

  test("calling what plain HTTP lacks", async () => {
    const types = await player.evaluate(() => [typeof crypto.randomUUID, typeof crypto.subtle, typeof navigator.locks]);
    expect(types).toEqual(["undefined", "undefined", "undefined"]);
  });
});
