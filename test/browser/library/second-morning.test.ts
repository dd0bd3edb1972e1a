import { expect, inject, onTestFinished, test } from "vitest";
import { chooseClassic, notice } from "../support/apps.ts";
import { cardButton, effectsLanded, newestCard, queueFaces } from "../support/cards.ts";
import { journalOf, onScene } from "../support/journal.ts";
import { openTable } from "../support/table.ts";
import { button, closeWindow, dragToSquare, openTab, openTokenHud, token } from "../support/table-ui.ts";

const cashOf = (page) => () => page.evaluate(() => game.user.character.system.cash);

/** All the cash in the saloon and the store, in cents. */
const allCash = (marshal) =>
  marshal.evaluate(() =>
    game.scenes
      .getName("The Dry Socket")
      .tokens.reduce((cents, { actor }) => cents + Math.round(actor.system.cash * 100), 0),
  );

test("the second morning is played by a Marshal and two players, and nobody does a sum", async () => {
  const table = await openTable({ system: inject("system"), generation: 13, adventure: true });
  onTestFinished(() => table.close());
  const marshal = await table.join("Marshal");
  const [inez, ox] = [await table.join("Player1"), await table.join("Player2")];
  await chooseClassic(marshal);
  await button(await openTab(marshal, "Journal"), "The Short Count").click();
  await openTab(marshal, "Chat");
  const { window, press } = journalOf(marshal);
  const withJournalClosed = async (play) => {
    await closeWindow(window);
    await play();
    await button(await openTab(marshal, "Journal"), "The Short Count").click();
    await openTab(marshal, "Chat");
    await journalOf(marshal).turnTo("The morning after");
  };
  await press("Begin the evening");
  await newestCard(inez, "deed").waitFor();
  await marshal.evaluate(async () => {
    for (const { character } of game.users.players)
      await character.update({ "system.chips": { white: 0, red: 0, blue: 0 } });
  });
  await press("The morning after");
  await press("Go to the Dry Socket");
  await Promise.all([onScene(marshal, "The Dry Socket"), onScene(inez, "The Dry Socket")]);
  await expect.poll(() => inez.evaluate(() => game.system.api.date())).toBe("1876-06-02T08:00");
  const inTown = await allCash(marshal);

  // They begin with $208 and $201, and five share the $200. The hat is then empty.
  await press("Share out the hat");
  await expect.poll(cashOf(inez)).toBe(248);
  await effectsLanded(marshal);
  await press("Share out the hat");
  await notice(marshal, "Bess Oakum cannot pay $200.").waitFor();

  await press("Open Pardee’s");
  for (const player of [inez, ox])
    await button(newestCard(player, "trade", "Open for business"), "Step inside").click();
  await inez.getByLabel("How many of Box of 50 cartridges").first().fill("2");
  await button(inez, "Buy Box of 50 cartridges at $3").click();
  await button(ox, "Sell Rope, 50 feet at $2.50").click();
  await expect.poll(cashOf(inez)).toBe(242);
  await expect.poll(cashOf(ox)).toBe(243.5);
  for (const player of [inez, ox]) await closeWindow(player.locator("#fg-counter"));

  // Only Inez succeeds: unskilled, her 6 aces for 10 less 4. Dutch rolls five dice.
  await withJournalClosed(async () => {
    await token(marshal, "Inez Calloway").click();
    await token(marshal, "Ox Halloran").click({ modifiers: ["Shift"] });
  });
  await queueFaces(marshal, [6, 4, 2, 2, 2, 3, 3, 4]);
  await press("deal a hand");
  await newestCard(ox, "gamble").getByText("Inez Calloway has the high card, and stands to win $10.").waitFor();
  await button(newestCard(marshal, "gamble"), "Pay out").click();
  await expect.poll(cashOf(inez)).toBe(252);
  await expect.poll(cashOf(ox)).toBe(238.5);
  await effectsLanded(marshal);
  expect(await allCash(marshal)).toBe(inTown);

  await withJournalClosed(async () => {
    await token(marshal, "Bess Oakum").click();
    await token(marshal, "Inez Calloway").click();
  });
  await press("face Mr. Monday");
  const duelOf = (page) => newestCard(page, "duel");
  await token(inez, "Mr. Monday").waitFor();
  await button(duelOf(inez), "Bank every card").click();
  await duelOf(marshal).getByText("Ready").waitFor();
  await button(duelOf(marshal), "Bank every card").click();
  await duelOf(ox)
    .getByText(/fires first|fire together/)
    .waitFor();
  const isOver = () =>
    marshal.evaluate(
      () => game.system.api.outcome(game.messages.contents.findLast(({ type }) => type === "duel")).done,
    );
  while (!(await isOver())) {
    const revision = await marshal.evaluate(
      () => game.messages.contents.findLast(({ type }) => type === "duel").system.revision,
    );
    await cardButton(duelOf(marshal), "accept").click();
    await marshal.waitForFunction(
      (was) => game.messages.contents.findLast(({ type }) => type === "duel").system.revision > was,
      revision,
    );
    await effectsLanded(marshal);
  }

  await press("Bring round the horses");
  await ox.waitForFunction(() => game.actors.getName("Ox Halloran’s Horse")?.isOwner);
  await press("ride out of town");
  await Promise.all([onScene(marshal, "The Wagon Road"), onScene(ox, "The Wagon Road")]);
  await button(await openTokenHud(token(ox, "Ox Halloran")), "Mount Ox Halloran’s Horse").click();
  await token(ox, "Ox Halloran’s Horse").waitFor();
  await dragToSquare(token(ox, "Ox Halloran"), { column: 8, row: 3 });
  const places = () =>
    inez.evaluate(() => canvas.scene.tokens.filter(({ name }) => name.startsWith("Ox")).map(({ x, y }) => [x, y]));
  await expect.poll(places).toEqual([
    [800, 300],
    [800, 300],
  ]);
  await press("Call for guts");
  await newestCard(ox, "guts", "Ox Halloran’s Horse").waitFor();
  expect(table.problems).toEqual([]);
});
