import { expect, test } from "vitest";
import { expectPresentable } from "../support/apps.ts";
import { cardButton, newestCard, queueFaces, unfold } from "../support/cards.ts";
import {
  addItems,
  change,
  copyHero,
  described,
  enter,
  makeActor,
  openPage,
  openSheet,
  rollButton,
  seatTable,
  stored,
} from "../support/sheets.ts";
import { button, closeWindow, windowTitled } from "../support/table-ui.ts";

const seats = seatTable(13);

const ability = (name: string, happenings: object[], more = {}) => ({
  name,
  type: "ability",
  system: { happenings, ...more },
});

/** Puts tokens along one row, so many squares from the left, and gives the uuids of their actors. */
function place(squares: Record<string, number>): Promise<string[]> {
  return seats.marshal.evaluate(async (wanted) => {
    const { scene, dimensions } = canvas;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    const tokens = Object.entries(wanted).map(async ([uuid, column]) => {
      const at = { x: dimensions.sceneRect.x + column * dimensions.size, y: dimensions.sceneRect.y };
      return (await fromUuidSync(uuid).getTokenDocument(at)).toObject();
    });
    return (await scene.createEmbeddedDocuments("Token", await Promise.all(tokens))).map(({ actor }) => actor.uuid);
  }, squares);
}

test("a plain player builds a timed boon, casts it, sees it on a roll, and sees it end", async () => {
  const { marshal, player } = seats;
  const { uuid, name } = await copyHero(seats, "Blessed");
  const sheet = await openSheet(player, uuid);
  await button(sheet, "Miracles").click();
  await button(sheet, "Add a miracle").click();
  const editor = windowTitled(player, "Miracle:");
  await enter(editor.getByLabel("Name"), "Steady Heart");
  await enter(editor.locator('[name="system.tn"]'), "5");
  await button(editor, "Boon").click();
  await editor.getByLabel("What it changes").selectOption("guts");
  await editor.getByLabel("Lasts").selectOption({ label: "Some minutes" });
  await enter(editor.getByLabel("How many"), "a few");
  await editor.getByRole("alert").getByText("“a few” is not a number or dice").waitFor();
  expect(await editor.getByLabel("How many").inputValue()).toBe("a few");
  await expectPresentable(editor);
  await enter(editor.getByLabel("How many"), "2");
  const sentence = "The user gets +2 to Guts for 2 minutes.";
  await editor.getByRole("status").getByText(sentence).waitFor();
  await closeWindow(editor);

  const row = openPage(sheet).locator(".fg-item", { hasText: "Steady Heart" });
  await row.getByText(sentence).waitFor();
  await queueFaces(player, [7, 2, 3, 4]);
  await row.locator('[data-does="cast"]').click();
  await newestCard(player, "miracle").getByText(sentence).waitFor();
  await sheet.locator(".fg-condition", { hasText: "Steady Heart (Guts +2)" }).waitFor();

  await button(sheet, "Traits").click();
  await rollButton(sheet, "guts").click();
  await expect.poll(() => newestCard(player, "roll").innerText()).toMatch(/Steady Heart\s*\+2|\+2\s*Steady Heart/);

  await marshal.evaluate(() => game.time.advance(120));
  await newestCard(player, "deed").getByText(`${name}: Steady Heart (Guts +2) has ended.`).waitFor();
  await expect.poll(() => sheet.locator(".fg-condition").count()).toBe(0);
});

test("an area that is maintained catches tokens by distance, and Drop ends it on them all", async () => {
  const { marshal, player } = seats;
  const mire = {
    whom: "near",
    yards: "4",
    only: "foes",
    lasts: "upkeep",
    consequences: [{ effect: "modifier", what: "pace", amount: "-2" }],
  };
  const hero = await makeActor(seats, { items: [ability("Mire", [mire])] });
  const rat = await makeActor(seats, { name: "Rat", type: "creature" }, 0);
  const bat = await makeActor(seats, { name: "Bat", type: "creature" }, 0);
  await marshal.evaluate(() => canvas.scene.update({ grid: { distance: 2, units: "yd" } }));
  const [, near, far] = await place({ [hero]: 1, [rat]: 3, [bat]: 4 });
  const paces = async () => [(await described(marshal, near)).pace, (await described(marshal, far)).pace];
  const sheet = await openSheet(player, hero);
  await button(sheet, "Edges & Hindrances").click();
  await button(sheet, "Use Mire").click();
  await cardButton(newestCard(marshal, "ability"), "release").click();
  await expect.poll(paces).toEqual([4, 6]);

  const kept = sheet.locator(".fg-condition", { hasText: "Maintaining Mire" });
  await marshal.evaluate(() => game.time.advance(10));
  await expect.poll(async () => (await described(player, hero)).wind.value).toBe(10);
  await button(kept, "Drop").click();
  await expect.poll(paces).toEqual([6, 6]);
  await cardButton(await unfold(newestCard(marshal, "deed", "Mire has ended")), "undo").click();
  await kept.waitFor();
});

