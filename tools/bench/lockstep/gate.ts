/** How a click ended: with the text that it gave, or with the message of its error. */
export type Ending = { value: string } | { error: string };

/** Stands between a tab and its socket. Packets are Socket.IO's, as text. */
export interface Gate {
  /** From now on, nothing passes unless it is let through. */
  close(): void;
  /** Sends what the tab has emitted, and gives it once the server has dealt with it. */
  send(): Promise<string[]>;
  /** Hands the tab all that the server has sent it, and gives it once the tab is idle. */
  deliver(): Promise<string[]>;
  /** Resolves when the tab has nothing left to do but wait for the socket or a timer. */
  idle(): Promise<void>;
  /** Notes how a click ends. */
  follow(name: string, click: Promise<string | undefined>): void;
  endings: Record<string, Ending | undefined>;
}

/** Runs in the tab before its own scripts, and leaves a `Gate` in the global `gate`. */
export function installGate(): void {
  const SETTLE = 999_999_999;
  const [outbox, inbox]: [string[], string[]] = [[], []];
  const fetches = new Set<Promise<unknown>>();
  let isClosed = false;
  let transmit = (_packet: string): void => undefined;
  let receive = (_packet: string): void => undefined;
  let onSettled = (): void => undefined;
  /** Heartbeats belong to the layer below, and always pass. */
  const isHeld = (packet: string): boolean => isClosed && packet.startsWith("4");

  globalThis.WebSocket = class extends WebSocket {
    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols);
      transmit = (packet) => super.send(packet);
      receive = (data) => this.onmessage?.(new MessageEvent("message", { data }));
      this.addEventListener("message", (event) => {
        if (!isHeld(event.data)) return;
        event.stopImmediatePropagation();
        if (event.data === `43${SETTLE}[]`) onSettled();
        else inbox.push(event.data);
      });
    }

    override send(packet: string): void {
      if (isHeld(packet)) outbox.push(packet);
      else super.send(packet);
    }
  };

  // Templates are fetched on first use, and a write may be waiting for one.
  const plainFetch = fetch;
  globalThis.fetch = (...request) => {
    const whole = plainFetch(...request).then(async (response) => {
      const text = await response.clone().text();
      return Object.assign(response, { text: async () => text });
    });
    fetches.add(whole);
    return whole.finally(() => fetches.delete(whole));
  };

  const settle = (): Promise<void> =>
    new Promise((resolve) => {
      onSettled = resolve;
      transmit(`42${SETTLE}["settle"]`);
    });

  /** A task of its own, which comes after every promise that can settle. The tab's timers stand still. */
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  const gate: Gate = {
    endings: {},
    close() {
      isClosed = true;
    },
    async idle() {
      await nextTask();
      while (fetches.size > 0) await Promise.allSettled(fetches).then(nextTask);
    },
    async send() {
      await gate.idle();
      const packets = outbox.splice(0);
      for (const packet of packets) transmit(packet);
      if (packets.length > 0) await settle();
      return packets;
    },
    async deliver() {
      await settle();
      const packets = inbox.splice(0);
      for (const packet of packets) {
        receive(packet);
        await nextTask();
      }
      await gate.idle();
      return packets;
    },
    follow(name, click) {
      gate.endings[name] = undefined;
      click.then(
        (value = "") => Object.assign(gate.endings, { [name]: { value } }),
        (error: unknown) => Object.assign(gate.endings, { [name]: { error: String(error) } }),
      );
    },
  };
  Object.assign(globalThis, { gate });
}
