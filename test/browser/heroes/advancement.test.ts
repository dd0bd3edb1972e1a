import { describe, expect, test } from "vitest";
import { expectPresentable } from "../support/apps.ts";
import { newestCard } from "../support/cards.ts";
import { figure, problem, turnTo } from "../support/heroes.ts";
import { described, enter, field, makeActor, openSheet, seatTable, stored } from "../support/sheets.ts";
import { button, closeWindow, windowTitled } from "../support/table-ui.ts";

describe("spending Bounty", () => {
  const seats = seatTable(14);

  test("a player spends Bounty at the prices shown, and has it refunded", async () => {
    const { player } = seats;
    const items = [{ name: "Yeller", type: "hindrance", system: { points: 5 } }];
    const uuid = await makeActor(seats, { system: { bounty: 20 }, items });
    const names = () => player.evaluate((id) => fromUuidSync(id).items.map(({ name }) => name), uuid);
    await button(await openSheet(player, uuid), "Spend Bounty").click();
    const window = player.locator(".fg-advancement");
    const offer = (buy: string, name: string) => window.locator(`[data-buy="${buy}"]`, { hasText: name });
    await offer("aptitude", "Guts").click();
    await expect.poll(figure(window, "bounty")).toBe("19");
    await expectPresentable(window);
    await turnTo(window, "traits");
    await offer("dieType", "Vigor").click();
    await expect.poll(problem(window)).toMatch(/24.*19/);
    await expectPresentable(window);
    await turnTo(window, "perks");
    await offer("buyOff", "Yeller").click();
    await expect.poll(names).toEqual([]);
    await offer("edge", "Brave").click();
    await expect.poll(names).toEqual(["Brave"]);
    await expect.poll(figure(window, "bounty")).toBe("3");
    await expectPresentable(window);
    await turnTo(window, "history");
    await expectPresentable(window);
    for (const [name, left] of [
      ["Guts", "4"],
      ["Yeller", "14"],
      ["Brave", "20"],
    ]) {
      await window.locator(`[data-do="refund"][aria-label*="${name}"]`).click();
      await expect.poll(figure(window, "bounty")).toBe(left);
    }
    await expect.poll(names).toEqual(["Yeller"]);
    expect(await stored(player, uuid, "system.aptitudes")).toEqual({});
  });

  test("a second blank Edge can be added, and a rank can be bought and undone", async () => {
    const { marshal, player } = seats;
    const items = [
      { name: "Sand", type: "edge", system: { points: 1, maxPoints: 5 } },
      { name: "New Edge", type: "edge" },
    ];
    const uuid = await makeActor(seats, { items, system: { bounty: 3 } });
    const points = () => marshal.evaluate((of) => fromUuidSync(of).items.getName("Sand")?.system.points, uuid);
    const sheet = await openSheet(player, uuid);
    await button(sheet, "Edges & Hindrances").click();
    await sheet.locator('[data-action="createItem"][data-type="edge"]').click();
    await closeWindow(windowTitled(player, "New Edge (2)"));
    await button(sheet, "Spend Bounty").click();
    await player.locator('.fg-advancement [data-page="perks"]').click();
    await player.locator('.fg-advancement [data-buy="rank"]').click();
    await expect.poll(points).toBe(2);
    await marshal.evaluate(() => ui.chat.activate());
    await newestCard(marshal, "career").getByRole("button", { name: /Undo/ }).click();
    await expect.poll(points).toBe(1);
  });

  test("an unlinked token of a hero spends the hero's own Bounty", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, { system: { bounty: 5 } });
    const token = await marshal.evaluate(async (of) => {
      const hero = fromUuidSync(of);
      await game.system.api.giveChip(hero, "white");
      const [made] = await canvas.scene.createEmbeddedDocuments("Token", [
        { name: "Double", actorId: hero.id, actorLink: false },
      ]);
      await made.actor.update({ "system.bounty": 50 });
      return made.actor.uuid;
    }, uuid);
    await player.waitForFunction((of) => fromUuidSync(of)?._source.system.bounty === 50, token);
    const sheet = await openSheet(player, token);
    const bounty = field(sheet, "system.bounty");
    const expectBounty = async (count: number): Promise<void> => {
      await expect.poll(() => stored(marshal, uuid, "system.bounty")).toBe(count);
      await expect.poll(() => bounty.inputValue()).toBe(String(count));
    };
    await expectBounty(5);
    await enter(bounty, "7");
    await expectBounty(7);
    await sheet.locator('[data-action="chooseChip"][data-color="white"]').click();
    await sheet.locator('[data-deed="cashChip"]').click();
    await expectBounty(8);
    await button(sheet, "Spend Bounty").click();
    await player.locator('.fg-advancement [data-what="guts"]').click();
    await expectBounty(7);
    expect(await described(player, token)).toMatchObject({ aptitudes: { guts: 1 }, chips: { white: 0 } });
    await closeWindow(player.locator(".fg-advancement"));
    await button(sheet, "Deal the cards").click();
    await expect.poll(() => stored(marshal, uuid, "system.draft.cards.length")).toBe(12);
  });
});