test("a creature's grab is on its sheet, is broken from the victim's, and its Coup goes to a Harrowed", async () => {
  const { marshal, player } = seats;
  const hero = await makeActor(seats, { name: "Lazarus", system: { harrowed: { risen: true } } });
  const items = [
    { name: "Coils", type: "weapon", system: { aptitude: "fightin:brawlin", damage: "", hands: 0 } },
    ability("Squeeze", [{ when: "hit", lasts: "escape", consequences: [{ effect: "hold" }] }]),
    ability("Gills", [], { coup: true, modifiers: { a: { target: "pace", value: 3 } } }),
  ];
  const eel = await makeActor(
    seats,
    { name: "Eel", type: "creature", items, system: { aptitudes: { fightin: { level: 1 } } } },
    0,
  );
  expect(await described(marshal, eel)).toMatchObject({ abilities: ["Squeeze", "Gills"], pace: 6 });
  const abilities = (await openSheet(marshal, eel)).locator('.fg-items[data-type="ability"]');
  await abilities.getByText("On a hit, the victim is held until they break free with opposed Strength.").waitFor();
  await expectPresentable(abilities);

  await queueFaces(marshal, [5, 10]);
  await marshal.evaluate(
    ([by, at]) => game.system.api.attack(fromUuidSync(by), "Coils", { target: fromUuidSync(at) }),
    [eel, hero],
  );
  await button(newestCard(marshal, "attack"), "Go ahead").click();
  await button(newestCard(player, "resist"), "Take it").click();
  const sheet = await openSheet(player, hero);
  const held = sheet.locator(".fg-condition", { hasText: "Held: Squeeze" });
  await held.waitFor();
  await queueFaces(player, [5, 2, 3, 2]);
  await button(held, "Break free").click();
  await newestCard(player, "breakFree").getByText("Lazarus breaks free.").waitFor();
  await held.waitFor({ state: "detached" });
  await cardButton(await unfold(newestCard(marshal, "breakFree")), "undo").click();
  await held.waitFor();

  await change(marshal, eel, { "system.wounds.head": 5 });
  await held.waitFor({ state: "detached" });
  const coup = newestCard(player, "coup");
  await button(coup, "Claim it for Lazarus").waitFor();
  expect(await coup.innerText()).not.toContain("Gills");
  await button(coup, "Claim it for Lazarus").dblclick();
  await expect.poll(async () => (await described(player, hero)).pace).toBe(9);
  expect(await stored(player, hero, "items")).toMatchObject([{ type: "coup", system: { source: "Eel" } }]);
});

test("a knack is paid for from its row, and a slow power takes two Action Cards", async () => {
  const { marshal, player } = seats;
  const boon = { whom: "self", lasts: "encounter", consequences: [{ effect: "modifier", what: "size", amount: "1" }] };
  const hero = await makeActor(seats, { name: "Moss", items: [ability("Swell", [boon], { speed: "2" })] });
  await addItems(player, hero, [
    {
      name: "Quick Luck",
      type: "knack",
      system: { happenings: [{ when: "red", whom: "self", consequences: [{ effect: "giveCard", amount: 2 }] }] },
    },
  ]);
  await place({ [hero]: 1 });
  await marshal.evaluate(async (of) => {
    CONFIG.Dice.randomUniform = () => 0.4;
    await game.system.api.giveChip(fromUuidSync(of), "red");
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.startCombat();
  }, hero);
  const cards = () => player.evaluate((of) => game.system.api.actionCards(fromUuidSync(of)).cards.length, hero);
  const dealt = await cards();
  const sheet = await openSheet(player, hero);
  await button(sheet, "Edges & Hindrances").click();
  await button(sheet, "Use Quick Luck for a red chip").click();
  await expect.poll(cards).toBe(dealt + 2);

  await button(sheet, "Use Swell").click();
  await cardButton(newestCard(player, "deed", "readies Swell"), "endAction").click();
  await expect.poll(cards).toBe(dealt + 1);
  await button(sheet, "Use Swell").click();
  await expect.poll(async () => (await described(player, hero)).size).toBe(7);
  await marshal.evaluate(() => game.combat.delete());
  await expect.poll(async () => (await described(player, hero)).size).toBe(6);
});

test("an actor's mundaneHarm becomes an ability, and a token that was set apart stays so", async () => {
  const { marshal } = seats;
  const haint = await makeActor(seats, { name: "Haint", type: "creature", system: { mundaneHarm: "none" } }, 0);
  await expect.poll(() => stored(marshal, haint, "system.mundaneHarm")).toBe("full");
  const [apart] = await place({ [haint]: 1 });
  await change(marshal, apart, { "system.mundaneHarm": "unfelt" });
  const abilities = async () => [
    (await described(marshal, haint)).abilities,
    (await described(marshal, apart)).abilities,
  ];
  await expect.poll(abilities).toEqual([["Proof Against Mundane Harm"], ["Feels No Mundane Harm"]]);
  const wounds = (of: string, more = {}) =>
    marshal.evaluate(
      async ([uuid, options]) =>
        game.system.api.outcome(
          await game.system.api.damage(fromUuidSync(uuid), { amount: 6, location: "leftArm", ...options }),
        ).wounds,
      [of, more],
    );
  expect([await wounds(apart), await wounds(haint), await wounds(haint, { tags: ["holy"] })]).toEqual([1, 0, 1]);
});
