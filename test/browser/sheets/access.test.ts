import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { loadAxe } from "../support/apps.ts";
import {
  change,
  enter,
  field,
  makeActor,
  openPage,
  openSheet,
  seatTable,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button, closeWindow, useTheme } from "../support/table-ui.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const TABS = ["Guns & Gear", "Edges & Hindrances", "Notes", "Traits"];
const ITEM_TYPES = ["weapon", "armor", "gear", "edge", "hindrance"];

/** An actor with something in every corner of its sheet, all under one name. */
function crowded(name: string, type = "hero") {
  const modifiers = { a: { target: "all", value: -2, always: false, ticked: true, when: name } };
  return {
    name,
    type,
    system: {
      ...(type === "creature" ? { breed: name, terror: 7 } : { occupation: name }),
      aptitudes: { own: { level: 2, trait: "mien", name }, "trade:own": { level: 1, name } },
      wind: { value: -2 },
      wounds: { guts: 3, leftArm: 5 },
      conditions: [{ kind: "willies", tn: 7 }],
      immune: [name],
      notes: "<p>Last seen in Dodge.</p>",
    },
    items: ITEM_TYPES.map((kind) => ({
      name,
      type: kind,
      system: { modifiers, ...(kind === "weapon" && { calibre: name }) },
    })),
  };
}

/** What axe objects to, and anything that runs off the screen or out of the side of the window. */
async function faults(sheet: Locator): Promise<string[]> {
  await sheet.page().mouse.move(0, 0);
  return sheet.evaluate(async (element) => {
    // That rule counts the banners of the whole page, where the host draws one on each window and chat notification.
    const rules = { "landmark-no-duplicate-banner": { enabled: false } };
    const { violations } = await globalThis.axe.run(element, { rules, resultTypes: ["violations"] });
    const { right, bottom } = element.getBoundingClientRect();
    const boxes = [...element.querySelectorAll(".window-content, .fg-page, .fg-side, .fg-side__body")];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ...(right > innerWidth || bottom > innerHeight ? ["off the screen"] : []),
      ...boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => `too wide: ${box.className}`),
    ];
  });
}

