import { describe, expect, test } from "vitest";
import { drop, entryOf, gang, lagging, numbered } from "../support/drops.ts";
import { change, seatTable } from "../support/sheets.ts";
import { button, dragToSquare, openCompendium } from "../support/table-ui.ts";

describe("taking things from the library again", () => {
  const seats = seatTable(14);

  test("Outlaw dragged from the compendium four times is one numbered gang", async () => {
    const { marshal } = seats;
    const pack = await openCompendium(marshal, "Folk and Animals");
    const outlaw = await entryOf(marshal, "folk", "Outlaw");
    await lagging(marshal, async () => {
      await dragToSquare(button(pack, "Outlaw"), { column: 10, row: 1 });
      await drop(marshal.locator("#board"), "Actor", outlaw, 3);
      await expect.poll(gang(marshal, "Outlaw")).toEqual({ names: numbered("Outlaw", 4), actors: 1 });
    });

    const copy = await marshal.evaluate(() => game.actors.getName("Outlaw").uuid);
    await change(marshal, copy, { "system.grit": 3 });
    await drop(marshal.locator("#board"), "Actor", outlaw);
    await expect.poll(gang(marshal, "Outlaw")).toEqual({ names: numbered("Outlaw", 5), actors: 1 });
  });

  test.each([
    ["left alone", {}, 1],
    ["renamed", { name: "Black Bart" }, 2],
    ["altered", { "system.grit": 3 }, 2],
  ])("an earlier copy, %s, is used again only if it still is the entry", async (_, changes, count) => {
    const { marshal } = seats;
    const entry = await entryOf(marshal, "creatures", "Ghoul");
    const ghouls = gang(marshal, "Ghoul");
    const clear = () =>
      marshal.evaluate(async () => {
        for (const token of canvas.scene.tokens.filter(({ name }) => name.startsWith("Ghoul"))) await token.delete();
      });
    await drop(marshal.locator("#board"), "Actor", entry);
    await expect.poll(ghouls).toMatchObject({ actors: 1 });
    await clear();
    await change(marshal, await marshal.evaluate(() => game.actors.getName("Ghoul").uuid), changes);
    await drop(marshal.locator("#board"), "Actor", entry);
    await expect.poll(ghouls).toMatchObject({ actors: 1 });
    await clear();
    const copies = await marshal.evaluate(async (source) => {
      const ids = game.actors.filter(({ _stats }) => _stats.compendiumSource === source).map(({ id }) => id);
      return (await Actor.deleteDocuments(ids)).length;
    }, entry);
    expect(copies).toBe(count);
  });

  test("a ready-made hero dragged again is the same person, however changed", async () => {
    const { marshal } = seats;
    const { uuid, name } = await marshal.evaluate(async () => {
      const all = await game.packs.get("fear-and-grit.heroes").getDocuments();
      const entry = all.find((hero) => !game.actors.getName(hero.name));
      return { uuid: entry.uuid, name: entry.name };
    });
    const tokensOf = () =>
      marshal.evaluate(
        (of) => game.actors.filter((actor) => actor.name === of).map((actor) => actor.getActiveTokens().length),
        name,
      );
    await drop(marshal.locator("#board"), "Actor", uuid);
    await expect.poll(tokensOf).toEqual([1]);
    await marshal.evaluate(async (of) => {
      await game.actors.getName(of).update({ "system.bounty": 4 });
      await game.actors.getName(of).getActiveTokens()[0].document.delete();
    }, name);
    await drop(marshal.locator("#board"), "Actor", uuid, 2);
    await expect.poll(tokensOf).toEqual([2]);
  });

  test("importing the adventure again keeps the campaign, and puts the cast back", async () => {
    const { before, after, foe, fighter } = await seats.marshal.evaluate(async () => {
      const [adventure] = await game.packs.get("fear-and-grit.adventures").getDocuments();
      const { created } = await adventure.import();
      const town = game.scenes.getName("Brass Check");
      const hero = created.Actor.find(({ type }) => type === "hero");
      await hero.update({ ownership: { [game.users.getName("Player2").id]: 3 }, "system.wounds.head": 2 });
      await hero.createEmbeddedDocuments("Item", [{ name: "Keepsake", type: "gear" }]);
      await game.system.api.giveChip(hero, "blue");
      const own = town.tokens.find(({ actorId }) => actorId === hero.id);
      await own.update({ x: own.x + 100 });
      await town.createEmbeddedDocuments("Token", [
        { name: "Newcomer", actorId: game.users.getName("Player1").character.id, actorLink: true },
      ]);
      await town.createEmbeddedDocuments("Region", [
        { name: "Graveyard", behaviors: [{ type: "fear", system: { level: 5 } }] },
      ]);
      // Its place is founded when it is first shown.
      await town.view();
      while (town.flags["fear-and-grit"].place) await new Promise((resolve) => setTimeout(resolve, 50));
      const [gone, busy] = town.tokens.filter(({ actorLink }) => !actorLink);
      await gone.delete();
      await busy.actor.update({ "system.wounds.head": 3 });
      await Combat.create({ combatants: [{ tokenId: busy.id, sceneId: town.id }] });
      const campaign = () => ({
        hero: hero.toObject(),
        tokens: town.tokens.filter(({ actor }) => actor.type === "hero").map(({ name, x }) => [name, x]),
        regions: town.regions.map(({ name, behaviors }) => [name, behaviors.size]),
        flags: town.toObject().flags,
      });
      const before = campaign();
      await adventure.import();
      return {
        before,
        after: campaign(),
        foe: town.tokens.has(gone.id),
        fighter: town.tokens.get(busy.id).actor.system.wounds.head,
      };
    });
    expect(before.hero.system.chips.blue).toBe(1);
    expect({ after, foe, fighter }).toEqual({ after: before, foe: true, fighter: 3 });
  });
});
