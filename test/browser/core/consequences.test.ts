import { expect, test } from "vitest";
import { drawing } from "../../support/draws.ts";
import { cardButton, newestCard, queueFaces } from "../support/cards.ts";
import { change, copyHero, makeActor, openSheet, pool, seatTable, stored, takeWarning } from "../support/sheets.ts";
import { button, windowTitled } from "../support/table-ui.ts";

const seats = seatTable(14);

test("backlash takes an item and leaves a madness, and Bounty buys another hex", async () => {
  const { marshal, player } = seats;
  const { uuid } = await copyHero(seats, "Huckster", { bounty: 5 });
  const names = () => player.evaluate((id) => fromUuidSync(id).items.map(({ name }) => name), uuid);
  const lash = async (d20: number) => {
    await queueFaces(player, [6, 2, 3, 4, ...drawing("BJ 2D 9H KS 4S"), d20]);
    await player.evaluate(async (id) => void (await game.system.api.cast(fromUuidSync(id), "Marked Door")), uuid);
  };
  await lash(15);
  const card = newestCard(marshal, "hex");
  const choice = card.getByLabel("The item that is lost");
  const lost = await choice.locator("option").last().innerText();
  await choice.selectOption({ label: lost });
  await cardButton(card, "take").click();
  await expect.poll(names).not.toContain(lost);
  await newestCard(player, "hex", lost).waitFor();
  await cardButton(card, "undo").click();
  await expect.poll(names).toContain(lost);

  await lash(19);
  const sheet = await openSheet(player, uuid);
  await sheet.getByRole("checkbox", { name: /Madness: Marked Door/ }).check();
  await expect.poll(() => pool(sheet, "spirit")).toMatch(/−2$/);

  await player.evaluate((id) => void fromUuidSync(id).items.getName("Marked Door").delete(), uuid);
  await button(sheet, "Spend Bounty").click();
  const window = player.locator(".fg-advancement");
  await window.locator('nav [data-page="arcane"]').click();

  await window.locator('[data-buy="power"]', { hasText: "Marked Door" }).click();
  await expect.poll(() => stored(player, uuid, "system.bounty")).toBe(0);
  await expect.poll(names).toContain("Marked Door");
});

test("a reload empties a box, and a gun made magic hurts what no other can", async () => {
  const { marshal, player } = seats;
  const { uuid } = await copyHero(seats, "Gunslinger");
  const [gun, box] = await player.evaluate(
    (id) =>
      ["weapon", "gear"].map(
        (type) => fromUuidSync(id).items.find((item) => item.type === type && item.system.shots.max).uuid,
      ),
    uuid,
  );
  await change(player, gun, { "system.shots.value": 0 });
  await player.evaluate(async ([id, item]) => void (await game.system.api.reload(fromUuidSync(id), item)), [uuid, gun]);
  await expect.poll(() => stored(player, box, "system.shots.value")).toBe(44);

  const ghost = await makeActor(seats, { name: "Haint", type: "creature" }, 0);
  await button(await openSheet(marshal, ghost), "Add an ability").click();
  await button(windowTitled(marshal, "New Ability"), "Immunity").click();
  await player.waitForFunction((of) => fromUuidSync(of).items.contents[0]?.system.happenings.length, ghost);
  const shoot = async () => {
    const id = await player.evaluate(
      async ([by, item, at]) => {
        const { api } = game.system;
        const shooter = fromUuidSync(by);
        preview.queueFaces([...Array(api.describe(shooter).aptitudes["shootin:pistol"]).fill(7), 7, 3, 3, 3]);
        const card = await api.attack(shooter, item, { target: fromUuidSync(at) });
        await api.act(card, "accept");
        return card.id;
      },
      [uuid, gun, ghost],
    );
    await marshal.waitForFunction((of) => game.system.api.followOns(game.messages.get(of)).length > 0, id);
    return marshal.evaluate(async (of) => {
      const { api } = game.system;
      const [wound] = api.followOns(game.messages.get(of));
      await api.act(wound, "accept");
      return api.outcome(wound).wounds;
    }, id);
  };
  expect(await shoot()).toBe(0);
  await (await openSheet(player, gun)).getByRole("checkbox", { name: /^magic$/i }).check();
  await expect.poll(() => stored(marshal, gun, "system.supernatural")).toBe(true);
  expect(await shoot()).toBe(1);
});

test("another's curse shows in a hero's guts as it comes and goes", async () => {
  const { marshal, player } = seats;
  await marshal.evaluate(() => game.system.api.setFearLevel(0));
  const sheet = await openSheet(player, (await copyHero(seats, "Scout", { grit: 0 })).uuid);
  const plain = await pool(sheet, "guts");
  const bearer = await makeActor(seats, { type: "extra", prototypeToken: { actorLink: true }, system: { curse: 3 } });
  await marshal.evaluate(async (id) => {
    const token = await fromUuidSync(id).getTokenDocument({ x: 100, y: 100 });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  }, bearer);
  await expect.poll(() => pool(sheet, "guts")).toMatch(/−3$/);
  await change(marshal, bearer, { "system.curse": 0 });
  await expect.poll(() => pool(sheet, "guts")).toBe(plain);
  await marshal.evaluate(async (id) => {
    await fromUuidSync(id).createEmbeddedDocuments("Item", [{ name: "Idol", type: "gear", system: { curse: 5 } }]);
  }, bearer);
  await expect.poll(() => pool(sheet, "guts")).toMatch(/−5$/);
});

test("the API names a bad option or input and posts nothing, and the Marshal hears of a black chip", async () => {
  const { marshal } = seats;
  const uuid = await makeActor(seats, {});
  const said = await marshal.evaluate(async (id) => {
    const { api } = game.system;
    const hero = fromUuidSync(id);
    await api.giveChip(hero, "red");
    preview.queueFaces([3, 4]);
    const card = await api.roll(hero, "spirit");
    const before = game.messages.size + game.actors.size;
    const calls = [
      () => api.roll(hero, "spirit", 9),
      () => api.roll(hero, "spirit", { modifer: 2 }),
      () => api.act(card, "purple"),
      () => api.createActor({ type: "hero", name: "Slim", traits: "3d8" }),
    ];
    const errors = await Promise.all(calls.map((call) => call().catch(({ message }) => message)));
    const grew = game.messages.size + game.actors.size - before;
    const black = await api.act(card, "black");
    const bank = game.settings.get("fear-and-grit", "bank");
    const supply = { white: 0, red: 0, blue: 0, legend: 0, black: 1 };
    await game.settings.set("fear-and-grit", "bank", { ...bank, record: { ...bank.record, supply } });
    await api.act(card, "red");
    return { errors, grew, black: black.ok };
  }, uuid);
  const naming = [/“9”/, /“modifer”/, /“purple”/, /traits.*“3d8”/].map((name) => expect.stringMatching(name));
  expect(said).toEqual({ errors: naming, grew: 0, black: false });
  expect(await takeWarning(marshal)).toContain("black chip");
});
