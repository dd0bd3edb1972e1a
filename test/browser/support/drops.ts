import type { Locator, Page } from "playwright-core";

/** Holds back each of this tab's socket messages while `play` runs. */
export async function lagging(page: Page, play: () => Promise<unknown>, delay = 300): Promise<void> {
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

export function entryOf(page: Page, pack: string, name: string): Promise<string> {
  return page.evaluate(
    async ([id, wanted]) =>
      (await game.packs.get(`fear-and-grit.${id}`).getDocuments()).find((one) => one.name === wanted).uuid,
    [pack, name],
  );
}

/** Drops with no pause between, as a real mouse cannot on a busy machine. */
export function drop(target: Locator, type: string, uuid: string, times = 1): Promise<void> {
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

/** The names of the scene's tokens that begin so, and how many actors they belong to. */
export const gang = (page: Page, name: string) => () =>
  page.evaluate((start) => {
    const members = canvas.scene.tokens.filter((token) => token.name.startsWith(start));
    return { names: members.map((token) => token.name), actors: new Set(members.map(({ actorId }) => actorId)).size };
  }, name);

export const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name} (${at + 1})`);
