import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { startPreview } from "../../../tools/preview/server/index.ts";
import { loadManifest } from "../../../tools/preview/server/manifest.ts";
import { parseCommandLine } from "../../../tools/preview/server/options.ts";
import { buildLedger, PEOPLE, removeScratchFolders, scratchFolder } from "./fixture.ts";

afterAll(removeScratchFolders);

async function start(system: string, options = {}) {
  const preview = await startPreview({ system, data: await scratchFolder(), port: 0, generation: 13, ...options });
  onTestFinished(() => preview.close());
  return preview;
}

async function contentsOf(folder: string) {
  return Promise.all(
    (await readdir(folder)).sort().map(async (name) => [name, await readFile(path.join(folder, name), "hex")]),
  );
}

describe("the command line", () => {
  test("reads options as people type them", () => {
    const from = path.resolve("somewhere");
    const options = parseCommandLine(["--port=8080", "--generation", "v13", "--data", "my world", "--no-open"], from);
    expect(options).toMatchObject({ port: 8080, generation: 13, data: path.join(from, "my world"), open: false });
    expect(parseCommandLine([], from)).toMatchObject({ generation: 14, open: true, system: undefined });
  });

  test.each([
    [["--port", "eighty"], '--port must be a whole number from 0 to 65535, but is "eighty"'],
    [["--port", "70000"], "--port must be"],
    [["--generation", "12"], '--generation must be 13 or 14, but is "12"'],
    [["--data", ""], "--data must name a folder"],
    [["--system"], "--system"],
    [["--prot", "1"], "--prot"],
  ])("refuses %j", (args, message) => {
    expect(() => parseCommandLine(args, ".")).toThrow(message);
  });
});

describe("the manifest", () => {
  test.each([
    [{ manifest: { esmodules: ["gone.js"] } }, "gone.js does not exist"],
    [{ manifest: { esmodules: ["Ledger.js"] } }, "Ledger.js is spelled ledger.js on disk"],
    [{ manifest: { id: "My Ledger" } }, "its id must be lower-case"],
    [{ manifest: { compatibility: { minimum: "14" } } }, "it needs Foundry 14, and this is 13.351"],
    [{ manifest: { styles: "a.css" } }, '"styles" must be a list'],
    [{ manifest: { flags: { preview: { characters: "heroes" } } } }, 'names "heroes", which is not one of'],
    [{ files: { "system.json": "{" } }, "system.json cannot be read"],
    [{ files: { "en.json": "[1," } }, "en.json cannot be read"],
  ])("refuses %j", async (changes, message) => {
    await expect(start(await buildLedger(changes))).rejects.toThrow(message);
  });

  test("takes a pack that names no system to be the system's own", async () => {
    const system = await buildLedger({ manifest: { packs: [{ name: "people", type: "Actor" }] } });
    expect((await start(system)).problems).toEqual([]);
    expect(loadManifest(system, 13).manifest.packs[0].system).toBe("ledger");
  });

  test("reports a pack folder that lists an unknown pack", async () => {
    const packFolders = [{ name: "Books", packs: ["people"], folders: [{ name: "Old", packs: ["poeple"] }] }];
    expect((await start(await buildLedger({ manifest: { packFolders } }))).problems).toEqual([
      'The pack folder "Old" lists "poeple", which is not one of the packs.',
    ]);
  });

  test("refuses a folder that is not a system", async () => {
    await expect(start(await scratchFolder())).rejects.toThrow("is not a built system");
  });

  test("reports htmlFields that are prefixed, or erased by template.json", async () => {
    const documentTypes = {
      Actor: { person: { htmlFields: ["system.story"] } },
      Item: { thing: { htmlFields: ["story"] } },
    };
    const system = await buildLedger({
      manifest: { documentTypes },
      files: { "template.json": '{"Item":{"types":["thing"]}}' },
    });
    const both = [
      expect.stringContaining('"system.story" is never sanitised'),
      expect.stringContaining("erases its htmlFields: story"),
    ];
    expect((await start(system)).problems).toEqual(both);
    expect((await start(system, { generation: 14 })).problems).toContainEqual(
      expect.stringContaining("v14 shows a package warning"),
    );
  });
});

describe("packs", () => {
  const ROPE = "!actors.items!zedZedZedZedZed1.ropeRopeRopeRope";
  const { [ROPE]: rope, ...actors } = PEOPLE;

  test("are read by two servers at once, and left unchanged", async () => {
    const system = await buildLedger();
    const before = await contentsOf(path.join(system, "packs", "people"));
    const previews = await Promise.all([start(system), start(system)]);
    expect(previews.flatMap(({ problems }) => problems)).toEqual([]);
    expect(await contentsOf(path.join(system, "packs", "people"))).toEqual(before);
  });

  test.each([
    [
      "a v14 stamp on an embedded document",
      { ...actors, [ROPE]: { ...rope, _stats: { coreVersion: "14.360" } } },
      "stamped 14.360, which is newer than 13.351",
    ],
    ["no stamp", { ...actors, [ROPE]: { ...rope, _stats: {} } }, "without _stats.coreVersion"],
    ["a missing embedded key", actors, `lacks ${ROPE}`],
    ["no keys at all", {}, "holds no Actor"],
  ])("report %s", async (_mistake, records, message) => {
    expect((await start(await buildLedger({ records }))).problems).toEqual([expect.stringContaining(message)]);
  });
});

describe("the port and the world", () => {
  test("a busy port is named, and leaves the world free for another try", async () => {
    const [system, data] = [await buildLedger(), await scratchFolder()];
    const port = Number(new URL((await start(system)).url).port);
    await expect(start(system, { port, data })).rejects.toThrow(
      `Port ${port} cannot be opened: another program is using it`,
    );
    await expect(start(system, { data })).resolves.toHaveProperty("url");
  });

  test("one world is served by one server", async () => {
    const [system, data] = [await buildLedger(), await scratchFolder()];
    await start(system, { data });
    await expect(start(system, { data })).rejects.toThrow("is open in another preview");
  });

  test.each([
    ["a garbled index", (world) => writeFile(path.join(world, "CURRENT"), "rubbish")],
    [
      "a garbled journal",
      async (world) => {
        const journal = path.join(
          world,
          (await readdir(world)).find((name) => name.endsWith(".log")),
        );
        await writeFile(journal, (await readFile(journal)).fill(7, 100, 120));
      },
    ],
    ["a lost index", (world) => rm(path.join(world, "CURRENT"))],
  ])("a world with %s is refused, and its data kept", async (_damage, damage) => {
    const [system, data] = [await buildLedger(), await scratchFolder()];
    await (await startPreview({ system, data, port: 0, generation: 13 })).close();
    const world = path.join(data, "worlds", "ledger");
    const logs = async () => (await contentsOf(world)).filter(([name]) => name.endsWith(".log"));
    await damage(world);
    const before = await logs();
    await expect(start(system, { data })).rejects.toThrow(`The world in ${world} cannot be read`);
    expect(before).toHaveLength(1);
    expect(await logs()).toEqual(before);
  });

  test("a damaged record is named", async () => {
    const data = await scratchFolder();
    const database = new ClassicLevel(path.join(data, "worlds", "ledger"));
    await database.put("Actor!annAnnAnnAnnAnn1", "7");
    await database.close();
    await expect(start(await buildLedger(), { data })).rejects.toThrow("the record Actor!annAnnAnnAnnAnn1 is damaged");
  });
});
