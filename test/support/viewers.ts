/** The real viewers, at pinned versions. Each is one script, taken from its npm package into .cache/. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./package.ts";

/** One file of an npm package. Nothing of the package is installed or run. */
export function packageFile(spec, path) {
  const dir = join(CHECKOUT, ".cache/viewers", spec.replaceAll("/", "_"));
  const file = join(dir, "package", path);
  if (!existsSync(file)) {
    mkdirSync(dir, { recursive: true });
    const run = (command, ...args) => execFileSync(command, args, { cwd: dir, encoding: "utf8" }).trim();
    const tarball = run("npm", "pack", "--silent", "--prefer-offline", spec);
    run("tar", "xzf", tarball, `package/${path}`);
    rmSync(join(dir, tarball));
  }
  return readFileSync(file);
}

/** A tab that can reach `origin` and nothing else. The viewers ask other hosts for fonts and logos. */
export async function offlineTab(browser, origin) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 700 },
    serviceWorkers: "block",
  });
  await context.route("**", (route) =>
    new URL(route.request().url()).origin === origin ? route.continue() : route.abort(),
  );
  return context.newPage();
}
