import type { DocumentRequest, Reply } from "../../preview/common/protocol.ts";
import { isPlainObject } from "../../preview/common/utils/index.ts";

/** What one tab sent or was sent on one hop. */
export interface Traffic {
  user: string;
  packets: string[];
}

/** One round trip: what the tabs sent to the server, and what it sent to them. */
export interface Hop {
  up: Traffic[];
  down: Traffic[];
}

export function bytesOf(traffic: readonly Traffic[]): number {
  return traffic.flatMap(({ packets }) => packets).reduce((sum, packet) => sum + Buffer.byteLength(packet), 0);
}

function describeWrite({ action, type, entries, parentUuid }: DocumentRequest): string {
  const fields = entries.flatMap(({ _id, _stats, system, ...rest }) => [
    ...Object.keys(rest),
    ...Object.keys(isPlainObject(system) ? system : {}),
  ]);
  const parent = parentUuid ? ` in ${parentUuid.split(".").at(-2)}` : "";
  const changed = action === "update" ? ` (${[...new Set(fields)].join(", ")})` : "";
  return `${action} ${entries.length} ${type}${parent}${changed}`;
}

/** A Socket.IO packet is a type, perhaps the number of a request, and a JSON list of arguments. */
function describePacket(packet: string): string {
  const json = packet.slice(packet.indexOf("["));
  if (packet.startsWith("43")) {
    const [reply]: [Reply<DocumentRequest>] = JSON.parse(json);
    return "error" in reply ? `refusal: ${reply.error}` : `answer to ${describeWrite(reply.result)}`;
  }
  const [event, payload]: [string, DocumentRequest & { kind?: string }] = JSON.parse(json);
  return event === "modifyDocument" ? describeWrite(payload) : `socket ${payload?.kind ?? event}`;
}

/** One line for each kind of packet that a tab sent or was sent. */
function traceHop(label: string, traffic: readonly Traffic[]): string[] {
  return traffic.flatMap(({ user, packets }) => {
    const kinds = new Map<string, string[]>();
    for (const packet of packets) {
      const kind = describePacket(packet);
      kinds.set(kind, [...(kinds.get(kind) ?? []), packet]);
    }
    return [...kinds].map(([kind, alike]) => {
      const times = alike.length > 1 ? `${alike.length} × ` : "";
      return `  ${label} ${user.padEnd(7)} ${times}${kind}, ${bytesOf([{ user, packets: alike }])} B`;
    });
  });
}

export function traceOf(name: string, trips: number, hops: readonly Hop[]): string {
  const sent = bytesOf(hops.flatMap(({ up }) => up));
  const lines = hops.flatMap(({ up, down }, index) => {
    const number = String(index + 1).padStart(3);
    return [...traceHop(`${number} from`, up), ...traceHop(`${number}   to`, down)];
  });
  return [`${name}: ${trips} round trips, quiet after ${hops.length}, ${sent} B sent`, ...lines, ""].join("\n");
}
