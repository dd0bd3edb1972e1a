import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { buildLedger, removeScratchFolders } from "../../preview/data/fixture.ts";
import { openTable, type Table } from "../support/table.ts";

afterAll(removeScratchFolders);

describe.each([13, 14] as const)("documents in generation %i", (generation) => {
  let table: Table;
  let marshal: Page;
  let player: Page;
  const traceOf = (page) => page.evaluate(() => trace.splice(0));
  /** Resolves once the tab has every change that the server made before now. */
  const catchUp = (page) => page.evaluate(() => game.user.setFlag("ledger", "seen", Math.random()).then(() => {}));

  beforeAll(async () => {
    table = await openTable({ system: await buildLedger(), generation });
    marshal = await table.join("Marshal");
    player = await table.join("Player1");
  });
  afterEach(() => expect(table.problems.splice(0)).toEqual([]));
  afterAll(() => table?.close());

  test("boots in order, and seats the player with a migrated, prepared character", async () => {
    expect(await traceOf(player)).toEqual(["init", "i18nInit", "setup", "ready"]);
    const seen = await player.evaluate(() => {
      const { name, system, items, isOwner } = game.user.character;
      return {
        generation: game.release.generation,
        character: [name, system.luck, system.health.max, items.map((item) => item.name), isOwner],
        linkedTokens: game.user.character.getActiveTokens(true, true).length,
        ownsAnn: game.actors.getName("Ann").isOwner,
        label: system.schema.getField("luck").label,
        greeting: game.i18n.format("LEDGER.Greeting", { name }),
        gm: game.users.activeGM.name,
      };
    });
    const character = ["Zed", 3, 13, ["Rope"], true];
    expect(seen).toEqual({
      generation,
      character,
      linkedTokens: 1,
      ownsAnn: false,
      label: "Luck",
      greeting: "Hello, Zed",
      gm: "Marshal",
    });
  });

  test("runs pre callbacks for the writer only, post callbacks for everyone, and none for an empty diff", async () => {
    await traceOf(marshal);
    await player.evaluate(() => game.user.character.update({ "system.luck": "4" }).then(() => {}));
    await catchUp(marshal);
    expect(await traceOf(player)).toEqual(["model _preUpdate", "preUpdateActor", "model _onUpdate", "updateActor"]);
    expect(await traceOf(marshal)).toEqual(["model _onUpdate", "updateActor"]);
    expect(await marshal.evaluate(() => game.actors.getName("Zed").system.health.max)).toBe(14);

    expect(await player.evaluate(() => game.user.character.update({ "system.luck": 4 }))).toBeUndefined();
    expect(await traceOf(player)).toEqual(["model _preUpdate", "preUpdateActor"]);
  });

  test("creates, updates and deletes embedded documents, which keep their identity", async () => {
    const result = await player.evaluate(async () => {
      const actor = game.user.character;
      const things = ["Hat", "Boot"].map((name) => ({ name, type: "thing" }));
      const [hat, boot] = await actor.createEmbeddedDocuments("Item", things);
      await hat.update({ "system.weight": 3 });
      await actor.update({ items: [{ _id: hat.id, name: "Old hat" }] });
      await boot.delete();
      return [actor.items.get(hat.id) === hat, (await fromUuid(hat.uuid)) === hat];
    });
    expect(result).toEqual([true, true]);
    await catchUp(marshal);
    const items = await marshal.evaluate(() =>
      game.actors.getName("Zed").items.map((item) => [item.name, item.system.weight]),
    );
    expect(items).toEqual([
      ["Rope", 1],
      ["Old hat", 3],
    ]);
  });

  test("deletes and replaces keys in this generation's spelling", async () => {
    const skills = await player.evaluate(async () => {
      const actor = game.user.character;
      const v14 = game.release.generation === 14;
      await actor.update({ "system.skills": { ride: 1, swim: 2 }, "flags.ledger.note": "x" });
      await actor.update(v14 ? { "system.skills.ride": _del } : { "system.skills.-=ride": null });
      const afterDeletion = actor.system.skills;
      await actor.update(v14 ? { "system.skills": _replace({ cook: 3 }) } : { "system.==skills": { cook: 3 } });
      await actor.unsetFlag("ledger", "note");
      return [afterDeletion, actor.system.skills, actor.flags.ledger];
    });
    expect(skills).toEqual([{ swim: 2 }, { cook: 3 }, {}]);
  });

  test("applies effects once, between base and derived data, and toggles statuses", async () => {
    const seen = await marshal.evaluate(async () => {
      const actor = await Actor.create({ name: "Charmed", type: "person" });
      await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "Charm", changes: [{ key: "system.luck", mode: 2, value: "2" }] },
      ]);
      await actor.toggleStatusEffect("dead");
      const statuses = [...actor.statuses];
      await actor.toggleStatusEffect("dead", { active: false });
      return [actor._source.system.luck, actor.system.luck, actor.system.health.max, statuses, actor.statuses.size];
    });
    expect(seen).toEqual([1, 3, 13, ["dead"], 0]);
  });

  test("gives each unlinked token its own actor, which follows its base where it has not changed", async () => {
    await marshal.evaluate(async () => {
      const id = "zedZedZedZedZed1";
      const changes = { name: "Wolf", prototypeToken: { name: "Wolf", appendNumber: true } };
      const base = await game.actors.importFromCompendium(game.packs.get("ledger.people"), id, changes);
      for (const x of [0, 100])
        await canvas.scene.createEmbeddedDocuments("Token", [await base.getTokenDocument({ x })]);
      const { actor } = canvas.scene.tokens.getName("Wolf (1)");
      await actor.modifyTokenAttribute("health", -4, true);
      await actor.items.getName("Rope").delete();
      await actor.toggleStatusEffect("prone");
      await base.update({ "system.luck": 5, "system.health.value": 9 });
      await base.createEmbeddedDocuments("Item", [{ name: "Collar", type: "thing" }]);
    });
    await catchUp(player);
    const wolves = () =>
      ["Wolf (1)", "Wolf (2)"]
        .map((name) => canvas.scene.tokens.getName(name).actor)
        .map(({ system, items, statuses }) => [system.health.value, system.luck, items.size, [...statuses]]);
    const expected = [
      [6, 5, 1, ["prone"]],
      [9, 5, 2, []],
    ];
    expect(await marshal.evaluate(wolves)).toEqual(expected);
    expect(await player.evaluate(wolves)).toEqual(expected);
    await table.restart();
    expect(await player.evaluate(wolves)).toEqual(expected);
  });

  test("keeps world, user and client settings apart", async () => {
    await traceOf(player);
    await marshal.evaluate(() =>
      Promise.all(["world", "user", "client"].map((key) => game.settings.set("ledger", key, 7))),
    );
    await player.evaluate(() => game.settings.set("ledger", "user", 2));
    const read = () => ["world", "user", "client"].map((key) => game.settings.get("ledger", key));
    expect(await marshal.evaluate(read)).toEqual([7, 7, 7]);
    expect(await player.evaluate(read)).toEqual([7, 2, 1]);
    expect(await traceOf(player)).toEqual(["world 7", "user 2"]);
  });

  test("runs a combat's turn events for the GM alone, and moves the clock by the round", async () => {
    await traceOf(marshal);
    await marshal.evaluate(async () => {
      await TokenDocument.createCombatants(["Zed", "Ann"].map((name) => canvas.scene.tokens.getName(name)));
      preview.queueFaces([3, 17]);
      await game.combat.rollAll();
      await game.combat.startCombat();
      await game.combat.nextTurn();
    });
    await catchUp(player);
    await player.evaluate(() => game.combat.nextTurn().then(() => {}));
    await catchUp(marshal);
    expect(await traceOf(marshal)).toEqual(["round 1", "turn Ann", "turn Zed", "round 2", "turn Ann"]);
    expect(await traceOf(player)).toEqual([]);
    expect(await player.evaluate(() => game.time.worldTime)).toBe(5);
  });

  test("tells a region's behaviour when a token enters and leaves", async () => {
    await marshal.evaluate(async () => {
      const shapes = [{ type: "rectangle", x: 800, y: 0, width: 200, height: 200 }];
      await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Vault", shapes, behaviors: [{ type: "alarm" }] }]);
    });
    await catchUp(player);
    const inside = await player.evaluate(async () => {
      const token = canvas.scene.tokens.getName("Zed");
      await token.update({ x: 900, y: 100 });
      const names = [...token.regions].map(({ name }) => name);
      await token.update({ x: 1000 });
      return names;
    });
    expect(inside).toEqual(["Vault"]);
    expect(await traceOf(player)).toEqual(["enter Zed", "exit Zed"]);
  });

  test("lets a player make a macro, put it on the hotbar and run it", async () => {
    const result = await player.evaluate(async () => {
      const macro = await Macro.create({ name: "Who", type: "script", command: "return [actor.name, extra];" });
      await game.user.assignHotbarMacro(macro, 2);
      await game.user.assignHotbarMacro(macro, 4, { fromSlot: 2 });
      return [Object.keys(game.user.hotbar), await macro.execute({ extra: 1 })];
    });
    expect(result).toEqual([["4"], ["Zed", 1]]);
  });

  test("hands the active GM's part to the Deputy when the Marshal leaves", async () => {
    const activeGM = () => player.evaluate(() => game.users.activeGM?.name ?? null);
    const deputy = await table.join("Deputy");
    expect(await activeGM()).toBe("Marshal");
    await marshal.close();
    await expect.poll(activeGM).toBe("Deputy");
    await deputy.close();
    await expect.poll(activeGM).toBeNull();
  });
});