describe("who sees what on a sheet", () => {
  const seats = seatTable(14);
  const itemsOf = (uuid: string): Promise<string[]> =>
    seats.marshal.evaluate((of) => fromUuidSync(of).items.map((item) => item.uuid), uuid);

  test("markup in a name stays text on sheets, tooltips, questions and warnings", async () => {
    const { marshal } = seats;
    const images = marshal.locator('img[src="x"]');
    const hero = await makeActor(seats, crowded(MARKUP));
    const sheet = await openSheet(marshal, hero);
    await expect.poll(() => field(sheet, "name").inputValue()).toBe(MARKUP);
    await expect.poll(() => openPage(sheet).locator('[data-what="own"] .fg-aptitude__name').textContent()).toBe(MARKUP);
    await openPage(sheet).locator('[data-what="own"] .fg-formula').hover();
    await expect.poll(() => marshal.locator("#tooltip").textContent()).toContain(MARKUP);
    expect(await images.count()).toBe(0);

    await enter(field(sheet, "system.grit"), MARKUP);
    expect(await takeWarning(marshal)).toContain(MARKUP);
    await button(sheet, "Edit sheet").click();
    await button(sheet, "Guns & Gear").click();
    await button(sheet, `Delete ${MARKUP}`).first().click();
    await marshal.getByText(`Delete ${MARKUP}?`).waitFor();
    for (const item of await itemsOf(hero)) await openSheet(marshal, item);
    await openSheet(marshal, await makeActor(seats, crowded(MARKUP, "creature")));
    expect(await images.count()).toBe(0);
  });

  test("an observer can read but not act, and a limited user sees only the poster", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, crowded("Stranger"), 2);
    const sheet = await openSheet(player, hero);
    await button(sheet, "Notes").click();
    await sheet.getByText("Last seen in Dodge.").waitFor();
    expect(await sheet.locator(".window-content :is(input, select, button):enabled:not([data-looks])").count()).toBe(0);

    await change(marshal, hero, { "ownership.default": 1 });
    await sheet.locator(".fg-poster").waitFor();
    expect((await sheet.locator(".window-content").textContent())?.split(/\s+/).join("")).toBe("StrangerStranger");
  });

  test("curses and immunities are the Marshal's, and an extra has no chips", async () => {
    const { player, marshal } = seats;
    const extra = await makeActor(seats, crowded("Deputy", "extra"));
    for (const page of [player, marshal]) await button(await openSheet(page, extra), "Full sheet").click();
    const [mine, theirs] = [player, marshal].map((page) => page.locator(".fg-sheet--hero"));
    await button(mine, "Notes").click();
    await button(theirs, "Notes").click();
    await enter(theirs.getByLabel("Immune to fear of"), "ghost, werewolf");
    await expect.poll(() => stored(player, extra, "system.immune")).toEqual(["ghost", "werewolf"]);
    expect(await mine.locator('[name="system.curse"], [name="system.immune"], .fg-rack').count()).toBe(0);
  });

  test("a creature in a locked compendium opens to be read", async () => {
    const { marshal } = seats;
    const uuid = await marshal.evaluate(async () => {
      const creatures = await game.packs.get("fear-and-grit.creatures").getDocuments();
      return creatures.find(({ name }) => name === "Ghost").uuid;
    });
    const terror = field(await openSheet(marshal, uuid), "system.terror");
    expect([await terror.inputValue(), await terror.isDisabled()]).toEqual(["9", true]);
  });

  test.each(["light", "dark"] as const)("axe passes every sheet in the %s theme", async (theme) => {
    const { marshal } = seats;
    await useTheme(marshal, theme);
    await loadAxe(marshal);
    // axe cannot judge contrast over a picture, and would pass the paper's grain unread.
    await marshal.addStyleTag({
      content: ".window-content, .fg-paper, .fg-rack { background-image: none !important }",
    });
    const name = "Maximiliana Featherstonehaugh-Cholmondeley of the Sweetwater";
    const hero = await makeActor(seats, crowded(name));
    const sheet = await openSheet(marshal, hero);
    await button(sheet, "Hand over a red chip").click();
    await button(sheet, "Red chip: 1").click();
    await sheet.locator(".fg-stack__uses").waitFor();
    expect(await faults(sheet)).toEqual([]);
    await button(sheet, "Edit sheet").click();
    await button(sheet, "Done").waitFor();
    for (const tab of TABS) {
      await button(sheet, tab).click();
      expect(await faults(sheet)).toEqual([]);
    }
    await closeWindow(sheet);
    for (const uuid of [await makeActor(seats, crowded(name, "creature")), ...(await itemsOf(hero))]) {
      const other = await openSheet(marshal, uuid);
      expect(await faults(other)).toEqual([]);
      await closeWindow(other);
    }
  });

  test.each([
    ["hero", 3, ["Possessed", "Skeleton"]],
    ["hero", 2, []],
    ["hero", 1, []],
    ["creature", 3, ["Possessed", "Skeleton"]],
    ["creature", 2, []],
    ["creature", 1, []],
  ])("of a %s's secrets, a player with access %i reads %j", async (type, access, allowed) => {
    const { marshal, player } = seats;
    const system = {
      harrowed: { risen: true, manitou: { spirit: { level: 7, sides: 10 } } },
      ...{ conditions: [{ kind: "possessed", until: 1e9 }], curse: 4, immune: ["Wendigo"] },
      ...{ faced: [{ creature: "Tallyman" }], notes: '<p>Tall.</p><section class="secret">Skeleton</section>' },
      ...(type === "creature" && { terror: 4321, breed: "Nosferatu" }),
    };
    const uuid = await makeActor(
      seats,
      { type, system, items: [{ name: "Idol", type: "gear", system: { curse: 5 } }] },
      access,
    );
    const secrets = ["Possessed", "Skeleton", "7d10", "system.curse", "Wendigo", "Tallyman", "4321", "Nosferatu"];
    const read = async (page: Page): Promise<string[]> => {
      const sheet = await openSheet(page, uuid);
      let drawn = await sheet.innerHTML();
      if (type === "hero" && access > 1) {
        await button(sheet, "Print").click();
        drawn += await page.locator(".fg-print iframe").getAttribute("srcdoc");
      }
      drawn += await (await openSheet(page, `${uuid}.Item.${await stored(page, uuid, "items.0._id")}`)).innerHTML();
      return secrets.filter((secret) => drawn.replaceAll(uuid.slice(6), "").includes(secret));
    };
    expect(await read(player)).toEqual(allowed);
    if (access === 3)
      expect(await read(marshal)).toEqual(
        expect.arrayContaining(["7d10", "system.curse", type === "hero" ? "Wendigo" : "4321"]),
      );
  });
});
