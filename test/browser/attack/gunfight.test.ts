import type { Page } from "playwright-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { clearChat, expectPresentable, HOSTILE } from "../support/apps.ts";
import { cardButton, giveChips, newestCard, queueFaces } from "../support/cards.ts";
import { cardsOf, change, openSheet, seatTable, stored, takeWarning } from "../support/sheets.ts";
import { button, hotbarSlot, openTab, openTokenHud, targetToken, tokenById } from "../support/table-ui.ts";

describe("a gunfight", () => {
  const seats = seatTable(14);
  let hero: { uuid: string; token: string; gun: string };
  let outlaw: { uuid: string; token: string };

  const described = (uuid: string) => seats.marshal.evaluate((id) => game.system.api.describe(fromUuidSync(id)), uuid);
  const rounds = () => stored(seats.player, hero.gun, "system.shots.value");
  const waive = (on: boolean) =>
    seats.marshal.evaluate((value) => game.settings.set("fear-and-grit", "autoApplyHits", value), on);

  /** An unlinked extra, so many two-yard squares from the hero. */
  async function placeOutlaw(name: string, squares: number) {
    const placed = await seats.marshal.evaluate(
      async ([called, away, from]) => {
        const actor = await game.system.api.createActor({ type: "extra", name: called, aptitudes: { fightin: 1 } });
        const { x, y } = canvas.scene.tokens.get(from);
        const data = (await actor.getTokenDocument({ x: x + away * canvas.grid.size, y })).toObject();
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
        return { uuid: token.actor.uuid, token: token.id };
      },
      [name, squares, hero.token],
    );
    await tokenById(seats.player, placed.token).waitFor();
    return placed;
  }

  async function gunOnSheet() {
    const sheet = await openSheet(seats.player, hero.uuid);
    await sheet.getByText("Guns & Gear").click();
    return button(sheet, "Colt Army");
  }

  async function countInput(pages: Page[]) {
    for (const page of pages) {
      await page.evaluate(() => {
        if (!window.used)
          for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, () => used[kind]++, true);
        window.used = { pointerdown: 0, keydown: 0 };
      });
    }
    return () => Promise.all(pages.map((page) => page.evaluate(() => Object.values(window.used))));
  }

  beforeAll(async () => {
    hero = await seats.marshal.evaluate(async () => {
      const actor = game.users.getName("Player1").character;
      const weapons = await game.packs.get("fear-and-grit.weapons").getDocuments();
      const colt = weapons.find(({ name }) => name === "Colt Army").toObject();
      const [gun] = await actor.createEmbeddedDocuments("Item", [colt]);
      await actor.update({ "system.aptitudes.shootin:pistol.level": 2, "system.traits.deftness.sides": 12 });
      await game.system.api.startSession();
      return { uuid: actor.uuid, gun: gun.uuid, token: canvas.scene.tokens.find((t) => t.actorId === actor.id).id };
    });
  });

  beforeEach(async () => {
    const { marshal, player } = seats;
    await marshal.evaluate(async (kept) => {
      const others = canvas.scene.tokens.filter(({ id }) => id !== kept).map(({ id }) => id);
      await canvas.scene.deleteEmbeddedDocuments("Token", others);
    }, hero.token);
    await change(marshal, hero.gun, { "system.shots.value": 6, "system.damage": "3d6" });
    // The player has seen the log cleared by the time that the new token reaches them.
    await clearChat(marshal);
    outlaw = await placeOutlaw("Outlaw", 6);
    await targetToken(tokenById(player, outlaw.token));
  });

  test.each([
    [false, 1],
    [true, 0],
  ])("with the waiver %s, a shot takes the player 2 clicks and the Marshal %i", async (waived, clicks) => {
    const { marshal, player } = seats;
    await waive(waived);
    const gun = await gunOnSheet();
    await queueFaces(player, [8, 3, /* location */ 15, /* damage */ 5, 4, 4]);
    await queueFaces(marshal, [/* Wind */ 2, 3, /* Vigor */ 4, 3]);
    const used = await countInput([player, marshal]);

    await gun.click();
    await button(newestCard(player, "attack"), "Roll damage").click();
    if (!waived) await button(newestCard(marshal, "wound"), "Apply the damage").click();
    await newestCard(player, "wound").getByText("Stunned: no action").waitFor();

    expect(await used()).toEqual([
      [2, 0],
      [clicks, 0],
    ]);
    await expect
      .poll(() => described(outlaw.uuid))
      .toMatchObject({ wounds: { guts: 2 }, wind: { value: 7 }, conditions: ["stunned"] });
    await expect.poll(rounds).toBe(5);
    await expect
      .poll(() => newestCard(player, "attack").innerText())
      .toMatch(/TN 6.*At Outlaw.* · 12 yd.*Upper guts.*13/is);
    expect(await player.evaluate(() => game.messages.map(({ type }) => type))).toEqual(["attack", "wound"]);
    expect(await newestCard(player, "wound").innerText()).not.toContain("Size");
    await player
      .locator("#chat .fg-message--attack + .fg-message--follows")
      .getByText("hit by Inez Calloway")
      .waitFor();
    await waive(false);
  });

  test("an empty gun, unreadable damage and a vanished target each say so, and lose nothing", async () => {
    const { marshal, player } = seats;
    const gun = await gunOnSheet();
    await change(player, hero.gun, { "system.damage": "three dice" });
    await gun.click();
    expect(await takeWarning(player)).toMatch(/^Colt Army: “three dice” is not damage/);
    await expect.poll(rounds).toBe(6);
    await change(player, hero.gun, { "system.damage": "3d6", "system.shots.value": 0 });
    await gun.click();
    expect(await takeWarning(player)).toBe("Colt Army is empty. Reload it first.");
    expect(await cardsOf(player, "attack")).toBe(0);

    await button(player, "Reload Colt Army").click();
    await expect.poll(rounds).toBe(6);
    await queueFaces(player, [8, 3, 1, 2, 2, 2]);
    await gun.click();
    await newestCard(marshal, "attack").waitFor();
    await marshal.evaluate(async (id) => void (await canvas.scene.tokens.get(id).delete()), outlaw.token);
    await newestCard(player, "attack").getByText("The target is no longer there").waitFor();
    await button(newestCard(player, "attack"), "Roll damage").click();
    const other = await placeOutlaw("Deputy", 3);
    await targetToken(tokenById(marshal, other.token));
    await queueFaces(marshal, [2, 6, 3, 4]);
    await cardButton(newestCard(marshal, "attack"), "deal").click();
    await expect.poll(async () => (await described(other.uuid)).wounds.leftLeg).toBe(1);
  });

  test("the dialog gives the odds and fans, and one click of the Marshal's lands every bullet", async () => {
    const { marshal, player } = seats;
    await marshal.evaluate(
      ([id, name]) =>
        canvas.scene.tokens
          .get(id)
          .update({ name })
          .then(() => 0),
      [outlaw.token, HOSTILE],
    );
    const hud = await openTokenHud(tokenById(player, hero.token));
    await hud.getByRole("button", { name: "Colt Army 6/6" }).click({ modifiers: ["Shift"] });
    const dialog = player.locator(".fg-attack-dialog");
    await dialog.locator('[name="fire"]').selectOption({ label: "Fan 4 bullets" });
    // 2d12 at −4 against 6 needs a 10: 1 − (9/12)².
    await dialog
      .locator('[data-odds="success"]')
      .getByText(/^43\.[78]%/)
      .waitFor();
    await expectPresentable(dialog);
    await queueFaces(player, [12, 4, 2, /* locations */ 1, 12, /* damage */ 2, 2, 2, 4, 4, 4]);
    await button(dialog, "Attack").click();
    await button(newestCard(player, "attack"), "Roll damage").click();
    await expect.poll(() => cardsOf(marshal, "wound")).toBe(2);
    await queueFaces(marshal, [1, 6, 5, 2, 1, 1, 6, 5, 2]);
    await cardButton(newestCard(marshal, "wound"), "accept").click();
    await expect.poll(async () => (await described(outlaw.uuid)).wounds).toMatchObject({ leftLeg: 1, rightArm: 2 });
    await expect.poll(rounds).toBe(2);
    for (const type of ["attack", "wound"]) {
      await newestCard(player, type).evaluate((card) => card.scrollIntoView({ block: "nearest" }));
      await expectPresentable(newestCard(player, type));
    }
  });

  test("a Legend chip in hand adds no click, and raises move the hit on the figure", async () => {
    const { marshal, player } = seats;
    await giveChips(marshal, "Player1", ["legend"]);
    await queueFaces(player, [11, 3, 15, 2, 2, 2]);
    await (await gunOnSheet()).click();
    const card = newestCard(player, "attack");
    await card.locator('path[data-fg-action="move"][data-fg-value="rightArm"]').click();
    await card.locator(".fg-card__row-name", { hasText: "Right arm" }).waitFor();
    await button(card, "Roll damage").click();
    await queueFaces(marshal, [2, 6, 3, 4]);
    await button(newestCard(marshal, "attack"), "Let it stand").click();
    await expect.poll(async () => (await described(outlaw.uuid)).wounds.rightArm).toBe(1);
  });

  test("the weapons cover none of the HUD's controls, and can be read at any zoom", async () => {
    const { marshal } = seats;
    // Foundry's HUD zooms with the scene, and has more buttons than the preview's.
    for (const css of ["scale: 0.4", "scale: 1.5; top: 60px !important"]) {
      const style = await marshal.addStyleTag({ content: `#token-hud { ${css}; .col { gap: 30px } }` });
      const hud = await openTokenHud(tokenById(marshal, hero.token));
      await hud.getByRole("button", { name: "Colt Army 6/6" }).waitFor();
      const list = await hud.locator(".fg-hud-weapons").boundingBox();
      const controls = await hud
        .locator(".control-icon, input")
        .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
      expect(list.width).toBeCloseTo(190, 0);
      expect(list.y).toBeGreaterThan(0);
      expect(controls.filter(({ top, bottom }) => bottom > list.y && top < list.y + list.height)).toEqual([]);
      await style.evaluate((element) => element.remove());
    }
  });

  test("the Marshal drops dynamite on every selected token at once", async () => {
    const { marshal } = seats;
    const other = await placeOutlaw("Deputy", 3);
    await tokenById(marshal, other.token).click();
    await tokenById(marshal, outlaw.token).click({ modifiers: ["Shift"] });
    await tokenById(marshal, outlaw.token).click({ button: "right" });
    await button(marshal.locator("#token-hud"), "Deal Damage").click();
    const dialog = marshal.locator(".fg-damage-dialog");
    await dialog.locator('[name="amount"]').fill("1 D20");
    await queueFaces(marshal, [6, 1, 6, 5, 2, 12, 1, 1, 6, 5, 2]);
    await button(dialog, "Deal Damage").click();
    const guts = async () => Promise.all([outlaw, other].map(async ({ uuid }) => (await described(uuid)).wounds.guts));
    await expect.poll(guts).toEqual([1, 2]);
  });

  test("in a fight, vamoosing costs a card, and an attack's card ends the action", async () => {
    const { marshal, player } = seats;
    const hand = () => player.evaluate(() => game.system.api.actionCards(game.user.character));
    await marshal.evaluate(async () => {
      await TokenDocument.createCombatants(canvas.scene.tokens.filter((token) => token.actorLink));
      await game.combat.startCombat();
      const fight = JSON.parse(game.combat.getFlag("fear-and-grit", "fight"));
      Object.values(fight.seats)[0].cards = fight.decks.posse.drawn = ["AS", "9H", "3C"];
      await game.combat.setFlag("fear-and-grit", "fight", JSON.stringify(fight));
    });
    await expect.poll(async () => (await hand())?.cards).toEqual(["AS", "9H", "3C"]);
    for (const page of [marshal, player]) await openTab(page, "Chat");

    await queueFaces(player, [2, 3]);
    await (await gunOnSheet()).click();
    await button(newestCard(player, "attack"), "End the action").click();
    await expect.poll(async () => (await hand()).cards).toEqual(["9H", "3C"]);
    await cardButton(newestCard(player, "attack"), "endAction").waitFor({ state: "detached" });

    await queueFaces(marshal, [6, 3, 9]);
    await marshal.evaluate(
      async ([by, at]) => {
        await game.system.api.attack(fromUuidSync(by), "fists", { target: fromUuidSync(at) });
      },
      [outlaw.uuid, hero.uuid],
    );
    await button(newestCard(player, "attack", "Fists"), "Vamoose").click();
    await expect.poll(async () => (await hand()).cards).toEqual(["3C"]);
    await marshal.evaluate(async () => void (await game.combat.delete()));
  });

  test("a weapon on the hotbar attacks, even with no scene", async () => {
    const { marshal, player } = seats;
    await gunOnSheet();
    await player
      .locator(".fg-item:visible", { hasText: "Colt Army" })
      .dragTo(hotbarSlot(player, 1), { sourcePosition: { x: 8, y: 12 } });
    await player.waitForFunction(() => Boolean(game.user.hotbar[1]));
    await marshal.evaluate(async () => void (await canvas.scene.delete()));
    await player.waitForFunction(() => !canvas.scene);
    await queueFaces(player, [5, 3, 20, 1, 2, 3, 4, 5]);
    await hotbarSlot(player, 1).click();
    const card = newestCard(player, "attack");
    await button(card, "Roll damage").click();
    await card.getByText("5d6").waitFor();
    await expect.poll(() => card.innerText()).toMatch(/TN 5.*No target.*Noggin.*15/s);
  });
});
