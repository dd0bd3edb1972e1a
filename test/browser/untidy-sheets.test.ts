import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { newestCard } from "./support/cards.ts";
import {
  change,
  copyHero,
  enter,
  field,
  makeActor,
  openSheet,
  seatTable,
  stored,
  takeWarning,
} from "./support/sheets.ts";
import { button, closeWindow, dragToSquare, openCompendium, openSettings, windowTitled } from "./support/table-ui.ts";
import { switchTo } from "./support/texarkana.ts";

const ADD = 2;
const OVERRIDE = 5;

/** Holds back each of this tab's socket messages while `play` runs. */
async function lagging(page: Page, play: () => Promise<unknown>, delay = 300): Promise<void> {
  await page.evaluate((ms) => {
    const { send } = WebSocket.prototype;
    globalThis.promptSend = send;
    WebSocket.prototype.send = function (data) {
      setTimeout(() => send.call(this, data), ms);
    };
  }, delay);
  try {
    await play();
  } finally {
    await page.evaluate(() => void Object.assign(WebSocket.prototype, { send: globalThis.promptSend }));
  }
}

function entryOf(page: Page, pack: string, name: string): Promise<string> {
  return page.evaluate(
    async ([id, wanted]) =>
      (await game.packs.get(`fear-and-grit.${id}`).getDocuments()).find((one) => one.name === wanted).uuid,
    [pack, name],
  );
}

/** Drops with no pause between, as a real mouse cannot on a busy machine. */
function drop(target: Locator, type: string, uuid: string, times = 1): Promise<void> {
  return target.evaluate(
    (element, [data, count]) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      for (let done = 0; done < count; done++) {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify(data));
        const at = { clientX: x + width / 2, clientY: y + height / 2 };
        element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer, ...at }));
      }
    },
    [{ type, uuid }, times] as const,
  );
}

const itemsOf = (page: Page, uuid: string): Promise<string[]> =>
  page.evaluate((of) => fromUuidSync(of).items.map(({ name }) => name), uuid);

const described = (page: Page, uuid: string) => page.evaluate((of) => game.system.api.describe(fromUuidSync(of)), uuid);

const add = (page: Page, uuid: string, items: object[]): Promise<number> =>
  page.evaluate(
    async ([of, data]) => (await fromUuidSync(of).createEmbeddedDocuments("Item", data)).length,
    [uuid, items],
  );

/** The names of the scene's tokens that begin so, and how many actors they belong to. */
const gang = (page: Page, name: string) => () =>
  page.evaluate((start) => {
    const members = canvas.scene.tokens.filter((token) => token.name.startsWith(start));
    return { names: members.map((token) => token.name), actors: new Set(members.map(({ actorId }) => actorId)).size };
  }, name);

