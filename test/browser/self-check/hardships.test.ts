import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { expectPresentable, notice, recordNotices } from "../support/apps.ts";
import { everything, seatIn, selfCheck } from "../support/self-check.ts";
import { openTable, type Table } from "../support/table.ts";
import { button, closeWindow, openSettings } from "../support/table-ui.ts";

let table: Table;
let marshal: Page;
let player: Page;

beforeAll(async () => {
  table = await openTable({ system: inject("system"), generation: 14 });
  ({ marshal, player } = await seatIn(table, "deadlands-2"));
});
afterEach(() => expect(table.problems.splice(0)).toEqual([]));
afterAll(() => table.close());

async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForFunction(() => globalThis.game?.ready);
}

/** Starts a run, and holds it once its fight has been dealt, until the page's `goOn` is called. */
async function holdInMidFight(): Promise<void> {
  await marshal.evaluate(
    () =>
      new Promise((held) => {
        const { prototype } = CONFIG.ChatMessage.documentClass;
        const { renderHTML } = prototype;
        const released = new Promise((resolve) => Object.assign(window, { goOn: resolve }));
        prototype.renderHTML = async function (...given) {
          if (this.type === "round" && this.id.startsWith("fgScratch")) await released;
          return renderHTML.apply(this, given);
        };
        Hooks.on("updateCombat", ({ id, round }) => id.startsWith("fgScratch") && round === 1 && held());
        window.running = game.system.api.selfCheck();
      }),
  );
}

test("the button in the settings runs it, and the report can be copied over plain HTTP", async () => {
  await marshal.evaluate(() => {
    game.modules.set("lantern", { id: "lantern", version: "1.2.3", active: true });
    game.modules.set("idle", { id: "idle", version: "9.9.9", active: false });
  });
  const noticesOf = await recordNotices(marshal);
  const settings = await openSettings(marshal);
  await settings.locator('[data-key="fear-and-grit.selfCheck"]').click();
  const window = marshal.locator("#fg-self-check");
  await window.getByText(/^Every check passed \(\d+\)/).waitFor();
  await expectPresentable(window);
  expect(await noticesOf("")).toBe(0);

  await button(window, "Copy the report").click();
  await notice(marshal, "on the clipboard").waitFor();
  const report = await window.getByLabel("Report").inputValue();
  await closeWindow(window);
  await closeWindow(settings);
  await marshal.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await marshal.keyboard.press("ControlOrMeta+V");
  expect(await marshal.evaluate(() => document.activeElement.value)).toBe(report);
  expect(report).toContain("Active modules (1)\n- lantern 1.2.3\n");
  expect(report).toContain(await marshal.evaluate(() => `System: ${game.system.version}`));
});

test("it refuses a player, another Marshal and a second run, and play goes on around it", async () => {
  const deputy = await table.join("Deputy");
  await holdInMidFight();
  await expect(selfCheck(player)).rejects.toThrow("Only the Marshal can do that.");
  await expect(selfCheck(deputy)).rejects.toThrow("must be run by Marshal");
  await expect(selfCheck(marshal)).rejects.toThrow("already running");

  await marshal.evaluate(() => game.system.api.giveChip(game.users.getName("Player1").character, "legend"));
  const played = await player.evaluate(async () => {
    const { api } = game.system;
    const held = api.describe(game.user.character).chips.legend;
    const card = await api.roll(game.user.character, "spirit");
    return { id: card.id, held, acted: await api.act(card, "reroll") };
  });
  expect(played.acted).toEqual({ ok: true });
  await marshal.evaluate(() => goOn());
  expect((await marshal.evaluate(() => running)).failed).toEqual([]);
  const after = await player.evaluate(
    (id) => ({ rolls: game.messages.get(id).rolls.length, held: game.user.character.system.chips.legend }),
    played.id,
  );
  expect(after).toEqual({ rolls: 2, held: played.held - 1 });
  await deputy.close();
});

test("what a reload cuts short is cleared away at start-up", async () => {
  await reload(marshal);
  const before = await everything(player);
  await holdInMidFight();
  expect((await everything(player)).Combat).toHaveLength(before.Combat.length + 1);
  await marshal.reload();
  await notice(marshal, "An interrupted self-check").waitFor();
  expect(await everything(player)).toEqual(before);
});

