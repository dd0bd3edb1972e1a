import { describe, expect, test } from "vitest";
import {
  cardsOf,
  change,
  enter,
  field,
  makeActor,
  openSheet,
  pool,
  rollButton,
  seatTable,
  setWound,
  stored,
} from "../support/sheets.ts";
import { button, closeWindow, hotbarSlot } from "../support/table-ui.ts";

const SCOUT = { traits: { cognition: { level: 3, sides: 8 } }, aptitudes: { search: { level: 4 } } };

describe("playing from a sheet", () => {
  const seats = seatTable(13);
  const setOption = (name: string, value: string) =>
    seats.marshal.evaluate(([key, to]) => game.settings.set("fear-and-grit", key, to), [name, value]);

  test("a double click rolls once, shift-click asks first, and a roll drags to the hotbar", async () => {
    const { player } = seats;
    const sheet = await openSheet(player, await makeActor(seats, { system: SCOUT }));
    await player.evaluate(() => {
      for (const app of foundry.applications.instances.values())
        if (app.actor) app.setPosition({ top: 0, height: 600 });
    });
    await rollButton(sheet, "search").dblclick();
    await expect.poll(() => cardsOf(player, "roll")).toBe(1);
    const dice = await player.evaluate(() =>
      game.messages.contents.at(-1).rolls.flatMap((roll) => roll.dice.map((die) => die.faces)),
    );
    expect(dice).toEqual([8, 8, 8, 8]);

    await rollButton(sheet, "vigor").click({ modifiers: ["Shift"] });
    await closeWindow(player.locator(".fg-roll-dialog"));
    await expect.poll(() => cardsOf(player, "roll")).toBe(1);

    await rollButton(sheet, "search").dragTo(hotbarSlot(player, 2));
    await expect.poll(() => player.evaluate(() => game.macros.get(game.user.hotbar[2])?.name)).toMatch(/Search/);
  });

  test("pools and the Concentration die follow the table's options", async () => {
    const sheet = await openSheet(seats.player, await makeActor(seats, { system: SCOUT }));
    expect([await pool(sheet, "search"), await pool(sheet, "guts")]).toEqual(["4d8", "1d6−4"]);
    expect(await field(sheet, "system.concentration").count()).toBe(0);
    await setOption("aptitudePool", "traitPlusAptitude");
    await setOption("untrainedGuts", "concentration");
    await enter(field(sheet, "system.concentration"), "d4");
    await expect.poll(() => pool(sheet, "guts")).toBe("1d4");
    await expect.poll(() => pool(sheet, "search")).toBe("7d8");
    await setOption("aptitudePool", "aptitude");
    await setOption("untrainedGuts", "unskilled");
  });

  test("the Marshal hands over and takes back chips, and the player is offered only legal uses", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, { system: { ...SCOUT, wounds: { leftArm: 2 } } });
    const [mine, theirs] = [await openSheet(player, hero), await openSheet(marshal, hero)];
    const uses = () => mine.locator(".fg-stack__uses button", { hasNotText: "Pass to" }).allInnerTexts();
    for (const color of ["white", "red", "blue", "Legend"]) await button(theirs, `Hand over a ${color} chip`).click();
    await button(theirs, "Take back a Legend chip").click();
    await expect.poll(() => stored(player, hero, "system.chips")).toEqual({ white: 1, red: 1, blue: 1, legend: 0 });
    expect(await mine.getByRole("button", { name: /Hand over|Take back|Deal damage/ }).count()).toBe(0);

    await button(mine, "Blue chip: 1").click();
    await expect.poll(uses).toEqual(["Cash for 3 Bounty"]);
    await button(mine, "Cash for 3 Bounty").click();
    await expect.poll(() => field(mine, "system.bounty").inputValue()).toBe("3");

    await enter(field(mine, "system.wind.value"), "-3");
    await mine.locator('[data-condition="winded"]').waitFor();
    await button(mine, "Red chip: 1").click();
    await button(mine, "Regain up to 10 Wind").click();
    await expect.poll(() => field(mine, "system.wind.value").inputValue()).toBe("7");

    await setOption("chipsMend", "old");
    await button(mine, "White chip: 1").click();
    await expect.poll(uses).toEqual(["Regain up to 5 Wind", "Mend a wound: Left Arm", "Cash for 1 Bounty"]);
    await button(mine, "Mend a wound: Left Arm").click();
    await expect.poll(() => stored(marshal, hero, "system.wounds.leftArm")).toBe(1);
    await expect.poll(() => stored(marshal, hero, "system.chips")).toEqual({ white: 0, red: 0, blue: 0, legend: 0 });
    await setOption("chipsMend", "fresh");
  });

  test("the Marshal aims damage at the figure, and the owner corrects the wound", async () => {
    const { player, marshal } = seats;
    const hero = await makeActor(seats, { system: SCOUT });
    const [mine, theirs] = [await openSheet(player, hero), await openSheet(marshal, hero)];
    await theirs.locator('[data-location="leftLeg"]').click();
    await enter(marshal.locator('.fg-damage-dialog [name="amount"]'), "13");
    await expect.poll(() => mine.locator('.fg-body [data-track="leftLeg"]').textContent()).toBe("2");
    await expect.poll(() => mine.getByText("−2 to rolls").count()).toBe(1);
    await expect.poll(() => pool(mine, "search")).toBe("4d8−2");

    await setWound(mine, "leftLeg", 1);
    await expect.poll(() => pool(theirs, "search")).toBe("4d8−1");
  });

  test("conditions say what ends them, and the Marshal can lift one, or a death", async () => {
    const { player, marshal } = seats;
    const now = await marshal.evaluate(() => game.time.worldTime);
    const conditions = [
      { kind: "willies", tn: 7 },
      { kind: "shakes", until: now + 3 * 86_400 },
    ];
    const hero = await makeActor(seats, { system: { ...SCOUT, conditions } });
    const [mine, theirs] = [await openSheet(player, hero), await openSheet(marshal, hero)];
    const status = () => mine.locator(".fg-status").textContent();
    await expect.poll(status).toMatch(/The Willies −2\s+until a guts check against 7.*for 3 days more/s);
    await marshal.evaluate(() => game.time.advance(86_400));
    await expect.poll(status).toContain("for 2 days more");

    await button(theirs, "Remove The Shakes").click();
    await expect.poll(status).not.toContain("Shakes");
    await button(mine, "Recover").click();
    await expect.poll(() => cardsOf(player, "guts")).toBe(1);

    await change(marshal, hero, { "system.slain": true });
    await expect.poll(status).toContain("Dead");
    expect(await mine.locator(".fg-status button").count()).toBe(0);
    await button(theirs, "Not dead after all").click();
    await expect.poll(status).not.toContain("Dead");
  });

  test("a hero tells the tale where there is fear to lift", async () => {
    const { player, marshal } = seats;
    await marshal.evaluate(() => game.system.api.setFearLevel(2));
    const sheet = await openSheet(player, await makeActor(seats, { system: SCOUT }));
    await expect.poll(() => pool(sheet, "guts")).toBe("1d6−6");
    await button(sheet, "Traits").click();
    await button(sheet, "Tell the tale").click();
    await expect.poll(() => cardsOf(player, "tale")).toBe(1);
  });

  test("a creature lists only its own Aptitudes and calls guts in one click", async () => {
    const { marshal } = seats;
    const creature = await makeActor(seats, { name: "Haint", type: "creature", system: SCOUT }, 0);
    const sheet = await openSheet(marshal, creature);
    await expect.poll(() => sheet.locator(".fg-aptitude__name").allTextContents()).toEqual(["Search"]);
    await enter(field(sheet, "system.terror"), "9");
    await field(sheet, "system.sight").selectOption("Grotesque");
    await button(sheet, "Edit sheet").click();
    await enter(field(sheet, "system.wind.base"), "30");
    await expect.poll(() => field(sheet, "system.wind.value").inputValue()).toBe("30");
    await expect.poll(() => stored(marshal, creature, "system")).toMatchObject({ terror: 9, sight: "grotesque" });

    await button(sheet, "Call for Guts").click({ modifiers: ["Shift"] });
    await closeWindow(marshal.locator(".fg-guts-dialog"));
    expect(await cardsOf(marshal, "call")).toBe(0);
    await button(sheet, "Call for Guts").click();
    await expect.poll(() => cardsOf(marshal, "call")).toBe(1);
  });
});
