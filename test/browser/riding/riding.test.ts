import { expect, test } from "vitest";
import { notice, updateHero } from "../support/apps.ts";
import { cardButton, newestCard, queueFaces } from "../support/cards.ts";
import { drop, entryOf } from "../support/drops.ts";
import { setUpFight } from "../support/fight.ts";
import { described, openSheet, seatTable } from "../support/sheets.ts";
import {
  button,
  clickSquare,
  closeWindow,
  dragFromCompendium,
  dragToSquare,
  openTokenHud,
  token,
} from "../support/table-ui.ts";

const seats = seatTable(14);
const HORSE = "Kate’s Horse";

const squares = (...names: string[]) =>
  seats.marshal.evaluate((wanted) => {
    const { sceneRect, size } = canvas.dimensions;
    const found = wanted.map((name) => canvas.scene.tokens.getName(name));
    return found.map((each) => each && `${(each.x - sceneRect.x) / size},${(each.y - sceneRect.y) / size}`);
  }, names);

test("a player is given a horse, rides it, is dropped by it, and drives a coach until it is deleted", async () => {
  const { marshal, player } = seats;
  await updateHero(marshal, "Player1", { name: "Kate", "system.aptitudes.horseRidin": { level: 2 } });
  await setUpFight(marshal, ["Player1"], 1);
  const kate = await player.evaluate(() => game.user.character.uuid);
  const state = async () => (await described(player, kate)).conditions;

  const given = await openSheet(marshal, kate);
  await drop(given.locator(".fg-side"), "Actor", await entryOf(marshal, "folk", "Horse"));
  await player.waitForFunction((name) => game.actors.getName(name)?.isOwner, HORSE);
  await closeWindow(given);
  const sheet = await openSheet(player, kate);
  await button(sheet, `Mount: ${HORSE}`).click();
  await button(sheet, `Dismount: ${HORSE}`).waitFor();
  await closeWindow(sheet);
  await expect.poll(() => squares("Kate", HORSE)).toEqual(["2,1", "2,1"]);
  expect(await described(player, kate)).toMatchObject({ pace: 20, conditions: ["mounted"] });

  await dragToSquare(token(player, "Kate"), { column: 1, row: 4 });
  await expect.poll(() => squares("Kate", HORSE)).toEqual(["1,4", "1,4"]);
  await clickSquare(player, { column: 2, row: 5 });
  await player.locator("#board").press("ArrowRight");
  await expect.poll(() => squares("Kate", HORSE)).toEqual(["2,4", "2,4"]);

  await marshal.evaluate(async (name) => void (await game.actors.getName(name).toggleStatusEffect("dead")), HORSE);
  await queueFaces(player, [5, 5]);
  await cardButton(newestCard(player, "saddle"), "accept").click();
  await newestCard(player, "saddle").getByText("Kate jumps clear, and is on foot.").first().waitFor();
  expect(await state()).toEqual([]);

  await dragFromCompendium(marshal, "Vehicles", "Wagon", { column: 7, row: 4 });
  await button(await openTokenHud(token(marshal, "Outlaw 1")), "Board Wagon (1)").waitFor();
  await dragToSquare(token(player, "Kate"), { column: 5, row: 5 });
  await button(await openTokenHud(token(player, "Kate")), "Board Wagon (1)").click();
  await expect.poll(state).toEqual(["aboard"]);
  await marshal.evaluate(async () => void (await game.system.api.mount(canvas.scene.tokens.getName("Outlaw 1"))));
  await expect.poll(async () => new Set(await squares("Kate", "Wagon (1)")).size).toBe(1);
  await dragToSquare(token(player, "Kate"), { column: 5, row: 2 });
  await expect.poll(() => squares("Kate", "Wagon (1)", "Outlaw 1")).toEqual(["5,2", "5,2", "6,2"]);

  // Foundry's Ctrl+Z takes back the last token that moved, which is the passenger's.
  await marshal.evaluate(async () => {
    const passenger = canvas.scene.tokens.getName("Outlaw 1");
    await passenger.update({ y: passenger.y + 3 * canvas.dimensions.size }, { isUndo: true });
  });
  await expect.poll(() => squares("Kate", "Wagon (1)", "Outlaw 1")).toEqual(["5,5", "5,5", "6,5"]);
  await marshal.evaluate(
    async () => void (await canvas.scene.tokens.getName("Wagon (1)").update({ level: "theUpperFloor000" })),
  );
  await marshal.waitForFunction(() => canvas.scene.tokens.getName("Kate").level === "theUpperFloor000");

  await marshal.evaluate(async () => void (await canvas.scene.tokens.getName("Wagon (1)").delete()));
  await notice(marshal, "Wagon (1) was deleted from under Kate, Outlaw 1.").waitFor();
  await expect.poll(state).toEqual([]);
});
