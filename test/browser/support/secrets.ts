import type { Page } from "playwright-core";

/** Nothing that a player's browser draws may hold any of these. The pictures are files that the system ships. */
export const SECRETS = ["Boone", "Tallyman", "items/hex.svg", "items/coup.svg", "items/favor.svg", "Revenant"];

/** Keeps everything that is ever put on the page, but for Foundry's own lists and the tokens that it does not draw. */
export function record(page: Page): Promise<void> {
  return page.evaluate(() => {
    window.drawn = new Set();
    window.recorder?.disconnect();
    window.recorder = new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const element = node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement;
        if (element && !element.closest("#actors, #players, .token[hidden]")) drawn.add(element.outerHTML);
      }
    });
    recorder.observe(document.body, { childList: true, subtree: true });
  });
}

/** All that has been drawn, with each message as it is drawn now and as an exported log would have it. */
export function drawnFor(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const seen = game.messages.filter(({ visible }) => visible);
    const now = await Promise.all(seen.map(async (message) => (await message.renderHTML()).outerHTML));
    const exported = seen.filter((message) => message.isContentVisible).map(({ alias, content }) => alias + content);
    return [...drawn, ...now, ...exported].join("\n");
  });
}

export function leaksIn(text: string, secrets = SECRETS): string[] {
  return secrets.flatMap((secret) => {
    const at = text.indexOf(secret);
    return at < 0 ? [] : [text.slice(Math.max(0, at - 150), at + 50)];
  });
}

export function useMode(page: Page, mode: string): Promise<unknown> {
  return page.evaluate((chosen) => game.settings.set("core", "messageMode", chosen), mode);
}

/** Places a linked token of a new actor: "Sheriff Boone" as the Masked Rider, or "the Tallyman" hidden. */
export function teachDisguises(marshal: Page): Promise<void> {
  return marshal.evaluate(() => {
    const art = (name) => `systems/fear-and-grit/art/items/${name}.svg`;
    window.disguised = async (data, hidden) => {
      const [name, img] = hidden ? ["The Tallyman", art("coup")] : ["Sheriff Boone", art("hex")];
      const actor = await Actor.create({ ...data, name, img, prototypeToken: { name, texture: { src: img } } });
      const worn = hidden
        ? { texture: { src: art("favor") } }
        : { name: "Masked Rider", texture: { src: art("gear") } };
      const token = await actor.getTokenDocument({ ...worn, hidden, actorLink: true });
      return { actor, token: (await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]))[0] };
    };
  });
}
