import type { Reply } from "../../../table/command.ts";
import { SYSTEM_ID } from "../system.ts";

/** One browser tab. Of a user's tabs, the one that was opened last does that user's writing. */
export interface Tab {
  opened: number;
  id: string;
}

interface Packets {
  /** `expires` is on the server's clock. After it, the sender is told that the command has failed. */
  command: { to: string; command: unknown; expires?: number };
  askTurn: { to: string; id: string };
  giveTurn: { id: string };
  endTurn: { id: string };
  reply: { id: string; reply: Reply };
  /** The 3D dice of a card have been thrown, or have come to rest, in the sender's browser. */
  rolling: { card: string };
  landed: { card: string };
  lead: { tab: Tab };
  rollCall: object;
  leave: object;
}

const EVENT = `system.${SYSTEM_ID}`;

/** Reaches every other tab of every user, and never this one. */
export function emit<K extends keyof Packets>(kind: K, packet: Packets[K]): void {
  game.socket.emit(EVENT, { ...packet, kind });
}

/** `sender` is supplied by Foundry's server, so unlike anything in the packet it cannot be forged. */
export function listen<K extends keyof Packets>(kind: K, handle: (packet: Packets[K], sender: string) => void): void {
  game.socket.on(EVENT, (packet: (Packets[K] & { kind?: string }) | null, sender: string) => {
    if (packet?.kind === kind) handle(packet, sender);
  });
}
