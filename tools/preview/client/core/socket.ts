import { io, type Socket } from "socket.io-client";
import type { Manifest } from "../../common/manifest.ts";
import { isPlainObject } from "../../common/utils/index.ts";
import { report, unimplemented } from "./strict.ts";

type Listener = (...args: unknown[]) => void;

/** The tab's one connection to the server. It opens when boot knows the user. */
export const connection: Socket = io({ autoConnect: false, transports: ["websocket"] });

/** Resolves once this tab has heard all that the server had sent before now, since a socket keeps its order. */
export function catchUp(): Promise<void> {
  return connection.emitWithAck("catchUp");
}

/** The class of the first thing in `value` that would not arrive as it was sent. */
function lostInTransit(value: unknown): string | undefined {
  if (typeof value === "function") return "Function";
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value) && !isPlainObject(value)) return value.constructor.name;
  return Object.values(value).map(lostInTransit).find(Boolean);
}

/**
 * `game.socket`. An emit reaches every other tab, never this one, with the sender's id added by the server.
 * Evidence: socketlib src/socketlib.js; vttforge pull 222.
 */
export class GameSocket {
  readonly #manifest: Manifest;

  constructor(manifest: Manifest) {
    this.#manifest = manifest;
  }

  get id(): string | undefined {
    return connection.id;
  }

  get connected(): boolean {
    return connection.connected;
  }

  #channel(event: string): string {
    if (event !== `system.${this.#manifest.id}`) unimplemented(`The socket event "${event}"`);
    if (!this.#manifest.socket) report(`Nothing is relayed on "${event}" unless the manifest has "socket": true.`);
    return event;
  }

  on(event: string, listener: Listener): this {
    connection.on(this.#channel(event), listener);
    return this;
  }

  off(event: string, listener?: Listener): this {
    connection.off(this.#channel(event), listener);
    return this;
  }

  emit(event: string, data: unknown, ...rest: unknown[]): this {
    if (rest.length > 0) unimplemented("game.socket.emit with more than one payload");
    const lost = lostInTransit(data);
    if (lost) report(`An instance of ${lost} was sent over the socket; it arrives as plain JSON.`);
    connection.emit(this.#channel(event), data);
    return this;
  }
}
