import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build, mergeConfig } from "vite";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/build/project.ts";
import viteConfig from "../../vite.config.ts";
import { scratch } from "./scratch.ts";

it("is six scripts or fewer", async () => {
  const built = await build(
    mergeConfig(viteConfig, { configFile: false, logLevel: "silent", build: { write: false } }),
  );
  const scripts = [built]
    .flat()
    .flatMap(({ output }) => output.map(({ fileName }) => fileName).filter((name) => name.endsWith(".js")));
  expect(scripts).toContain("fear-and-grit.js");
  expect(scripts.length, scripts.join(" ")).toBeLessThanOrEqual(6);
});

it("keeps class names, splits dynamic imports and leaves fonts as files", async () => {
  const root = scratch({
    "package.json": '{"type":"module"}',
    "src/main.ts": `import "../styles/main.scss";
      class AcingRoll {}
      globalThis.bundled = { rollName: () => new AcingRoll().constructor.name, later: () => import("./later.ts") };`,
    "src/later.ts": "export const answer = 42;",
    "styles/main.scss": `@font-face { font-family: A; src: url("./a.woff2") format("woff2"); }
      @font-face { font-family: B; src: url("./b.woff2?no-inline") format("woff2"); }`,
    "styles/a.woff2": "a",
    "styles/b.woff2": "b",
  });
  const outDir = path.join(root, "out");
  await build(mergeConfig(viteConfig, { configFile: false, logLevel: "silent", root, build: { outDir } }));

  await import(pathToFileURL(path.join(outDir, "fear-and-grit.js")).href);
  const bundle = globalThis.bundled;
  expect(bundle.rollName()).toBe("AcingRoll");
  expect((await bundle.later()).answer).toBe(42);
  expect(await listFiles(outDir)).toEqual(
    expect.arrayContaining(["assets/a.woff2", "assets/b.woff2", expect.stringMatching(/^chunks\/later-/)]),
  );
  const css = readFileSync(path.join(outDir, "fear-and-grit.css"), "utf8");
  expect(css.match(/url\(.*?\)/g)).toEqual(["url(./assets/a.woff2)", "url(./assets/b.woff2)"]);
});
