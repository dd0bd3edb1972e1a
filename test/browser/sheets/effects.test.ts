import { describe, expect, test } from "vitest";
import { drop, entryOf, lagging } from "../support/drops.ts";
import {
  addItems,
  change,
  copyHero,
  described,
  itemNames,
  makeActor,
  openPage,
  openSheet,
  seatTable,
  stored,
  takeWarning,
} from "../support/sheets.ts";
import { button } from "../support/table-ui.ts";

const ADD = 2;
const OVERRIDE = 5;

describe("what items and effects do to a character", () => {
  const seats = seatTable(14);

  test("Brawny is held once, however it comes", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, {});
    const sheet = await openSheet(player, uuid);
    const brawny = await entryOf(player, "edges", "Brawny");
    await lagging(player, async () => {
      await drop(sheet.locator(".fg-masthead"), "Item", brawny, 2);
      expect(await takeWarning(player)).toContain("Hattie already has Brawny");
      await expect.poll(() => itemNames(player, uuid)).toEqual(["Brawny"]);
    });
    await drop(sheet.locator(".fg-masthead"), "Item", brawny);
    expect(await takeWarning(player)).toContain("Hattie already has Brawny");
    expect((await described(player, uuid)).size).toBe(7);

    const phobia = { name: "Phobia", type: "hindrance", flags: { "fear-and-grit": { mark: "phobia" } } };
    const hex = { name: "Hex", type: "hex" };
    expect([await addItems(player, uuid, [hex, hex]), await addItems(player, uuid, [phobia, phobia])]).toEqual([1, 2]);

    const keen = [{ name: "Keen", type: "edge" }];
    const both = () => Promise.all([addItems(player, uuid, keen), addItems(marshal, uuid, keen)]);
    await lagging(marshal, () => lagging(player, both));
    await expect.poll(() => itemNames(marshal, uuid)).toEqual(["Brawny", "Hex", "Phobia", "Phobia", "Keen"]);
  });

  test.each([
    ["armor", { worn: false }, { worn: true }],
    ["gear", { quantity: 0 }, { quantity: 1 }],
    ["gizmo", { stage: "designed" }, { stage: "built" }],
    ["harrowedPower", {}, null],
    ["coup", {}, null],
  ])("the effects of %s with %j wait until it is in use", async (type, system, use) => {
    const { marshal } = seats;
    const changes = ["system.size.bonus", "flags.fear-and-grit.modifier.pace"].map((key) => ({
      key,
      mode: ADD,
      value: "2",
    }));
    const uuid = await makeActor(seats, {
      items: [{ name: "It", type, system, effects: [{ name: "Boon", changes }] }],
    });
    expect(await described(marshal, uuid)).toMatchObject({ size: 6, pace: 6 });
    const listed = await (await openSheet(marshal, uuid)).locator(".fg-effects").textContent();
    expect([listed?.includes("Boon"), listed?.includes("Not in force")]).toEqual([use !== null, use !== null]);
    if (use) await change(marshal, `${uuid}.Item.${await stored(marshal, uuid, "items.0._id")}`, { system: use });
    else await change(marshal, uuid, { "system.harrowed.risen": true });
    expect(await described(marshal, uuid)).toMatchObject({ size: 8, pace: 8 });
  });

  test("an effect leaves whole dice, and does not touch what play counts", async () => {
    const { marshal } = seats;
    const values = {
      ...{ "traits.vigor.level": 0, "traits.quickness.level": 1.5, "aptitudes.guts.level": 2.5 },
      ...{ "chips.blue": 3, bounty: 9, "wounds.head": 5, "wind.value": 1 },
    };
    const changes = Object.entries(values).map(([key, value]) => ({
      key: `system.${key}`,
      mode: OVERRIDE,
      value: String(value),
    }));
    const system = { aptitudes: { guts: { level: 1 } }, wind: { value: 10 } };
    const uuid = await makeActor(seats, { system, effects: [{ name: "Hex", changes }] });
    expect(await described(marshal, uuid)).toMatchObject({
      ...{ traits: { vigor: "1d6", quickness: "1d6" }, aptitudes: { guts: 2 } },
      ...{ chips: { blue: 0 }, bounty: 0, wounds: { head: 0 }, wind: { value: 10 } },
    });
  });

  test("a power's row and the printed sheet say what it does, and Print is in view", async () => {
    const { marshal, player } = seats;
    const { uuid } = await copyHero(seats, "Huckster", { harrowed: { risen: true }, wounds: { guts: 3 } });
    // Ticks and wounds make the side of the sheet taller than the window.
    const modifiers = { a: { target: "all", value: -2, always: false, when: "While it is present" } };
    await addItems(
      marshal,
      uuid,
      ["Snakes", "Heights"].map((name) => ({ name, type: "hindrance", system: { modifiers } })),
    );
    const hex = { trait: "spirit", hand: "pair", effect: "damage", results: { pair: "2d6", flush: "5d8" } };
    await addItems(marshal, uuid, [
      {
        name: "Zap",
        type: "hex",
        system: { ...hex, description: '<p>It stings.</p><section class="secret">Doom</section>' },
      },
      { name: "Claws", type: "harrowedPower", system: { description: "<p>They rend.</p>" } },
    ]);
    const sheet = await openSheet(player, uuid);
    const does = /The target takes 2d6 damage \(Flush: 5d8\)\.\s+It stings\.(?!\s*Doom)/;
    await button(sheet, "Hexes").click();
    await expect.poll(() => openPage(sheet).locator(".fg-item", { hasText: "Zap" }).textContent()).toMatch(does);
    await expect.poll(() => sheet.locator(".fg-item", { hasText: "Claws" }).textContent()).toContain("They rend.");
    for (const name of ["Spend Bounty", "Print"]) {
      const inView = await button(sheet, name).evaluate((control) => {
        const { x, bottom, width } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, bottom - 2));
      });
      expect(inView, name).toBe(true);
    }
    await button(sheet, "Print").click();
    await expect
      .poll(() => player.frameLocator(".fg-print iframe").locator("p", { hasText: "Zap" }).textContent())
      .toMatch(does);
  });
});
