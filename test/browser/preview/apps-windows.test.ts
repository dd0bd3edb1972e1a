import { describe, expect, it } from "vitest";
import { useAppsTable } from "./apps-table.ts";

const host = useAppsTable(13);
const read = (path) => host.page.evaluate((path) => foundry.utils.getProperty(actor, path), path);

async function drag(handle, dx, dy) {
  const { x, y, width, height } = await handle.boundingBox();
  const from = { x: x + width - 3, y: y + height - 3 };
  await host.page.mouse.move(from.x, from.y);
  await host.page.mouse.down();
  await host.page.mouse.move(from.x + dx, from.y + dy, { steps: 2 });
  await host.page.mouse.up();
}

describe("windows", () => {
  it("open centred, drag, resize and stay on screen", async () => {
    const sheet = await host.openSheet();
    expect(await sheet.boundingBox()).toEqual({ x: 473, y: 144, width: 420, height: 480 });
    await drag(sheet.locator(".window-title"), -100, 20);
    await drag(sheet.locator(".window-resize-handle"), 30, -40);
    expect(await sheet.boundingBox()).toEqual({ x: 373, y: 164, width: 450, height: 440 });
    await drag(sheet.locator(".window-title"), -600, 500);
    expect(await sheet.boundingBox()).toEqual({ x: 0, y: 768 - 440, width: 450, height: 440 });
  });

  it("minimise, restore, run a header control and close", async () => {
    const sheet = await host.openSheet();
    await sheet.locator(".window-title").dblclick();
    expect(await sheet.locator(".window-content").isVisible()).toBe(false);
    await sheet.locator(".window-title").dblclick();
    expect(await sheet.boundingBox()).toMatchObject({ width: 420, height: 480 });
    await sheet.getByLabel("Toggle Controls").click();
    await sheet.getByText("Birthday").click();
    await expect.poll(() => sheet.getByLabel("Age", { exact: true }).inputValue()).toBe("31");
    await sheet.getByLabel("Close Window").click();
    await expect.poll(() => host.page.evaluate(() => Object.keys(actor.apps))).toEqual([]);
    expect(await sheet.count()).toBe(0);
  });

  it("come to the front when pressed", async () => {
    const sheet = await host.openSheet();
    await host.page.evaluate(() => openPart("plain").then(() => undefined));
    const topmost = () =>
      host.page.evaluate(() => document.elementFromPoint(683, 384).closest(".application").className);
    expect(await topmost()).toContain("probe");
    await sheet.locator(".window-title").click();
    expect(await topmost()).toContain("person");
  });
});

