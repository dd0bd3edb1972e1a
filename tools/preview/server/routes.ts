import { existsSync, readFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";
import type { Generation } from "../common/generation.ts";
import { CLIENT_BASE } from "./bundle.ts";
import { reasonOf } from "./errors.ts";
import { fileProblem } from "./files.ts";
import { coreIcon } from "./icons.ts";
import type { HostedModule } from "./modules.ts";
import { isLocalRequest } from "./origin.ts";
import type { WorldStore } from "./store.ts";

interface Site {
  client: string;
  system: string;
  systemId: string;
  modules: HostedModule[];
  release: string | undefined;
  generation: Generation;
  store: WorldStore;
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}

function releaseManifest(release: string, origin: string): string {
  const manifest = JSON.parse(readFileSync(path.join(release, "system.json"), "utf8"));
  return JSON.stringify(
    { ...manifest, manifest: `${origin}/system.json`, download: `${origin}/${manifest.id}.zip` },
    null,
    2,
  );
}

export function createRoutes({ client, system, systemId, modules, release, generation, store }: Site): RequestListener {
  const page = readFileSync(path.join(client, "index.html"), "utf8").replace(
    /data-generation="\d+"/,
    `data-generation="${generation}"`,
  );
  const folder = (prefix: string, root: string) =>
    ({ prefix, root, serve: sirv(root, { dev: true, etag: true, extensions: [] }) }) as const;
  const folders = [
    folder(CLIENT_BASE, client),
    folder(`/systems/${systemId}/`, system),
    ...modules.map((module) => folder(`/modules/${module.manifest.id}/`, module.folder)),
  ];
  const download = release && existsSync(release) ? folder("/", release) : undefined;

  const route: RequestListener = (request, response) => {
    const origin = `http://${request.headers.host}`;
    const { pathname } = new URL(request.url ?? "/", origin);
    const icon = coreIcon(pathname);
    if (pathname === "/") return send(response, 200, "text/html", page);
    if (icon) return send(response, 200, "image/svg+xml", icon);
    if (pathname === "/users.json") return send(response, 200, "application/json", JSON.stringify(store.all("User")));
    if (pathname === "/system.json" && release)
      return send(response, 200, "application/json", releaseManifest(release, origin));

    const source =
      pathname === `/${systemId}.zip` ? download : folders.find(({ prefix }) => pathname.startsWith(prefix));
    const relative = pathname.slice(source?.prefix.length);
    const problem = source ? fileProblem(source.root, decodeURIComponent(relative)) : `${pathname} does not exist`;
    if (problem) return send(response, 404, "text/plain", `${problem}.`);
    request.url = `/${relative}`;
    source?.serve(request, response);
  };

  return (request, response) => {
    if (!isLocalRequest(request))
      return send(response, 403, "text/plain", "The preview table answers only its own pages, on this computer.");
    if (request.method !== "GET" && request.method !== "HEAD")
      return send(response, 405, "text/plain", "Only GET is allowed.");
    try {
      route(request, response);
    } catch (error) {
      send(response, error instanceof URIError ? 400 : 500, "text/plain", reasonOf(error));
    }
  };
}
