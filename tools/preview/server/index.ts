import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Generation } from "../common/generation.ts";
import type { PackContents } from "../common/protocol.ts";
import { bundleClient } from "./bundle.ts";
import { PreviewError, reasonOf } from "./errors.ts";
import { loadManifest } from "./manifest.ts";
import { loadModule } from "./modules.ts";
import { LOOPBACK } from "./origin.ts";
import { readPack } from "./packs.ts";
import { createRoutes } from "./routes.ts";
import { CoreSchemas } from "./schemas.ts";
import { seedWorld } from "./seed.ts";
import { serveSockets } from "./sockets.ts";
import { WorldStore } from "./store.ts";
import { World } from "./world.ts";

export interface PreviewOptions {
  /** The folder of a built system. */
  system: string;
  /** The folder that holds the worlds, one for each system. */
  data: string;
  /** Zero takes any free port. */
  port: number;
  generation: Generation;
  /** A folder with a release's system.json and zip, to be served for installing. */
  release?: string;
  /** Starts a new world on the adventure that the manifest names, if it names one, and not on a bare scene. */
  adventure?: boolean;
  /** The folders of the modules that are active. */
  modules?: string[];
  /** The code of every user's language, which is English unless this is given. */
  language?: string;
}

export interface Preview {
  url: string;
  /** Mistakes in the system's files that do not stop it from loading. */
  problems: string[];
  close(): Promise<void>;
}

async function listen(http: Server, port: number): Promise<number> {
  try {
    await once(http.listen(port, LOOPBACK), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "another program is using it" : reasonOf(error);
    throw new PreviewError(`Port ${port} cannot be opened: ${cause}. Choose another with --port.`);
  }
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { system, data, port, generation, release, adventure = false, language = "en" } = options;
  const { manifest, problems } = loadManifest(system, generation);
  const modules = (options.modules ?? []).map(loadModule);
  const packs: Record<string, PackContents> = {};
  for (const declaration of manifest.packs) {
    const { problems: found, ...contents } = await readPack(system, declaration, generation);
    packs[declaration.name] = contents;
    problems.push(...found);
  }
  const client = await bundleClient();
  const schemas = new CoreSchemas(manifest, generation);
  const store = await WorldStore.open(path.join(data, "worlds", manifest.id));
  try {
    if (store.all("User").length === 0) await store.write(seedWorld(schemas, packs, adventure));
    const http = createServer(
      createRoutes({ client, system, systemId: manifest.id, modules, release, generation, store }),
    );
    const url = `http://${LOOPBACK}:${await listen(http, port)}`;
    const sockets = serveSockets(http, new World(store, schemas), {
      manifest,
      modules: modules.map((module) => module.manifest),
      language,
      packs,
      problems,
    });
    return { url, problems, close: () => sockets.close().then(() => store.close()) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
