import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

/** What the search needs to know of a computer. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  isFile(file: string): boolean;
  /** Runs a program to its end and says whether it succeeded. */
  run(command: string, args: string[]): boolean;
  /** Where Playwright keeps its own Chromium, downloaded or not. */
  playwrightPath(): Promise<string>;
}

// The headless shell comes first because it opens a tab several times faster than a whole browser.
const COMMANDS = [
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google\\Chrome\\Application\\chrome.exe",
  "Chromium\\Application\\chrome.exe",
  "Microsoft\\Edge\\Application\\msedge.exe",
];

const thisMachine: Machine = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  isFile: (file) => existsSync(file) && statSync(file).isFile(),
  run: (command, args) => {
    console.log(`No browser was found, so running: ${command} ${args.join(" ")}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
  },
  playwrightPath: async () => (await import("playwright-core")).chromium.executablePath(),
};

function usualPlaces({ platform, env }: Machine): string[] {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter((root) => root !== undefined);
    return WINDOWS_PROGRAMS.flatMap((program) => roots.map((root) => path.win32.join(root, program)));
  }
  const folders = (env.PATH ?? "").split(":").filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.posix.join(folder, command)));
  if (platform !== "darwin") return [...onPath, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
  const roots = ["/Applications", `${env.HOME}/Applications`];
  return [...MAC_APPS.flatMap((app) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`)), ...onPath];
}

async function installed(machine: Machine): Promise<string | undefined> {
  const found = usualPlaces(machine).find(machine.isFile);
  return found ?? [await machine.playwrightPath()].find(machine.isFile);
}

async function installWithApt(machine: Machine): Promise<boolean> {
  // Ubuntu has /etc/debian_version too, but its chromium package is only a stub for a snap.
  const isDebian = machine.isFile("/etc/dpkg/origins/debian") && !machine.isFile("/etc/dpkg/origins/ubuntu");
  if (!machine.isRoot || !isDebian) return false;
  // One unreachable source fails the update without making Chromium unavailable.
  machine.run("apt-get", ["update"]);
  // Older releases of Debian have no package of the headless shell.
  for (const name of ["chromium-headless-shell", "chromium"]) {
    machine.run("apt-get", ["install", "-y", "--no-install-recommends", name, "fonts-liberation"]);
    if (await installed(machine)) return true;
  }
  return false;
}

function installWithPlaywright(machine: Machine): void {
  const manifest = createRequire(import.meta.url).resolve("playwright-core/package.json");
  const cli = path.join(path.dirname(manifest), "cli.js");
  const libraries = machine.isRoot ? ["--with-deps"] : [];
  machine.run(process.execPath, [cli, "install", "--no-shell", ...libraries, "chromium"]);
}

/** The path of a Chrome, Chromium or Edge: `FG_BROWSER`, else one that is installed, else one installed now. */
export async function findBrowser(machine: Machine = thisMachine): Promise<string> {
  const chosen = machine.env.FG_BROWSER;
  if (chosen) {
    if (machine.isFile(chosen)) return chosen;
    throw new Error(`FG_BROWSER is set to "${chosen}", which is not a file. Give the path of the browser's program.`);
  }
  const present = await installed(machine);
  if (present) return present;
  if (!(await installWithApt(machine))) installWithPlaywright(machine);
  const fresh = await installed(machine);
  if (fresh) return fresh;
  throw new Error(
    "The browser tests need Chrome, Chromium or Edge. None was found and none could be installed. " +
      "Install one, or set FG_BROWSER to the path of its program.",
  );
}