const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name} (${at + 1})`);

describe("an untidy table", () => {
  const seats = seatTable(14);

  test("a preset survives the Settings form that was open when it was chosen", async () => {
    const { marshal } = seats;
    const rules = () =>
      marshal.evaluate(() => ["wounds", "bust"].map((key) => game.settings.get("fear-and-grit", key)));
    const [, classicBust] = await rules();
    const form = await openSettings(marshal);
    await field(form, "fear-and-grit.bust").selectOption({ index: 1 });
    await button(form, "Choose a preset").click();
    await marshal.locator('[data-preset="lethal"]').click();
    await marshal.locator("#fg-presets").waitFor({ state: "detached" });
    // Any other change, such as a macro's, must survive it too.
    await marshal.evaluate(() => game.settings.set("fear-and-grit", "autoApplyHits", true));
    await button(form, "Save").click();
    await form.waitFor({ state: "detached" });
    expect(await rules()).toEqual(["deadly", classicBust]);
    expect(await marshal.evaluate(() => game.settings.get("fear-and-grit", "autoApplyHits"))).toBe(true);
    await marshal.evaluate(() => game.system.api.usePreset("classic"));
  });

  test("Brawny is held once, however it comes", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, {});
    const sheet = await openSheet(player, uuid);
    const brawny = await entryOf(player, "edges", "Brawny");
    await lagging(player, async () => {
      await drop(sheet.locator(".fg-masthead"), "Item", brawny, 2);
      expect(await takeWarning(player)).toContain("Hattie already has Brawny");
      await expect.poll(() => itemsOf(player, uuid)).toEqual(["Brawny"]);
    });
    await drop(sheet.locator(".fg-masthead"), "Item", brawny);
    expect(await takeWarning(player)).toContain("Hattie already has Brawny");
    expect((await described(player, uuid)).size).toBe(7);

    const phobia = { name: "Phobia", type: "hindrance", flags: { "fear-and-grit": { mark: "phobia" } } };
    const hex = { name: "Hex", type: "hex" };
    expect([await add(player, uuid, [hex, hex]), await add(player, uuid, [phobia, phobia])]).toEqual([1, 2]);

    const keen = [{ name: "Keen", type: "edge" }];
    const both = () => Promise.all([add(player, uuid, keen), add(marshal, uuid, keen)]);
    await lagging(marshal, () => lagging(player, both));
    await expect.poll(() => itemsOf(marshal, uuid)).toEqual(["Brawny", "Hex", "Phobia", "Phobia", "Keen"]);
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

  test("Outlaw dragged from the compendium four times is one numbered gang", async () => {
    const { marshal } = seats;
    const pack = await openCompendium(marshal, "Folk and Animals");
    const outlaw = await entryOf(marshal, "folk", "Outlaw");
    await lagging(marshal, async () => {
      await dragToSquare(button(pack, "Outlaw"), { column: 10, row: 1 });
      await drop(marshal.locator("#board"), "Actor", outlaw, 3);
      await expect
        .poll(gang(marshal, "Outlaw"), { timeout: 15_000 })
        .toEqual({ names: numbered("Outlaw", 4), actors: 1 });
    });

    const copy = await marshal.evaluate(() => game.actors.getName("Outlaw").uuid);
    await change(marshal, copy, { "system.grit": 3 });
    await drop(marshal.locator("#board"), "Actor", outlaw);
    await expect.poll(gang(marshal, "Outlaw")).toEqual({ names: numbered("Outlaw", 5), actors: 1 });
  });

  test.each([
    ["left alone", {}, 1],
    ["renamed", { name: "Black Bart" }, 2],
    ["altered", { "system.grit": 3 }, 2],
  ])("an earlier copy, %s, is used again only if it still is the entry", async (_, changes, count) => {
    const { marshal } = seats;
    const entry = await entryOf(marshal, "creatures", "Ghoul");
    const ghouls = gang(marshal, "Ghoul");
    const clear = () =>
      marshal.evaluate(async () => {
        for (const token of canvas.scene.tokens.filter(({ name }) => name.startsWith("Ghoul"))) await token.delete();
      });
    await drop(marshal.locator("#board"), "Actor", entry);
    await expect.poll(ghouls).toMatchObject({ actors: 1 });
    await clear();
    await change(marshal, await marshal.evaluate(() => game.actors.getName("Ghoul").uuid), changes);
    await drop(marshal.locator("#board"), "Actor", entry);
    await expect.poll(ghouls).toMatchObject({ actors: 1 });
    await clear();
    const copies = await marshal.evaluate(async (source) => {
      const ids = game.actors.filter(({ _stats }) => _stats.compendiumSource === source).map(({ id }) => id);
      return (await Actor.deleteDocuments(ids)).length;
    }, entry);
    expect(copies).toBe(count);
  });

  test("a ready-made hero dragged again is the same person, however changed", async () => {
    const { marshal } = seats;
    const { uuid, name } = await marshal.evaluate(async () => {
      const all = await game.packs.get("fear-and-grit.heroes").getDocuments();
      const entry = all.find((hero) => !game.actors.getName(hero.name));
      return { uuid: entry.uuid, name: entry.name };
    });
    const tokensOf = () =>
      marshal.evaluate(
        (of) => game.actors.filter((actor) => actor.name === of).map((actor) => actor.getActiveTokens().length),
        name,
      );
    await drop(marshal.locator("#board"), "Actor", uuid);
    await expect.poll(tokensOf).toEqual([1]);
    await marshal.evaluate(async (of) => {
      await game.actors.getName(of).update({ "system.bounty": 4 });
      await game.actors.getName(of).getActiveTokens()[0].document.delete();
    }, name);
    await drop(marshal.locator("#board"), "Actor", uuid, 2);
    await expect.poll(tokensOf).toEqual([2]);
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

  test("a power's row and the printed sheet say what it does, and Print is in view", async () => {
    const { marshal, player } = seats;
    const { uuid } = await copyHero(seats, "Huckster", { harrowed: { risen: true }, wounds: { guts: 3 } });
    // Ticks and wounds make the side of the sheet taller than the window.
    const modifiers = { a: { target: "all", value: -2, always: false, when: "While it is present" } };
    await add(
      marshal,
      uuid,
      ["Snakes", "Heights"].map((name) => ({ name, type: "hindrance", system: { modifiers } })),
    );
    const hex = { trait: "spirit", hand: "pair", effect: "damage", results: { pair: "2d6", flush: "5d8" } };
    await add(marshal, uuid, [
      {
        name: "Zap",
        type: "hex",
        system: { ...hex, description: '<p>It stings.</p><section class="secret">Doom</section>' },
      },
      { name: "Claws", type: "harrowedPower", system: { description: "<p>They rend.</p>" } },
    ]);
    const sheet = await openSheet(player, uuid);
    const does = /Pair: 2d6 damage\W+Flush: 5d8\s+It stings\.(?!\s*Doom)/;
    await button(sheet, "Hexes").click();
    expect(await sheet.locator(".fg-item", { hasText: "Zap" }).textContent()).toMatch(does);
    expect(await sheet.locator(".fg-item", { hasText: "Claws" }).textContent()).toContain("They rend.");
    for (const name of ["Spend Bounty", "Print"]) {
      const inView = await button(sheet, name).evaluate((control) => {
        const { x, bottom, width } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, bottom - 2));
      });
      expect(inView, name).toBe(true);
    }
    await button(sheet, "Print").click();
    expect(await player.frameLocator(".fg-print iframe").locator("p", { hasText: "Zap" }).textContent()).toMatch(does);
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

  test("closing notes that were only opened keeps what another has written since", async () => {
    const { marshal, player } = seats;
    const uuid = await makeActor(seats, { system: { notes: "<p>Old</p>" } });
    const sheet = await openSheet(player, uuid);
    await button(sheet, "Notes").click();
    await sheet.locator("prose-mirror button.toggle").click();
    await change(marshal, uuid, { "system.notes": "<p>New</p>" });
    await expect.poll(() => stored(player, uuid, "system.notes")).toBe("<p>New</p>");
    await closeWindow(sheet);
    expect(await stored(player, uuid, "system.notes")).toBe("<p>New</p>");
  });

  test("importing the adventure again keeps the campaign, and puts the cast back", async () => {
    const { before, after, foe, fighter } = await seats.marshal.evaluate(async () => {
      const [adventure] = await game.packs.get("fear-and-grit.adventures").getDocuments();
      const { created } = await adventure.import();
      const town = game.scenes.getName("Brass Check");
      const hero = created.Actor.find(({ type }) => type === "hero");
      await hero.update({ ownership: { [game.users.getName("Player2").id]: 3 }, "system.wounds.head": 2 });
      await hero.createEmbeddedDocuments("Item", [{ name: "Keepsake", type: "gear" }]);
      await game.system.api.giveChip(hero, "blue");
      const own = town.tokens.find(({ actorId }) => actorId === hero.id);
      await own.update({ x: own.x + 100 });
      await town.createEmbeddedDocuments("Token", [
        { name: "Newcomer", actorId: game.users.getName("Player1").character.id, actorLink: true },
      ]);
      await town.createEmbeddedDocuments("Region", [
        { name: "Graveyard", behaviors: [{ type: "fear", system: { level: 5 } }] },
      ]);
      // Its place is founded when it is first shown.
      await town.view();
      while (town.flags["fear-and-grit"].place) await new Promise((resolve) => setTimeout(resolve, 50));
      const [gone, busy] = town.tokens.filter(({ actorLink }) => !actorLink);
      await gone.delete();
      await busy.actor.update({ "system.wounds.head": 3 });
      await Combat.create({ combatants: [{ tokenId: busy.id, sceneId: town.id }] });
      const campaign = () => ({
        hero: hero.toObject(),
        tokens: town.tokens.filter(({ actor }) => actor.type === "hero").map(({ name, x }) => [name, x]),
        regions: town.regions.map(({ name, behaviors }) => [name, behaviors.size]),
        flags: town.toObject().flags,
      });
      const before = campaign();
      await adventure.import();
      return {
        before,
        after: campaign(),
        foe: town.tokens.has(gone.id),
        fighter: town.tokens.get(busy.id).actor.system.wounds.head,
      };
    });
    expect(before.hero.system.chips.blue).toBe(1);
    expect({ after, foe, fighter }).toEqual({ after: before, foe: true, fighter: 3 });
  });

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
    expect(await add(player, ben, [trait, trait])).toBe(1);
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
    await expect.poll(async () => (await itemsOf(marshal, ben)).length).toBe(2);

    const bandit = await makeActor(seats, { name: "Bandit", type: "texarkanaNpc" }, 0);
    await lagging(marshal, async () => {
      await drop(marshal.locator("#board"), "Actor", bandit, 3);
      await expect
        .poll(gang(marshal, "Bandit"), { timeout: 15_000 })
        .toEqual({ names: numbered("Bandit", 3), actors: 1 });
    });

    await switchTo("deadlands", marshal, player);
    await expect.poll(character).toBe(hero);
    await switchTo("texarkana", marshal, player);
    await expect.poll(character).toBe("Ben");
  });
});
