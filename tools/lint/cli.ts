import { readdirSync, readFileSync } from "node:fs";
import { folderProblems } from "./folders.ts";

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts") && !name.endsWith(".d.ts"))
  .map((name) => `src/${name.replaceAll("\\", "/")}`);
const problems = folderProblems(Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")])));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
