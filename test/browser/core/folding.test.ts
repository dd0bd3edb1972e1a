import type { Locator, Page } from "playwright-core";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { clearChat, expectPresentable, HOSTILE } from "../support/apps.ts";
import { act, cardButton, effectsLanded, foldButton, giveChips, plainHero, rollAs, unfold } from "../support/cards.ts";
import { setUpFight } from "../support/fight.ts";
import { drawnFor, leaksIn, record, teachDisguises } from "../support/secrets.ts";
import { seatTable } from "../support/sheets.ts";
import { message, messages, openTab } from "../support/table-ui.ts";

const seats = seatTable(14);
let marshal: Page;
let player: Page;

beforeAll(async () => {
  ({ marshal, player } = seats);
  for (const user of ["Player1", "Player2"]) await plainHero(marshal, user);
  await setUpFight(marshal, ["Player1"], 1);
  await teachDisguises(marshal);
  await marshal.evaluate(async () => {
    await game.combat.delete();
    const hero = game.users.getName("Player1").character;
    await hero.update({ "system.aptitudes.shootin:pistol.level": 2, "system.traits.deftness.sides": 12 });
    await canvas.scene.tokens.getName("Outlaw 1").actor.update({ "system.minor": false });
  });
});

beforeEach(async () => {
  await clearChat(marshal, player);
  for (const page of [marshal, player]) await openTab(page, "Chat");
});

async function expectFolded(card: Locator, isFolded = true): Promise<void> {
  await expect.poll(() => foldButton(card).getAttribute("aria-expanded")).toBe(String(!isFolded));
}

/** Posts a card of another story, and waits until both users have it. */
async function moveOn(): Promise<string> {
  const id = await marshal.evaluate(async () => {
    preview.queueFaces([3, 2]);
    return (await game.system.api.roll(game.users.getName("Player2").character, "vigor")).id;
  });
  for (const page of [marshal, player]) await message(page, id).waitFor({ state: "attached" });
  return id;
}

/** A hit for 13 damage, whose wound card waits. */
function shoot(): Promise<string[]> {
  return marshal.evaluate(async () => {
    const { api } = game.system;
    const hero = game.users.getName("Player1").character;
    const target = canvas.scene.tokens.getName("Outlaw 1").actor;
    await target.update({ system: { wounds: { guts: 0 }, conditions: [], wind: { value: null } } });
    preview.queueFaces([8, 3, /* location */ 15, /* damage */ 5, 4, 4]);
    const card = await api.attack(hero, hero.items.getName("Hogleg"), { target, distance: 12 });
    await api.act(card, "accept");
    return [card, ...api.followOns(card)].map(({ id }) => id);
  });
}

async function land(wound: string): Promise<void> {
  await marshal.evaluate(() => void preview.queueFaces([/* Wind */ 2, 3, /* Vigor */ 4, 3]));
  await act(marshal, wound, "accept");
  await effectsLanded(marshal);
}

/** From the top of the first message to the bottom of the second. */
function heightOfHit(page: Page): Promise<number> {
  return messages(page).evaluateAll(
    ([attack, wound]) => wound.getBoundingClientRect().bottom - attack.getBoundingClientRect().top,
  );
}

const wordsOn = async (card: Locator) => (await card.innerText()).replace(/\s+/g, " ").trim();

test("a hit says its damage once on each card, is 390 pixels at most, and folds to 120", async () => {
  const [attack, wound] = await shoot();
  await land(wound);
  for (const page of [marshal, player]) {
    await message(page, wound).getByText("Stunned: no action").waitFor();
    for (const id of [attack, wound]) expect((await wordsOn(message(page, id))).match(/\b13\b/g)).toHaveLength(1);
    await expect.poll(() => heightOfHit(page)).toBeLessThanOrEqual(390);
  }
  await moveOn();
  for (const page of [marshal, player]) {
    await expectFolded(message(page, wound));
    expect(await heightOfHit(page)).toBeLessThanOrEqual(120);
    expect(await wordsOn(message(page, attack))).toBe("Inez Calloway › Outlaw 1 Hogleg Upper Guts · 13 damage 8 Hit");
    expect(await wordsOn(message(page, wound))).toBe("Outlaw 1 Stunned · Guts: Heavy · 5 Wind lost 2 Wounds");
    expect(await foldButton(message(page, attack)).locator("img").count()).toBe(2);
  }
  await expectPresentable(message(player, attack));
});

test("a card that waits stays open, and shows its result until the next card comes", async () => {
  const [attack, wound] = await shoot();
  await moveOn();
  await expectFolded(message(player, attack));
  await cardButton(message(marshal, wound), "accept").waitFor();
  expect(await foldButton(message(player, wound)).count()).toBe(0);
  await land(wound);
  await message(player, wound).getByText("Stunned: no action").waitFor();
  await moveOn();
  await expectFolded(message(player, wound));
});

