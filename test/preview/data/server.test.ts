import { writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { io } from "socket.io-client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Preview, startPreview } from "../../../tools/preview/server/index.ts";
import { buildLedger, removeScratchFolders, scratchFolder } from "./fixture.ts";

afterAll(removeScratchFolders);

let preview: Preview;
let users: Record<string, { _id: string; character: string }>;

beforeAll(async () => {
  const release = await scratchFolder();
  await writeFile(path.join(release, "system.json"), '{ "id": "ledger", "download": "" }');
  await writeFile(path.join(release, "ledger.zip"), "zipped");
  preview = await startPreview({
    system: await buildLedger(),
    data: await scratchFolder(),
    port: 0,
    generation: 14,
    release,
  });
  const seats = await (await fetch(`${preview.url}/users.json`)).json();
  users = Object.fromEntries(seats.map((user) => [user.name, user]));
});
afterAll(() => preview.close());

async function connect(name: string, extraHeaders = {}) {
  const socket = io(preview.url, {
    transports: ["websocket"],
    auth: { userId: users[name]?._id },
    extraHeaders,
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  const world = await new Promise((resolve, reject) => socket.on("world", resolve).on("connect_error", reject));
  const modify = (action, type, entries, parentUuid = null) =>
    socket.emitWithAck("modifyDocument", { action, type, entries, parentUuid, options: {} });
  return { socket, documents: world.documents, modify };
}

function statusOf(pathname: string, headers = {}) {
  const { hostname, port } = new URL(preview.url);
  return new Promise((resolve) =>
    get({ hostname, port, path: pathname, headers }, (response) => resolve(response.resume().statusCode)),
  );
}

describe("over HTTP", () => {
  test("only the table's own pages are answered", async () => {
    expect(await statusOf("/")).toBe(200);
    expect(await statusOf("/", { Host: "elsewhere.invalid" })).toBe(403);
    expect(await statusOf("/", { Origin: "http://elsewhere.invalid" })).toBe(403);
    await expect(connect("Marshal", { Origin: "http://elsewhere.invalid" })).rejects.toThrow();
    await expect(connect("Nobody")).rejects.toThrow("no such user");
  });

  test.each([
    ["/systems/ledger/ledger.js", 200],
    ["/icons/svg/mystery-man.svg", 200],
    ["/systems/ledger/Ledger.js", 404],
    ["/systems/other/ledger.js", 404],
    ["/systems/ledger/packs%2F..%2Fen.json", 404],
    ["/systems/ledger/%E0", 400],
  ])("%s gives %i", async (pathname, status) => {
    expect(await statusOf(pathname)).toBe(status);
  });

  test("the release installs from this server", async () => {
    const { manifest, download } = await (await fetch(`${preview.url}/system.json`)).json();
    expect(manifest).toBe(`${preview.url}/system.json`);
    expect(await (await fetch(download)).text()).toBe("zipped");
  });
});

describe("over the socket", () => {
  test("a new world seats the pack's characters in their sort order, each with a linked token", async () => {
    const { documents } = await connect("Player5");
    const characterOf = (name) => documents.Actor.find(({ _id }) => _id === users[name].character);
    expect(Object.keys(users)).toEqual(["Marshal", "Player1", "Player2", "Player3", "Player4", "Player5", "Deputy"]);
    expect(["Player1", "Player2", "Player3"].map((name) => characterOf(name)?.name)).toEqual(["Zed", "Ann", undefined]);
    expect(characterOf("Player2").ownership).toEqual({ default: 0, [users.Player2._id]: 3 });
    expect(documents.Scene[0].tokens.map(({ name, actorLink }) => [name, actorLink])).toEqual([
      ["Zed", true],
      ["Ann", true],
    ]);
  });

  test("declared HTML fields and message content are sanitised, and nothing else is", async () => {
    const { modify } = await connect("Player1");
    const dirty = '<p class="a" onclick="go()">Hi<script>go()</script></p>';
    const clean = '<p class="a">Hi</p>';
    const _id = users.Player1.character;
    const written = async (...request) => (await modify(...request)).result.entries[0];

    const actor = await written("update", "Actor", [
      { _id, system: { story: dirty, motto: dirty, notes: { a: { html: dirty } } } },
    ]);
    expect(actor.system).toEqual({ story: clean, motto: dirty, notes: { a: { html: clean } } });
    const item = await written(
      "create",
      "Item",
      [{ name: "Map", type: "thing", system: { story: dirty } }],
      `Actor.${_id}`,
    );
    expect(item.system.story).toBe(clean);
    const message = await written("create", "ChatMessage", [
      { author: users.Player1._id, content: dirty, flavor: dirty },
    ]);
    expect([message.content, message.flavor]).toEqual([clean, clean]);
  });

  test("a player may do what the permissions allow, and no more", async () => {
    const [marshal, player] = [await connect("Marshal"), await connect("Player1")];
    const [mine, theirs] = [users.Player1.character, users.Player2.character];
    const [combat] = (
      await marshal.modify("create", "Combat", [{ combatants: [{ actorId: mine }, { actorId: theirs }] }])
    ).result.entries;
    const [scene] = player.documents.Scene;
    const [inCombat, inScene] = [`Combat.${combat._id}`, `Scene.${scene._id}`];
    const cases = [
      [true, "update", "Combat", { _id: combat._id, round: 1, turn: 0 }],
      [false, "update", "Combat", { _id: combat._id, turn: 1, flags: { ledger: { a: 1 } } }],
      [true, "update", "Combatant", { _id: combat.combatants[0]._id, initiative: 3 }, inCombat],
      [false, "update", "Combatant", { _id: combat.combatants[0]._id, hidden: true }, inCombat],
      [false, "update", "Combatant", { _id: combat.combatants[1]._id, initiative: 3 }, inCombat],
      [true, "update", "Token", { _id: scene.tokens[0]._id, x: 0 }, inScene],
      [false, "update", "Token", { _id: scene.tokens[1]._id, x: 0 }, inScene],
      [false, "create", "Token", { actorId: mine }, inScene],
      [false, "create", "Item", { name: "Gift", type: "thing" }, `Actor.${theirs}`],
      [false, "update", "Actor", { _id: mine, ownership: { default: 3 } }],
      [false, "update", "User", { _id: users.Player1._id, role: 4 }],
      [false, "create", "ChatMessage", { author: users.Marshal._id }],
    ];
    for (const [allowed, action, type, entry, parent] of cases) {
      const { error } = await player.modify(action, type, [entry], parent);
      expect(error, JSON.stringify([action, type, entry])).toEqual(
        allowed ? undefined : expect.stringContaining("lacks permission"),
      );
    }
  });

  test("a batch with one bad entry saves nothing", async () => {
    const { modify } = await connect("Marshal");
    const reply = await modify("create", "Item", [
      { name: "Good", type: "thing" },
      { name: "Bad", type: "thing", img: "notes.txt" },
    ]);
    expect(reply.error).toBe("Item validation errors: img: does not have a valid file extension");
    expect((await connect("Deputy")).documents.Item).toEqual([]);
  });

  test("a malformed request is refused, and the server carries on", async () => {
    const { socket, modify } = await connect("Marshal");
    expect(await socket.emitWithAck("modifyDocument", null)).toEqual({
      error: "The request is not a document operation.",
    });
    expect(await modify("delete", "Actor", [{ _id: "gone" }])).toEqual({ error: "The Actor gone does not exist." });
    expect((await modify("create", "Token", [{}])).error).toBe("A Token needs a parent document.");
  });
});