test("each assumption that the host breaks fails by name, and the world is still as it was", async () => {
  const before = await everything(player);
  await marshal.evaluate(() => {
    const wrap = (owner, name, around) => {
      const inner = owner[name];
      owner[name] = function (...given) {
        return around.call(this, (...passed) => inner.apply(this, passed), ...given);
      };
    };
    wrap(Actor.prototype, "update", async function (update, changes, options) {
      const updated = await update(changes, this.isToken ? {} : options);
      if (!updated && "name" in changes) throw new Error("Vetoed.");
      return updated;
    });
    wrap(Hooks, "call", (call, hook, ...given) =>
      hook === "preImportAdventure" ? call(hook, given[0], given[1], {}, {}) : call(hook, ...given),
    );
    wrap(User.prototype, "canUserModify", (may, user, action, data) => !("flags" in data) && may(user, action, data));
    wrap(CONFIG.ChatMessage.documentClass.prototype, "_preDelete", async () => undefined);
    const { Actor: actors } = CONFIG;
    Object.defineProperty(actors.documentClass.prototype, "visible", { get: () => true });
    game.packs.filter = () => game.packs.contents;
    game.settings.settings.get("fear-and-grit.texarkanaOneShot").config = true;
    delete ui.combat.options.actions.activateCombatant;
    Hooks.on("renderChatMessageHTML", ({ type }) => {
      const log = ui.chat.element.querySelector(".chat-log");
      if (type === "base") log.prepend(log.children[1]);
    });
    wrap(Actor.prototype, "prepareEmbeddedDocuments", function (prepare) {
      const byId = [...this.items.entries()].sort(([a], [b]) => a.localeCompare(b));
      this.items.clear();
      for (const [id, item] of byId) this.items.set(id, item);
      prepare();
    });
    Hooks.once("createScene", () => Hooks.callAll("error", "A module", new Error("Out of lamp oil")));
    const creatureSheet = Object.values(actors.sheetClasses.creature).at(-1).cls;
    wrap(creatureSheet.prototype, "render", () => {
      throw new Error(`${game.users.getName("Player1").character.name} is not at ${location.href}`);
    });
  });

  const { failed, passed, report } = await selfCheck(marshal);
  expect(Object.fromEntries(failed.map(({ name, cause }) => [name, cause]))).toEqual({
    "A vetoed update resolves and is noticed": expect.stringContaining("rejected"),
    "An unlinked token's update keeps its options": expect.stringContaining("not given our option"),
    "An import writes the amended lists": expect.stringContaining("taken off its list"),
    "A player may set their own character and flags": expect.stringContaining("own flags"),
    "An unfinished card cannot be deleted": expect.stringContaining("deleted it"),
    "The other game's actors are left out": expect.stringContaining("not visible"),
    "Messages are listed in the log's order": expect.stringContaining("order differs"),
    "New items are listed in the order of their making": expect.stringContaining("another order"),
    "No error is thrown in the background": expect.stringContaining("Out of lamp oil"),
    "The other game's compendia are left out": expect.stringContaining("texarkana"),
    "The other game's settings are left out": expect.stringContaining("texarkanaOneShot"),
    "The tracker has the actions that our rows use": expect.stringContaining("activateCombatant"),
    "The creature sheet opens": expect.stringMatching(/^Error: … is not at …/),
  });
  expect(passed).toContain("No scratch document is left");
  expect(report).toContain(`Failed (${failed.length})\n- ${failed[0].name}\n  ${failed[0].cause}\n`);
  expect(await everything(player)).toEqual(before);
  await reload(marshal);
});

test("it passes with no scene, an empty pot, other rules, blind rolls and dice that only show ones", async () => {
  await marshal.evaluate(async () => {
    await game.system.api.usePreset("lethal");
    await game.settings.set("fear-and-grit", "autoApplyHits", true);
    await game.settings.set("core", "messageMode", "blind");
    const bank = structuredClone(game.settings.get("fear-and-grit", "bank"));
    Object.assign(bank.record.supply, { white: 0, red: 0, blue: 0 });
    await game.settings.set("fear-and-grit", "bank", bank);
    await Scene.deleteDocuments(game.scenes.map(({ id }) => id));
  });
  await reload(marshal);
  const before = await everything(player);
  expect((await selfCheck(marshal)).failed).toEqual([]);

  await marshal.evaluate(() => {
    preview.queueFaces(Array(200).fill(1));
    // Whoever enters dice by hand would be asked for these.
    const { evaluate } = Roll.prototype;
    Roll.prototype.evaluate = function (options) {
      if (options?.allowInteractive !== false) throw new Error("The dice were asked for by hand.");
      return evaluate.call(this, options);
    };
  });
  const { failed, report } = await selfCheck(marshal);
  expect(failed).toEqual([]);
  expect(report).toContain("The shot missed");
  expect(await everything(player)).toEqual(before);
});
