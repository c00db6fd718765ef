import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { envWithNode } from "../../scripts/node24.js";
import { tempDir } from "./site.ts";

export const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));

/** What a user's shell would give a program: none of the test runner's settings, no telemetry, no update checks. */
export function userEnv(node = process.execPath) {
  const inherited = Object.entries(envWithNode(node)).filter(
    ([name]) =>
      !/^(?:VITEST.*|NODE_ENV|NODE_PATH|BASE_URL|MODE|DEV|PROD|SSR|TEST|npm_config_local_prefix)$/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    CI: "true",
    NO_COLOR: "1",
    NO_UPDATE_NOTIFIER: "1",
    ASTRO_TELEMETRY_DISABLED: "1",
    ASTRO_DISABLE_UPDATE_CHECK: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
  };
}

/** Runs a program at low priority, with `node` first on its PATH. `output` is stdout and then stderr. */
export function runIn(cwd, command, node = undefined) {
  return new Promise((resolve) => {
    execFile("nice", command, { cwd, env: userEnv(node), maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, output: stdout + stderr }),
    );
  });
}

/** As `runIn`, but a failure throws. Gives stdout. */
export async function mustRunIn(cwd, command, node = undefined) {
  const { code, stdout, output } = await runIn(cwd, command, node);
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}:\n${output}`);
  return stdout;
}

/** Packs dist/ as it is, since other tests are using it. Gives the tarball's path and its files. */
export async function pack() {
  const folder = tempDir();
  const command = ["npm", "pack", "--ignore-scripts", "--json", "--pack-destination", folder];
  const [{ filename, files }] = Object.values(JSON.parse(await mustRunIn(CHECKOUT, command)));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

/** Type-checks files of a project with the checkout's compiler. */
export function typecheck(cwd, files, flags = []) {
  const tsc = join(CHECKOUT, "node_modules/typescript/bin/tsc");
  return runIn(cwd, ["node", tsc, "--ignoreConfig", "--noEmit", "--strict", ...flags, ...files]);
}
