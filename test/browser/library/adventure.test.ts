import { describe, expect, inject, onTestFinished, test } from "vitest";
import { chooseClassic, countCards, heroOf, notice } from "../support/apps.ts";
import { cardButton, newestCard, queueFaces } from "../support/cards.ts";
import { journalOf, onScene } from "../support/journal.ts";
import { openTable } from "../support/table.ts";
import {
  button,
  closeWindow,
  openCompendium,
  openTab,
  targetToken,
  token,
  tokens,
  windowTitled,
} from "../support/table-ui.ts";

const TITLE = "The Short Count";

const fearShown = (marshal) => marshal.locator("#fg-fear-badge .fg-seal").innerText();
const fighters = (page) => page.evaluate(() => game.combat?.combatants.map(({ name }) => name).sort());

describe(TITLE, () => {
  test("is played from its journal: a guts check, a gunfight, the mine and the tale", async () => {
    const table = await openTable({ system: inject("system"), generation: 14, adventure: true });
    onTestFinished(() => table.close());
    const marshal = await table.join("Marshal");
    const [inez, reverend] = [await table.join("Player1"), await table.join("Player5")];
    await chooseClassic(marshal);

    await onScene(inez, "The Wagon Road");
    await expect.poll(() => fearShown(marshal)).toBe("0");
    expect(await marshal.evaluate(() => game.messages.size)).toBe(0);
    expect(
      await marshal.evaluate(() =>
        game.users.filter(({ character }) => character).map(({ character }) => character.name),
      ),
    ).toEqual(["Inez Calloway", "Ox Halloran", "Wren Tolliver", "Doc Marchand", "Reverend Ezra Pike"]);
    expect(await inez.evaluate(() => game.journal.filter(({ visible }) => visible).length)).toBe(0);

    await button(await openTab(marshal, "Journal"), TITLE).click();
    const { window, turnTo, press } = journalOf(marshal);
    await openTab(marshal, "Chat");
    await press("Begin the evening");
    await expect.poll(async () => Object.values((await heroOf(inez, "Player1")).chips).reduce((a, b) => a + b)).toBe(3);

    await press("the milepost");
    await press("Call for guts");
    await queueFaces(inez, [7, 2, 3]);
    await cardButton(newestCard(inez, "guts", "Inez"), "accept").click();
    await newestCard(marshal, "guts", "Inez").locator(".fg-check__total").waitFor();
    await queueFaces(marshal, Array(12).fill(5));
    await button(newestCard(marshal, "call"), "Roll for the rest").click();
    await newestCard(inez, "guts", "Inez").getByText("Success").waitFor();

    await press("ride into town");
    await onScene(inez, "Brass Check");
    await expect.poll(() => fearShown(marshal)).toBe("2");
    expect(await token(inez, "Mr. Sunday").count()).toBe(0);

    await turnTo("The gunfight");
    await queueFaces(marshal, Array(40).fill(3));
    await window.getByText("Start the gunfight").dblclick();
    await newestCard(inez, "round").waitFor();
    await expect
      .poll(() => fighters(inez))
      .toEqual([
        "Company Guard (1)",
        "Company Guard (2)",
        "Company Guard (3)",
        "Doc Marchand",
        "Inez Calloway",
        "Mr. Sunday",
        "Ox Halloran",
        "Reverend Ezra Pike",
        "Wren Tolliver",
      ]);

    // A 9 hits with no raise, 6 is the lower guts, and 14 damage is two wounds at Size 6.
    await targetToken(token(inez, "Mr. Sunday"));
    await token(inez, "Inez Calloway").dblclick();
    const sheet = windowTitled(inez, "Inez Calloway");
    await queueFaces(inez, [9, 2, 2, 2, 2, 6, 5, 5, 4]);
    await button(sheet, "Peacemaker, double-action").click();
    await cardButton(newestCard(inez, "attack"), "accept").click();
    await button(newestCard(marshal, "wound"), "Apply the damage").click();
    const wounds = () =>
      marshal.evaluate(() => game.system.api.describe(canvas.scene.tokens.getName("Mr. Sunday").actor).wounds.guts);
    await expect.poll(wounds).toBe(2);
    expect(await marshal.evaluate(() => [game.combats.size, game.combat.round])).toEqual([1, 1]);
    await marshal.evaluate(() => game.combat.delete());

    await press("Go down the Number Two");
    await onScene(inez, "The Number Two");
    await expect.poll(() => fearShown(marshal)).toBe("2");
    await turnTo("The Number Two");
    await press("show the counting room");
    await expect.poll(() => tokens(inez).count()).toBe(11);
    await closeWindow(sheet);
    await press("Call for guts by lantern light");
    await queueFaces(inez, [8, 3, 2, 2]);
    await expect.poll(() => countCards(inez, "call")).toBe(2);
    await cardButton(newestCard(inez, "guts", "Inez"), "accept").click();
    await newestCard(inez, "guts", "Inez").locator(".fg-check__total").waitFor();
    await expect.poll(() => newestCard(inez, "guts", "Inez").locator(".fg-check__total").innerText()).toBe("9");
    await press("the Tallyman fights");
    await expect.poll(() => fighters(inez)).toContain("The Tallyman");
    await expect.poll(() => countCards(inez, "round")).toBe(2);
    await marshal.evaluate(() => game.combat.delete());

    await turnTo("Telling the tale");
    await press("Come up into the street");
    await onScene(reverend, "Brass Check");
    await press("call for the tale");
    await queueFaces(reverend, [9, 2, 3, 4]);
    await cardButton(newestCard(reverend, "tale"), "accept").click();
    await newestCard(marshal, "tale").getByText("Success").waitFor();
    await cardButton(newestCard(marshal, "tale"), "accept").click();
    await expect.poll(() => fearShown(marshal)).toBe("1");
    await expect.poll(async () => (await heroOf(reverend, "Player5")).chips.legend).toBe(1);

    // Going back does not put the old Fear Level back.
    await marshal.evaluate(() => game.scenes.getName("The Number Two").activate());
    await onScene(marshal, "The Number Two");
    await press("End the evening");
    await newestCard(marshal, "session").waitFor();
    await expect.poll(() => fearShown(marshal)).toBe("1");
    expect(table.problems).toEqual([]);
  });

  test.each([13, 14] as const)(
    "is imported on v%i, opens its journal, and hands out its heroes",
    async (generation) => {
      const table = await openTable({ system: inject("system"), generation });
      onTestFinished(() => table.close());
      const marshal = await table.join("Marshal");
      await chooseClassic(marshal);
      const pack = await openCompendium(marshal, "Adventures");
      await button(pack, TITLE).click();
      await button(marshal, "Import adventure").click();
      const { press } = journalOf(marshal);

      await press("Hand out the heroes");
      await notice(marshal, "Nobody is waiting").waitFor();
      await marshal.evaluate(() => game.users.getName("Player2").update({ character: null }));
      await press("Hand out the heroes");
      await notice(marshal, "Player2 plays Inez Calloway.").waitFor();
      const player = await table.join("Player2");
      expect(await player.evaluate(() => [game.user.character.isOwner, game.user.character.folder.name])).toEqual([
        true,
        TITLE,
      ]);

      await marshal.evaluate(async () => {
        const [adventure] = await game.packs.get("fear-and-grit.adventures").getDocuments();
        await adventure.import();
      });
      expect(await marshal.evaluate(() => game.users.getName("Player2").character.hasPlayerOwner)).toBe(true);

      const { levels = [], tokens } = await marshal.evaluate(() => game.scenes.getName("Brass Check").toObject());
      const maps = new Set(tokens.map(({ level }) => levels.find(({ _id }) => _id === level)?.background.src));
      expect([...maps]).toEqual([generation === 14 ? "systems/fear-and-grit/art/maps/brass-check.svg" : undefined]);
      expect(table.problems).toEqual([]);
    },
  );
});
