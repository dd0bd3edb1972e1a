import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { chorss, rhombusWeasel } from "../../import/exports.ts";
import { fixture, TRAITS_ONLY } from "../../import/reading.ts";
import { expectPresentable, HOSTILE } from "../support/apps.ts";
import { queueFaces } from "../support/cards.ts";
import { seatTable } from "../support/sheets.ts";
import { button, openTab } from "../support/table-ui.ts";

const BIOGRAPHY = `<p onclick="window.ran = true" style="background: url(/fetched.png)">Born in <b>Ohio</b>.</p>
  <script>window.ran = true</script><img src="/fetched.png" onerror="window.ran = true"><a href="javascript:ran = true">Kin</a>`;

function named(page: Page, name: string) {
  return page.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    return actor && { ...actor.toObject(), figures: game.system.api.describe(actor) };
  }, name);
}

function file(name: string, content: string | object) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return { name, mimeType: "application/json", buffer: Buffer.from(text) };
}

describe("importing", () => {
  const seats = seatTable(13);

  test("the Marshal pastes stat blocks and picks files, sees them, and creates the good ones", async () => {
    const { marshal } = seats;
    const fetched: string[] = [];
    marshal.on("request", (request) => request.url().includes("fetched") && fetched.push(request.url()));
    await button(await openTab(marshal, "Actors"), "Import Actors").click();
    const importer = marshal.locator("#fg-import");
    const bad = fixture("compact").replace("Gulch", "Ditch").replace("Sm:", "S:");
    await importer
      .getByLabel("Paste one")
      .fill(`${fixture("compact").replace("Size: 7", "Size: 12")}It hums to itself at night.\n\n${bad}`);
    await importer.getByText("Ditch Lurker: Line 18, at “S:1d6”: Strength is given twice").waitFor();
    await importer.getByText("Claws STR+1d6").waitFor();
    await importer
      .getByLabel("Choose or drop files")
      .setInputFiles([
        file("cut.json", '{"name": "Cut'),
        file("ada.json", chorss({ biography: BIOGRAPHY, chips: { white: 2, blue: 12 }, motto: HOSTILE })),
        file("cy.json", rhombusWeasel()),
      ]);
    await importer.getByText("3 ready, 0 created, 2 refused").waitFor();
    await importer.getByLabel("Kind of actor").last().selectOption("extra");
    await importer.getByLabel("Name", { exact: true }).last().fill("Old Cy");
    await expectPresentable(importer);
    expect(await named(marshal, "Gulch Lurker")).toBeUndefined();

    await button(importer, "Create 3 actors").click();
    await importer.getByText("0 ready, 3 created, 2 refused").waitFor();
    await importer.getByText("The pot had only 10 of the 12 blue chips.").waitFor();
    await expect.poll(() => named(marshal, "Old Cy")).toMatchObject({ type: "extra" });
    await expect
      .poll(() => named(marshal, "Gulch Lurker"))
      .toMatchObject({
        figures: { size: 12, terror: 9, wind: { value: 12, max: 12 }, traits: { strength: "2d12+2" } },
        prototypeToken: { actorLink: false, disposition: -1, width: 2, height: 2, bar1: { attribute: "wind" } },
        system: { notes: expect.stringContaining("It hums to itself") },
      });
    const ada = await named(marshal, "Ada Quill");
    expect(ada.figures.chips).toMatchObject({ white: 2, blue: 10 });
    expect(await marshal.evaluate(() => game.system.api.chips().pot)).toMatchObject({ white: 48, blue: 0 });
    expect(ada.system.notes).toMatch(/<p>Born in <b>Ohio<\/b>.<\/p>.*&lt;img.*only 10 of the 12/s);
    expect(ada.system.notes).not.toMatch(/<script|<img|onclick|style=|javascript:/);
    await button(importer, "Open sheet").nth(1).click();
    await marshal.locator(".fg-sheet").waitFor();
    expect([await marshal.evaluate("window.ran"), fetched]).toEqual([undefined, []]);
  });

  test("correcting a refused profile keeps the edits to the others, and creates none of them twice", async () => {
    const { marshal } = seats;
    await button(await openTab(marshal, "Actors"), "Import Actors").click();
    const importer = marshal.locator("#fg-import");
    const paste = (die: string) =>
      importer
        .getByLabel("Paste one")
        .fill(fixture("compact").replace("Gulch", "Creek") + fixture("huckster").replace("D:3d10", `D:3${die}`));
    // Dragging the box taller, or a spelling checker, changes its markup. What is typed there must survive that.
    await importer.getByLabel("Paste one").evaluate((box) => box.style.setProperty("height", "9rem"));
    await paste("d7");
    await importer.getByLabel("Name", { exact: true }).fill("Creek Thing");
    await expect.poll(() => importer.getByLabel("Paste one").inputValue()).toContain("D:3d7");
    await paste("d9");
    await importer.getByText("at “D:3d9”").waitFor();
    await button(importer, "Create 1 actor").click();
    await importer.getByText("0 ready, 1 created, 1 refused").waitFor();
    await paste("d10");
    await importer.getByText("1 ready, 1 created, 0 refused").waitFor();
    await button(importer, "Create 1 actor").click();
    await importer.getByText("0 ready, 2 created, 0 refused").waitFor();
    expect(await named(marshal, "Creek Lurker")).toBeUndefined();
    await expect.poll(() => named(marshal, "Creek Thing")).toMatchObject({ type: "creature" });
    await expect
      .poll(async () => (await named(marshal, "Silas Crane"))?.items)
      .toEqual(
        expect.arrayContaining([
          expect.objectContaining({ type: "edge", system: expect.objectContaining({ background: "huckster" }) }),
          expect.objectContaining({ type: "hex", name: "Soul blast" }),
        ]),
      );
  });

  test("the Marshal changes an item's kind and drops another, beside the source", async () => {
    const { marshal } = seats;
    await button(await openTab(marshal, "Actors"), "Import Actors").click();
    const importer = marshal.locator("#fg-import");
    const lists = "Edges & Hindrances: Keen 3, Gout 2\nGear: Twin Colt Navys, or a kettle\nHe owes the bank.";
    await importer.getByLabel("Paste one").fill(`Cal Ridge - Farrier\n${TRAITS_ONLY}${lists}`);
    await importer.getByText("“Gout” was taken to be an Edge").waitFor();
    await importer.getByLabel("What Gout is").selectOption("hindrance");
    await importer.locator(".fg-import__span--hindrance", { hasText: "Gout 2" }).waitFor();
    await button(importer, "Drop Kettle").click();
    await button(importer, "Bring back Kettle").waitFor();
    await expectPresentable(importer);
    await button(importer, "Create 1 actor").click();
    await importer.getByText("0 ready, 1 created").waitFor();
    const { items, system } = await named(marshal, "Cal Ridge");
    expect(items.map(({ type, name }) => `${type} ${name}`)).toEqual([
      "edge Keen",
      "hindrance Gout",
      "weapon Colt Navy",
      "weapon Colt Navy",
    ]);
    expect(system.notes).toMatch(/Guess: “Farrier”.*He owes the bank.*“or a kettle” was dropped/s);
  });

  test("powers pasted alone go to the Items tab, where a later profile finds them", async () => {
    const { marshal } = seats;
    await button(await openTab(marshal, "Actors"), "Import Actors").click();
    const importer = marshal.locator("#fg-import");
    await importer.getByLabel("Paste one").fill(fixture("powers"));
    await button(importer, "Create 4 powers").click();
    await importer.getByText("0 ready, 1 created").waitFor();
    const outcome = await marshal.evaluate(
      async ([profile, power]) => {
        const { api } = game.system;
        const { actor, unread } = await api.importActor(profile);
        const { items } = await api.importPowers(power);
        const refusal = await api.importActor(power).catch((error) => error.message);
        return { hex: actor.items.getName("Ember Toss").toObject().system, unread, name: items[0].name, refusal };
      },
      [`${TRAITS_ONLY}Hexes: Ember toss`, "Hush\nTN: 5\nSpeed: 1\nRange: Touch"],
    );
    expect(outcome).toMatchObject({
      hex: { hand: "pair", happenings: [{ consequences: [{ effect: "wind" }, { effect: "damage" }] }] },
      unread: [],
      name: "Hush",
      refusal: expect.stringContaining("importPowers"),
    });
  });

  test("imported attacks roll the dice that the profile printed", async () => {
    const { marshal } = seats;
    const attack = async (block: string, weapon: string, faces: number[]) => {
      await queueFaces(marshal, faces);
      return marshal.evaluate(
        async ([text, name]) => {
          const { actor } = await game.system.api.importActor(text);
          const card = await game.system.api.attack(actor, name, { target: null });
          // An extra's dice are veiled, so they are in the card's state and not among its rolls.
          const { pool, dice } = card.system.steps.at(-1).state.check;
          return dice.flat().map((face) => `d${pool.sides}:${face}`);
        },
        [block, weapon],
      );
    };
    expect(await attack(fixture("compact"), "Claws", [7, 2, 3])).toEqual(["d8:7", "d8:2", "d8:3"]);
    expect(await attack(fixture("long"), "Winchester '73", [6, 5, 4])).toEqual(["d8:6", "d8:5", "d8:4"]);
    const spitter = `${TRAITS_ONLY}Fightin': brawlin' 3d8, shootin': bile 2d6\nTerror: 5\nDamage: Bile (2d8, Range 5)`;
    expect(await attack(spitter, "Bile", [5, 4])).toEqual(["d6:5", "d6:4"]);
  });

  test("a creature's special abilities arrive as items that work", async () => {
    const { abilities, unread } = await seats.marshal.evaluate(async (text) => {
      const report = await game.system.api.importActor(text);
      return { abilities: game.system.api.describe(report.actor).abilities, unread: report.unread };
    }, fixture("abilities"));
    expect(unread).toEqual([]);
    expect(abilities.toSorted()).toEqual([
      "Coup",
      "Grab",
      "Immunity",
      "Infection",
      "Regeneration",
      "Undead",
      "Weakness (Salt)",
    ]);
  });

  test("a macro imports one actor, and is told why when it cannot", async () => {
    const { marshal, player } = seats;
    const attempt = (page: Page, text: string) =>
      page.evaluate(
        (given) =>
          game.system.api.importActor(given).then(
            ({ actor, unread }) => ({
              ...game.system.api.describe(actor),
              items: actor.items.map((i) => i.name),
              unread,
            }),
            (error) => error.message,
          ),
        text,
      );
    expect(await attempt(marshal, fixture("long"))).toMatchObject({
      aptitudes: { "shootin:rifle": 3, horseRidin: 4 },
      wind: { max: 16 },
      items: ["Brave", "Stubborn", expect.stringMatching(/^Winchester/), "Bedroll"],
    });
    expect((await attempt(marshal, fixture("huckster"))).unread).toContain(
      "Description: Thin, pale, and never without gloves.",
    );
    expect(await attempt(marshal, "Attributes: Agility d8, Smarts d6")).toMatch(/Savage Worlds/);
    expect(await attempt(marshal, fixture("long").repeat(2))).toMatch(/holds 2 actors/);
    expect(await attempt(player, fixture("long"))).toMatch(/create/i);
    expect(await button(await openTab(player, "Actors"), "Import Actors").count()).toBe(0);
  });
});