describe("sheets", () => {
  it("save typed values with their types, and keep the focus", async () => {
    const sheet = await host.openSheet();
    await sheet.getByLabel("Age", { exact: true }).fill("41");
    await sheet.getByLabel("Awake").click();
    await expect.poll(() => read("_source.system")).toMatchObject({ age: 41, rank: 2, awake: true, hand: "right" });
    await sheet.locator("[name=name]").fill("<b>Bo</b>");
    await host.page.keyboard.press("Enter");
    await expect.poll(() => sheet.locator(".window-title").textContent()).toBe("Person: <b>Bo</b>");
    await expect.poll(() => sheet.locator(":focus").getAttribute("name")).toBe("name");
  });

  it("name the field of an invalid value and change nothing", async () => {
    const sheet = await host.openSheet();
    await sheet.locator("[name=name]").fill("");
    await host.page.keyboard.press("Tab");
    await host.expectProblems("name");
    await expect.poll(() => host.page.locator(".notification.error").textContent()).toContain("name");
    expect(await read("name")).toBe("Ada");
  });

  it("edit rich text, and keep the tab across the render", async () => {
    const sheet = await host.openSheet();
    expect(await sheet.locator("prose-mirror").isVisible()).toBe(false);
    await sheet.getByText("Notes").click();
    await sheet.getByLabel("Edit").click();
    await host.page.keyboard.type("Owes [[/r 1d6]] dollars");
    await sheet.getByLabel("Save").click();
    await expect.poll(() => read("system.notes")).toBe("<p>Owes [[/r 1d6]] dollars</p>");
    await host.page.evaluate(() => preview.queueFaces([4]));
    await sheet.locator("a.inline-roll").click();
    await expect.poll(() => host.page.evaluate(() => game.messages.contents.at(-1)?.rolls[0].total)).toBe(4);
  });

  it("save an open editor when they close", async () => {
    const sheet = await host.openSheet();
    await sheet.getByText("Notes").click();
    await sheet.getByLabel("Edit").click();
    await host.page.keyboard.type("Unsaved");
    await sheet.getByLabel("Close Window").click();
    await expect.poll(() => read("system.notes")).toBe("<p>Unsaved</p>");
  });

  it("change the portrait through the file picker", async () => {
    const sheet = await host.openSheet();
    await sheet.getByAltText("Portrait").click();
    await host.page.getByLabel("Path or URL").fill(" icons/svg/skull.svg ");
    await host.page.keyboard.press("Enter");
    await expect.poll(() => read("img")).toBe("icons/svg/skull.svg");
  });

  it("take a dropped item and sort their own", async () => {
    const sheet = await host.openSheet({ items: [{ name: "Rope", type: "thing" }] });
    await host.page.evaluate(async () => {
      const dataTransfer = new DataTransfer();
      const item = await Item.create({ name: "Lamp", type: "thing", sort: 5 });
      dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
      actor.sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    const rows = sheet.locator("li.draggable");
    await expect.poll(() => rows.allTextContents()).toEqual(["Rope", "Lamp"]);
    await rows.last().dragTo(rows.first());
    await expect.poll(() => rows.allTextContents()).toEqual(["Lamp", "Rope"]);
  });

  it("are read-only for an observer and closed to a stranger", async () => {
    const player = await host.table.join("Player1");
    for (const level of [0, 2]) {
      await host.openSheet({ ownership: { default: level } });
      const id = await read("id");
      await player.waitForFunction((id) => game.actors.has(id), id);
      await player.evaluate(
        (id) =>
          game.actors
            .get(id)
            .sheet.render(true)
            .then(() => undefined),
        id,
      );
      await expect.poll(() => player.locator(".person").count()).toBe(level ? 1 : 0);
    }
    await expect.poll(() => player.locator(".notification.warning").textContent()).toContain("permission");
    expect(await player.locator(".person .window-content :is(input, select, button):enabled").count()).toBe(0);
    await player.close();
  });
});

describe("text", () => {
  it("reads a form as Foundry does", async () => {
    const data = await host.page.evaluate(() => {
      const form = document.createElement("form");
      form.innerHTML = `<input name="empty" type="number"><input name="off" value="1" disabled>
        <input name="twice" value="a"><input name="twice" value="b"><input name="cast" value="7" data-dtype="Number">
        <input name="pick" type="radio" value="x"><input name="pick" type="radio" value="y" checked>`;
      return new foundry.applications.ux.FormDataExtended(form).object;
    });
    expect(data).toEqual({ empty: null, twice: ["a", "b"], cast: 7, pick: "y" });
  });

  it("escapes formatted values in a notification, but reads a plain message as HTML", async () => {
    await host.page.evaluate(() => {
      ui.notifications.info("APPS.Hello", { format: { name: "<b>Bo</b>" } });
      ui.notifications.info('<b onclick="go()">Bo</b>');
    });
    const shown = await host.page.locator(".notification p").evaluateAll((all) => all.map((p) => p.innerHTML));
    expect(shown).toEqual(["Hello, &lt;b&gt;Bo&lt;/b&gt;", "<b>Bo</b>"]);
  });

  it("reads data-tooltip as HTML and data-tooltip-text as text", async () => {
    for (const [key, text] of [
      ["tooltip", "Bo"],
      ["tooltipText", "<b>Bo</b>"],
    ]) {
      await host.page.mouse.move(0, 0);
      await host.page.evaluate(async (key) => {
        (await openPart("plain")).parts.body.dataset[key] = "<b>Bo</b>";
      }, key);
      await host.page.locator(".probe [data-action=go]").last().hover();
      await expect.poll(() => host.page.locator("#tooltip").textContent()).toBe(text);
    }
  });

  it("enriches links and custom patterns, and drops secrets", async () => {
    const sheet = await host.openSheet();
    await host.page.evaluate(async () => {
      const other = await Actor.create({ name: "Cy", type: "person" });
      CONFIG.TextEditor.enrichers.push({
        id: "shout",
        pattern: /!(\w+)/g,
        enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word.toUpperCase() }),
        onRender: (element) => element.classList.add("live"),
      });
      const notes = `<p>!hey @UUID[${other.uuid}] !you</p><section class="secret">Hidden</section>`;
      await actor.update({ "system.notes": notes });
    });
    await sheet.getByText("Notes").click();
    await expect.poll(() => sheet.locator(".editor-content").textContent()).toBe("HEY Cy YOU");
    await expect.poll(() => sheet.locator("enriched-content.live").count()).toBe(2);
    await sheet.locator("a.content-link").click();
    await expect.poll(() => sheet.locator(".window-title").allTextContents()).toEqual(["Person: Ada", "Person: Cy"]);
  });
});
