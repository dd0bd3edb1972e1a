import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { expectPresentable, HOSTILE, lastState } from "../support/apps.ts";
import { newestCard, queueFaces } from "../support/cards.ts";
import { entryOf } from "../support/drops.ts";
import { figure, problem, turnTo } from "../support/heroes.ts";
import {
  change,
  described,
  itemNames,
  makeActor,
  openSheet,
  rollButton,
  seatTable,
  stored,
} from "../support/sheets.ts";
import { button, openTab, windowTitled } from "../support/table-ui.ts";

const DEAL = [
  { card: "RJ", suitCard: "5H" },
  ..."2S AS KH QD JS 10H 9D 8C 7C 4C 3C".split(" ").map((card) => ({ card })),
];

const card = (window: Locator, code: string) => window.locator(`[data-card="${code}"]`);
const seat = (window: Locator, id: string) => window.locator(`[data-seat="${id}"]`);

describe("heroes", () => {
  const seats = seatTable(14);

  test("a plain player makes a hero from the deal to the first roll, with a reload in the middle", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, {});
    expect(await player.evaluate(() => game.user.can("ACTOR_CREATE"))).toBe(false);
    await button(await openSheet(player, uuid), "Deal the cards").click();
    const window = player.locator(".fg-creation");
    await expect.poll(() => window.locator("[data-card]").count()).toBe(12);
    await expect.poll(() => newestCard(marshal, "career").locator(".fg-career__cards > *").count()).toBe(12);

    const dice = await player.evaluate(() =>
      [["9s"], ["RJ", "BJ"]].map((cards) => game.system.api.traitFromCard(...cards)),
    );
    expect(dice).toEqual(["4d8", "5d12"]);

    // The rest needs a deuce and a joker, so the Marshal stacks the deck.
    await change(marshal, uuid, { "system.draft.cards": DEAL });
    await card(window, "2S").dragTo(seat(window, "discard1"));
    await expect.poll(problem(window)).toMatch(/deuce/);
    await card(window, "KH").dragTo(seat(window, "nimbleness"));
    await expect.poll(figure(window, "pace")).toBe("10");
    await card(window, "AS").press("Enter");
    await window.locator('[data-card="AS"][aria-pressed="true"]').waitFor();
    await seat(window, "vigor").press("Enter");
    await expect.poll(figure(window, "wind")).toBe("16");
    await expectPresentable(window);
    await button(window, "Gunslinger").click();
    await expect.poll(() => seat(window, "deftness").getAttribute("data-card")).toBe("AS");

    await turnTo(window, "perks");
    await button(window, "Take Yeller").click();
    await button(window, "Take Brawny").click();
    await expect.poll(problem(window)).toMatch(/Brawny needs Strength 2d8/);
    await button(window, "Take Purty").click();
    for (const [kind, name] of [
      ["a Hindrance", "Owes the Bank"],
      ["an Edge", "Cousin in Congress"],
    ]) {
      await window.getByLabel(`Write ${kind} of your own`).fill(name);
      await window.getByLabel(`Write ${kind} of your own`).press("Enter");
      await button(window, `Take ${name}`).waitFor();
    }
    await expect.poll(figure(window, "points")).toBe("26");

    await player.reload();
    await player.waitForFunction("globalThis.game?.ready");
    const sheet = await openSheet(player, uuid);
    await button(sheet, "Carry on making this hero").click();
    await expect.poll(figure(window, "points")).toBe("26");
    expect(await button(window, "New deal").count()).toBe(0);
    await expectPresentable(window);

    await turnTo(window, "aptitudes");
    await button(window, "Raise Persuasion").click();
    await button(window, "Spend the rest as a gunslinger").click();
    await expect.poll(figure(window, "points")).toBe("0");
    await expectPresentable(window);
    await turnTo(window, "gear");
    await button(window, "Take Colt Peacemaker").click();
    await button(window, "Take Gatling pistol").click();
    await expect.poll(problem(window)).toMatch(/565/);
    await expectPresentable(window);
    await turnTo(window, "review");
    await expectPresentable(window);
    await window.getByLabel("Name").fill(HOSTILE);
    await button(window, "Finish the hero").click();
    await window.waitFor({ state: "detached" });

    const hero = await described(player, uuid);
    expect(hero.traits).toMatchObject({ deftness: "4d12", quickness: "3d12", vigor: "3d10" });
    expect([await stored(player, uuid, "name"), await stored(player, uuid, "system.cash")]).toEqual([HOSTILE, 235]);
    expect(await itemNames(player, uuid)).toEqual(expect.arrayContaining(["Owes the Bank", "Cousin in Congress"]));
    await queueFaces(player, [2]);
    await rollButton(sheet, "persuasion").click();
    await expect.poll(() => newestCard(player, "roll").textContent()).toContain("Purty");
    await expect
      .poll(async () => (await lastState(player, "roll")).check.pool.modifiers)
      .toEqual([{ source: "item", name: "Purty", value: 2 }]);
  });

  test("only the Marshal lifts the budget, deals again and hears of a Mysterious Past", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, { system: { draft: { cards: DEAL, step: "gear" } } });
    await change(player, uuid, { "system.draft": { cards: [], waived: true } });
    expect(await stored(player, uuid, "system.draft")).toMatchObject({ cards: DEAL, waived: false });
    await button(await openSheet(marshal, uuid), "Carry on making this hero").click();
    const window = marshal.locator(".fg-creation");
    await window.getByLabel("Lift the budget").click();
    await button(window, "Take Gatling pistol").click();
    await expect.poll(figure(window, "cash")).toBe("−$550");
    await button(window, "New deal").click();
    await button(windowTitled(marshal, "New deal"), "Yes").click();
    await expect.poll(figure(window, "cash")).toBe("$250");

    await marshal.evaluate(async (cards) => {
      const message = game.messages.contents.at(-1);
      const [step] = message.toObject().system.steps;
      await message.update({ "system.steps": [{ ...step, state: { ...step.state, cards } }] });
    }, DEAL);
    await expect.poll(() => newestCard(marshal, "career").textContent()).toContain("Mysterious Past");
    await expect.poll(() => newestCard(player, "career").textContent()).toContain("3d12");
    expect(await newestCard(player, "career").textContent()).not.toContain("Mysterious Past");
  });

  test("the Marshal deals an extra in one click, and Night Terrors come with the game session", async () => {
    const { marshal, player } = seats;
    await button(await openTab(marshal, "Actors"), "Deal an Extra").click();
    await windowTitled(marshal, /^Extra/).waitFor();
    const types = await marshal.evaluate(() =>
      game.actors.find(({ type }) => type === "extra").items.map(({ type }) => type),
    );
    expect(new Set(types)).toEqual(new Set(["edge", "hindrance", "weapon", "gear"]));

    await marshal.evaluate(async () => {
      const all = await game.packs.get("fear-and-grit.hindrances").getDocuments();
      const terrors = all.find(({ name }) => name === "Night Terrors").toObject();
      await game.users.getName("Player1").character.createEmbeddedDocuments("Item", [terrors]);
      await game.system.api.startSession();
    });
    const night = newestCard(player, "affliction");
    await queueFaces(player, [1, 1]);
    await button(night, "Roll Spirit").click();
    await expect.poll(() => night.textContent()).toMatch(/Loses a \w+ chip/);
  });

  test("a ready-made hero prints on one or two pages, with their name as text", async () => {
    const { player } = seats;
    const uuid = await player.evaluate(() => game.user.character.uuid);
    await change(player, uuid, { name: HOSTILE });
    await button(await openSheet(player, uuid), "Print").click();
    const frame = player.locator(".fg-print iframe");
    await expect.poll(() => frame.contentFrame().locator("h1").textContent()).toBe(HOSTILE);
    const paper = await player.context().newPage();
    await paper.goto(new URL("/system.json", player.url()).href);
    await paper.setContent(
      `<base href="${new URL("/", player.url())}">${await frame.getAttribute("srcdoc")}`.replace(
        /^(<base[^>]*>)(<!doctype html>)/,
        "$2$1",
      ),
    );
    for (const format of ["Letter", "A4"]) {
      const pages = (await paper.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g);
      expect([1, 2]).toContain(pages.length);
    }
    await paper.close();
  });

  test("the last step of creation says that a huckster has no hexes", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, {});
    await button(await openSheet(player, uuid), "Deal the cards").click();
    const window = player.locator(".fg-creation");
    await window.waitFor();
    const picks = [{ source: await entryOf(marshal, "edges", "Arcane Background: Huckster"), count: 3 }];
    const aptitudes = [{ key: "hexslingin", level: 3, trait: null, name: "" }];
    await change(marshal, uuid, { "system.draft": { picks, aptitudes, step: "review" } });
    await window.getByText("Hexes: 0 of 3 chosen").waitFor();
    await button(window, "Choose powers").click();
    await window.locator('nav [data-page="powers"][aria-current]').waitFor();
  });
});
