import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { WORLD_DOCUMENTS } from "../common/documents/metadata.ts";
import type { DocumentChange, DocumentRequest, Reply, WorldData } from "../common/protocol.ts";
import { Semaphore } from "../common/utils/index.ts";
import { reasonOf } from "./errors.ts";
import { isLocalRequest } from "./origin.ts";
import { checkRequest, type World } from "./world.ts";

type SystemData = Pick<WorldData, "manifest" | "modules" | "language" | "packs" | "problems">;

const REMEMBERED_REACTIONS = 500;
const LARGEST_MESSAGE = 50_000_000;
/** A tab that is held in a debugger keeps its seat. On loopback, one that has gone closes its socket at once. */
const LONGEST_SILENCE = 3_600_000;

/** Notices when two users answer one change with the same write, as an unguarded post hook makes them do. */
function watchReactions(): (request: DocumentRequest, userId: string) => string | undefined {
  const firstUsers = new Map<string, string>();
  return ({ cause, action, type, parentUuid, entries }, userId) => {
    if (cause === undefined) return undefined;
    const key = JSON.stringify([cause, action, type, parentUuid, entries.map(({ _id }) => _id)]);
    const first = firstUsers.get(key) ?? userId;
    firstUsers.set(key, first);
    if (firstUsers.size > REMEMBERED_REACTIONS) firstUsers.delete(String(firstUsers.keys().next().value));
    if (first === userId) return undefined;
    return `Several users asked to ${action} the same ${type} from a hook that fires on every client. Let one of them write.`;
  };
}

function snapshot({ store }: World): WorldData["documents"] {
  const documents = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, store.all(name)]));
  documents.ChatMessage?.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
  return documents;
}

/** Every document goes to every user, as in Foundry: ownership only filters what is shown. */
export function serveSockets(http: HttpServer, world: World, system: SystemData): { close(): Promise<void> } {
  const io = new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: LARGEST_MESSAGE,
    pingTimeout: LONGEST_SILENCE,
    allowRequest: (request, answer) => answer(null, isLocalRequest(request)),
  });
  const queue = new Semaphore();
  const repeatedReaction = watchReactions();
  const activeUsers = (): string[] => [...io.sockets.sockets.values()].map(({ data }) => data.userId);

  async function modify(
    socket: Socket,
    request: unknown,
    reply: (answer: Reply<DocumentChange>) => void,
  ): Promise<void> {
    try {
      checkRequest(request);
      const problem = repeatedReaction(request, socket.data.userId);
      if (problem) socket.emit("problem", problem);
      const [change, ...consequences] = (await world.modify(request, socket.data.userId)) as [DocumentChange];
      for (const consequence of consequences) io.emit("modifyDocument", consequence);
      socket.broadcast.emit("modifyDocument", change);
      reply({ result: change });
    } catch (error) {
      reply({ error: reasonOf(error) });
    }
  }

  io.use((socket, next) => {
    socket.data.userId = world.store.get("User", socket.handshake.auth.userId)?._id;
    next(socket.data.userId ? undefined : new Error("There is no such user in this world."));
  });
  io.on("connection", (socket) => {
    const { userId } = socket.data;
    const channel = `system.${system.manifest.id}`;
    socket.emit("world", {
      ...system,
      userId,
      activeUsers: activeUsers(),
      documents: snapshot(world),
    } satisfies WorldData);
    socket.broadcast.emit("userActivity", userId, true);
    socket.on("disconnect", () => activeUsers().includes(userId) || io.emit("userActivity", userId, false));
    socket.on(
      "modifyDocument",
      (request, reply) => typeof reply === "function" && queue.add(modify, socket, request, reply),
    );
    socket.on("catchUp", (reply) => typeof reply === "function" && reply());
    // The benchmark's lockstep network asks this, to learn that every earlier request has been answered.
    socket.on("settle", (reply) => typeof reply === "function" && queue.add(() => reply()));
    socket.on("attention", (attention) => {
      socket.data.attention = attention;
      socket.broadcast.emit("attention", userId, attention);
    });
    socket.on("askAttention", () => {
      for (const { data } of io.sockets.sockets.values()) {
        if (data.attention) socket.emit("attention", data.userId, data.attention);
      }
    });
    if (system.manifest.socket) socket.on(channel, (data) => socket.broadcast.emit(channel, data, userId));
  });

  return {
    async close(): Promise<void> {
      const closing = io.close();
      http.closeAllConnections();
      await closing;
      await queue.add(() => undefined);
    },
  };
}
