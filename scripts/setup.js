// Readies a checkout for `npm start` and `npm test`: installs the dependencies if they are missing or old, and builds.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
await import("./build.js");
