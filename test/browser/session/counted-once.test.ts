import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { countCards, openScreen } from "../support/apps.ts";
import { bank, giveChips } from "../support/cards.ts";
import { seatPosse } from "../support/posse.ts";
import { button, closeWindow, say, windowTitled } from "../support/table-ui.ts";

let marshal: Page;
seatPosse((seats) => {
  ({ marshal } = seats);
});

describe("what counts once", () => {
  test("a hero's unlinked token takes the wounds that a chip leaves", async () => {
    await giveChips(marshal, "Player1", ["white"]);
    const result = await marshal.evaluate(async () => {
      const [token] = await home.createEmbeddedDocuments("Token", [
        (await hero(1).getTokenDocument({ actorLink: false })).toObject(),
      ]);
      const card = await api.damage(token.actor, { amount: 3 * api.describe(token.actor).size, location: "leftLeg" });
      await api.act(card, "white");
      const { wounds, chips } = api.describe(token.actor);
      await api.act(card, "undo");
      const undone = api.describe(token.actor);
      await api.act(card, "dismiss");
      await token.delete();
      return [wounds.leftLeg, chips.white, undone.wounds.leftLeg, undone.chips.white];
    });
    expect(result).toEqual([2, 0, 0, 1]);
  });

  test("the screen and a call go to a hero's unlinked token, and her death has one draw", async () => {
    const body = await marshal.evaluate(async () => {
      const scene = await Scene.create({ name: "Attic" });
      await scene.createEmbeddedDocuments("Token", [(await hero(1).getTokenDocument({ actorLink: false })).toObject()]);
      await scene.activate();
      while (game.users.getName("Player1").viewedScene !== scene.id) await new Promise((wake) => setTimeout(wake, 50));
      return scene.tokens.contents[0].actor.uuid;
    });
    await marshal.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .update({ "system.conditions": [held("heebieJeebies")] })
          .then(() => 0),
      body,
    );
    const screen = await openScreen(marshal, "Posse");
    await screen.locator('[data-do="lift"][data-condition="heebieJeebies"]').click();
    await marshal.waitForFunction((uuid) => fromUuidSync(uuid).system.conditions.length === 0, body);
    await closeWindow(screen);
    await say(marshal, "/guts 9");
    await marshal.waitForFunction((uuid) => game.messages.some(({ system }) => system.actor === uuid), body);
    await marshal.evaluate(async () => {
      await hero(1).update({ "system.conditions": [held("dying", 5)] });
      await game.time.advance(5);
    });
    await marshal.waitForFunction(() => hero(1).system.harrowed.grave === "offered");
    await marshal.evaluate(() => api.giveChip(hero(2), "white"));
    expect(await countCards(marshal, "grave")).toBe(1);
    await marshal.evaluate(() =>
      home
        .activate()
        .then(() => game.scenes.getName("Attic").delete())
        .then(() => 0),
    );
  });

  test("Start session and Award Grit ask before they are done again", async () => {
    const screen = await openScreen(marshal, "Posse");
    for (const [action, question] of [
      ["startSession", "Start Another Game Session?"],
      ["awardGrit", "Award Grit Again?"],
    ]) {
      const before = await countCards(marshal, "deed");
      for (const _ of [1, 2]) await screen.locator(`[data-do="${action}"]`).dispatchEvent("click");
      await button(windowTitled(marshal, question), "No").click();
      await expect.poll(() => countCards(marshal, "deed")).toBe(before + 1);
    }
    await screen.locator('[data-action="close"]').click();
  });

  test("the Marshal returns a chip from their own hand to the pot", async () => {
    await marshal.evaluate(() => api.startSession());
    const before = await bank(marshal);
    const screen = await openScreen(marshal, "Fate Pot");
    await button(screen, "Return a white chip to the pot").click();
    await expect
      .poll(() => bank(marshal))
      .toMatchObject({ pot: { white: before.pot.white + 1 }, marshal: { white: before.marshal.white - 1 } });
    await screen.locator('[data-action="close"]').click();
  });

  test("the posse is listed by player and name, in whatever order the world holds it", async () => {
    const name = await marshal.evaluate(async () => {
      const ownership = { [game.users.getName("Player1").id]: 3 };
      return (await Actor.create({ name: "Aaron", type: "hero", ownership })).name;
    });
    const screen = await openScreen(marshal, "Posse");
    await expect.poll(() => screen.locator('[data-do="openSheet"]').first().textContent()).toContain(name);
    await screen.locator('[data-action="close"]').click();
    await marshal.evaluate(() =>
      game.actors
        .getName("Aaron")
        .delete()
        .then(() => 0),
    );
  });
});
