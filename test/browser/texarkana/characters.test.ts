import { expect, test } from "vitest";
import { drop, gang, lagging, numbered } from "../support/drops.ts";
import { addItems, field, itemNames, makeActor, openSheet, seatTable } from "../support/sheets.ts";
import { button } from "../support/table-ui.ts";
import { switchTo } from "../support/texarkana.ts";

const seats = seatTable(14);

test("each game gives a player back their own character, and Texarkana's sheets keep the same rules", async () => {
  const { marshal, player } = seats;
  const character = () => player.evaluate(() => game.user.character?.name ?? null);
  const hero = await character();
  await switchTo("texarkana", marshal, player);
  await expect.poll(character).toBe(null);
  const ben = await makeActor(seats, { name: "Ben", type: "texarkanaPc" });
  const system = {
    grit: { value: 0 },
    injuries: ["a", "b", "c", "d", "e"],
    lingers: false,
    notes: '<section class="secret">Skeleton</section>',
  };
  const ghost = await makeActor(seats, { name: "Daisy", type: "texarkanaPc", system }, 2);
  await marshal.evaluate(
    async (of) => void (await game.users.getName("Player1").update({ character: fromUuidSync(of).id })),
    ben,
  );
  const trait = { name: "Orator", type: "texarkanaTrait" };
  expect(await addItems(player, ben, [trait, trait])).toBe(1);
  expect(await (await openSheet(player, ghost)).innerHTML()).not.toContain("Skeleton");

  const sheet = await openSheet(marshal, ghost);
  expect(await button(sheet, "Deal in").count()).toBe(0);
  await field(sheet, "system.lingers").check();
  await marshal
    .locator('#fg-dealer-screen [data-do="deal"]')
    .and(marshal.locator(`[data-actor="${ghost}"]`))
    .waitFor();
  await button(sheet, "Deal in").click();
  await sheet.getByRole("heading", { name: "Will 3" }).waitFor();

  const double = await marshal.evaluate(async (of) => {
    const [made] = await canvas.scene.createEmbeddedDocuments("Token", [
      { name: "Double", actorId: fromUuidSync(of).id, actorLink: false },
    ]);
    return made.actor.uuid;
  }, ben);
  await player.waitForFunction((of) => fromUuidSync(of), double);
  await button(await openSheet(player, double), "New weapon").click();
  await expect.poll(async () => (await itemNames(marshal, ben)).length).toBe(2);

  const bandit = await makeActor(seats, { name: "Bandit", type: "texarkanaNpc" }, 0);
  await lagging(marshal, async () => {
    await drop(marshal.locator("#board"), "Actor", bandit, 3);
    await expect.poll(gang(marshal, "Bandit")).toEqual({ names: numbered("Bandit", 3), actors: 1 });
  });

  await switchTo("deadlands", marshal, player);
  await expect.poll(character).toBe(hero);
  await switchTo("texarkana", marshal, player);
  await expect.poll(character).toBe("Ben");
});
