import { describe, expect, test } from "vitest";
import * as ui from "../support/table-ui.ts";
import { seen, useTable } from "./table-fixture.ts";

const last = (page) => ui.messages(page).last();
const lastText = (page) => last(page).locator(".message-content").innerText();
const gapBelow = (page) =>
  page.locator(".chat-scroll").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);

describe.each([13, 14])("chat on generation %i", (generation) => {
  const seats = useTable(generation);

  test("typed markup stays text, in a 300 pixel column", async () => {
    const { gm, player } = seats;
    await ui.say(player, "<img src=x onerror=alert(1)> & co");
    await expect.poll(() => lastText(gm)).toBe("<img src=x onerror=alert(1)> & co");
    expect((await gm.locator("#chat").boundingBox()).width).toBe(300);
  });

  test("/r rolls for all to see, and the dice unfold", async () => {
    const { gm, player } = seats;
    await player.evaluate(() => preview.queueFaces([3, 5]));
    await ui.say(player, " /R 2d6 + 1 # to <b>hit</b>");
    await gm.locator(".dice-total", { hasText: /^9$/ }).click();
    await expect.poll(() => last(gm).locator(".flavor-text").innerText()).toBe("to <b>hit</b>");
    await last(gm).locator(".dice-roll.expanded").waitFor();
  });

  test("a blind roll shows its total to the GM alone", async () => {
    const { gm, player } = seats;
    await player.evaluate(() => preview.queueFaces([17]));
    await ui.say(player, "/blindroll 1d20");
    await expect.poll(() => lastText(gm)).toContain("17");
    await player.locator(".chat-message.blind").waitFor();
    expect(await lastText(player)).not.toContain("17");
  });

  test("the mode picker sets the generation's own setting, and /roll obeys it", async () => {
    const { gm, player } = seats;
    const [label, key, value] =
      generation === 13 ? ["Roll mode", "rollMode", "selfroll"] : ["Message mode", "messageMode", "self"];
    await gm.getByLabel(label).selectOption({ label: "Only me" });
    expect(await gm.evaluate((name) => game.settings.get("core", name), key)).toBe(value);
    await gm.evaluate(() => preview.queueFaces([83]));
    await ui.say(gm, "/roll 1d100");
    await expect.poll(() => lastText(gm)).toContain("83");
    await expect.poll(() => player.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(83);
    expect(await player.locator("#chat").innerText()).not.toContain("83");
    await gm.getByLabel(label).selectOption({ label: "Public" });
  });

  test("a whisper reaches only its recipient until it is revealed", async () => {
    const { gm, player } = seats;
    await ui.say(gm, "/w Player2 Psst");
    await expect.poll(() => lastText(gm)).toBe("Psst");
    await ui.say(gm, "/w [Player1] Howdy");
    await expect.poll(() => lastText(player)).toBe("Howdy");
    expect(await player.getByText("Psst").count()).toBe(0);
    await ui.chooseFromMenu(gm.getByText("Psst"), "Reveal to everyone");
    await expect.poll(() => ui.messages(player).nth(-2).innerText()).toContain("Psst");
  });

  test.each([
    ["/w Nobody hi", 'Nobody at this table is called "Nobody".'],
    ["/roll 2d", '"2d" cannot be rolled.'],
    ["/<i>dance", "/<i>dance is not a chat command."],
  ])("%s is refused and stays in the box", async (typed, refusal) => {
    const { player } = seats;
    await ui.say(player, typed);
    await player.getByText(refusal).click();
    await expect.poll(() => player.getByRole("textbox", { name: "Chat message" }).inputValue()).toBe(typed);
  });

  test("the chatMessage hook can take a command", async () => {
    await ui.say(seats.player, "/yeehaw");
    await expect.poll(() => seen(seats.player)).toEqual(["yeehaw"]);
    expect(await seats.player.getByText("is not a chat command").count()).toBe(0);
  });

  test("an update redraws the message in place, and a delete removes it", async () => {
    const { gm, player } = seats;
    const id = await ui.messages(gm).first().getAttribute("data-message-id");
    await gm.evaluate(
      (messageId) =>
        game.messages
          .get(messageId)
          .update({ content: "Amended" })
          .then(() => {}),
      id,
    );
    await expect.poll(() => ui.messages(player).first().innerText()).toContain("Amended");
    await ui.button(ui.message(gm, id), "Delete message").click();
    await ui.message(player, id).waitFor({ state: "detached" });
  });

  test("a long log loads its end, follows new messages, and loads older ones on scrolling up", async () => {
    const { gm, table } = seats;
    await gm.evaluate(async () => {
      await ChatMessage.createDocuments(Array.from({ length: 120 }, (_, line) => ({ content: `Line ${line}` })));
    });
    const late = await table.join("Player3");
    await expect.poll(() => ui.messages(late).count()).toBe(50);
    await ui.say(gm, "Newest");
    await expect.poll(() => lastText(late)).toBe("Newest");
    await expect.poll(() => gapBelow(late)).toBeLessThan(2);

    await late.getByRole("log").hover();
    await late.mouse.wheel(0, -100_000);
    await late.getByText("Line 20", { exact: true }).waitFor();
    await ui.say(gm, "Unseen");
    await expect.poll(() => lastText(late)).toBe("Unseen");
    expect(await gapBelow(late)).toBeGreaterThan(500);
    await ui.button(late, "Latest messages").click();
    await expect.poll(() => gapBelow(late)).toBeLessThan(2);
  });
});