test("the cards of a call fold together, under their banner, and no card is drawn again for it", async () => {
  await marshal.evaluate(async () => {
    const heroes = ["Player1", "Player2"].map((user) => game.users.getName(user).character);
    await game.system.api.act(await game.system.api.callRoll(heroes, "search", { tn: 5 }), "accept");
  });
  await player.getByText("All settled.").waitFor();
  const members = [0, 1].map((place) => messages(player).nth(place));
  for (const member of members) await expectFolded(member, false);
  const drawing = await members[0].locator(".fg-card").elementHandle();
  await moveOn();
  for (const member of members) await expectFolded(member);
  expect(await wordsOn(members[0])).toMatch(/^The Marshal calls for Search TN 5 Inez Calloway/);
  expect(await drawing.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test("the keyboard opens a card for one user with no write, and it stays open through a step and later cards", async () => {
  await giveChips(marshal, "Player1", ["white"]);
  const { id, card } = await rollAs(player, "vigor", [3, 2]);
  await moveOn();
  await expectFolded(card);
  expect(await cardButton(card, "white").isVisible()).toBe(false);
  const stored = () => player.evaluate((of) => JSON.stringify(game.messages.get(of)), id);
  const before = await stored();
  await foldButton(card).press("Enter");
  await expectFolded(card, false);
  expect(await foldButton(card).evaluate((button) => button === document.activeElement)).toBe(true);
  expect(await stored()).toBe(before);

  await player.evaluate(() => void preview.queueFaces([7]));
  await cardButton(card, "white").click();
  await expect.poll(() => wordsOn(message(marshal, id))).toBe("Inez Calloway Vigor TN 5 7 Success");
  await moveOn();
  await card.locator(".fg-check__verdict", { hasText: "Success" }).waitFor();
  await foldButton(card).press("Space");
  await expectFolded(card);

  const opened = await unfold(message(marshal, id));
  await cardButton(opened, "amend").waitFor();
  await cardButton(opened, "undo").click();
  await expect.poll(() => wordsOn(card)).toBe("Inez Calloway Vigor TN 5 3 Failed");
});

test("a card is not folded away from the keyboard", async () => {
  const { card } = await rollAs(player, "vigor", [3, 2]);
  await cardButton(card, "oppose").press("Shift");
  await moveOn();
  await expectFolded(card, false);
  await player.locator("#board").click();
  await moveOn();
  await expectFolded(card);
});

test("every drawing of a card opens with the one that is clicked", async () => {
  const { id, card } = await rollAs(player, "vigor", [3, 2]);
  await moveOn();
  // As a notification or a pop-out draws it.
  await player.evaluate(async (of) => {
    const elsewhere = Object.assign(document.createElement("ol"), { id: "elsewhere" });
    elsewhere.style = "position: fixed; top: 100px; left: 100px; z-index: 9999; width: 300px";
    elsewhere.append(await game.messages.get(of).renderHTML());
    document.body.append(elsewhere);
  }, id);
  const other = player.locator("#elsewhere");
  await expectFolded(other);
  await foldButton(other).dblclick();
  for (const each of [other, card]) await expectFolded(each, false);
  await other.evaluate((element) => element.remove());
});

test("a folded card keeps a disguise, a hidden token and a blind roll from a player, and a name stays text", async () => {
  await record(player);
  const [masked, lurking, blind, odd] = await marshal.evaluate(async (name) => {
    const { api } = game.system;
    const hero = game.users.getName("Player1").character;
    const miss = async (actor, target) => {
      preview.queueFaces([2]);
      const card = await api.attack(actor, "fists", { target, tn: 99 });
      await api.act(card, "accept");
      return card.id;
    };
    const [rider, lurker] = [await disguised({ type: "extra" }, false), await disguised({ type: "extra" }, true)];
    const ids = [await miss(hero, rider.token), await miss(lurker.actor, hero)];
    await game.settings.set("core", "messageMode", "blind");
    ids.push((await api.roll(hero, "vigor", { tn: 11 })).id);
    await game.settings.set("core", "messageMode", "public");
    return [...ids, await miss(await Actor.create({ name, type: "extra" }), hero)];
  }, HOSTILE);
  await moveOn();
  for (const id of [masked, lurking, odd]) await expectFolded(message(player, id));
  expect(await wordsOn(message(player, masked))).toContain("› Masked Rider");
  expect(await wordsOn(message(player, lurking))).toMatch(/^Someone › Inez Calloway Attack/);
  expect(await wordsOn(message(marshal, lurking))).toMatch(/^The Tallyman.* › Inez Calloway Fists/);
  expect(await wordsOn(message(marshal, blind))).toContain("TN 11");
  expect(await wordsOn(message(player, odd))).toContain(HOSTILE);
  const drawn = await drawnFor(player);
  expect([leaksIn(drawn), leaksIn(drawn, ["TN 11"])]).toEqual([[], []]);
});
