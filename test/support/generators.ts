/** Real generators, at pinned versions, with the sites in test/fixtures/generators/. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { node24 } from "../../scripts/node24.js";
import { freePort } from "./free-port.ts";
import { CHECKOUT, mustRunIn, runIn, userEnv } from "./package.ts";

/** Holds the generators' own dependencies still, without a lockfile for each. */
const PUBLISHED_BEFORE = "2026-12-25";

const TOOLCHAINS = {
  astro5: { packages: { astro: "5.18.2", "@astrojs/starlight": "0.37.7" } },
  astro7: { packages: { astro: "7.5.1", "@astrojs/starlight": "0.43.1" }, node: node24 },
  docusaurus: {
    packages: {
      "@docusaurus/core": "3.10.2",
      "@docusaurus/preset-classic": "3.10.2",
      react: "19.2.0",
      "react-dom": "19.2.0",
    },
  },
  eleventy: { packages: { "@11ty/eleventy": "3.1.8" } },
  vite: { packages: { vite: "8.4.6" } },
  vitepress: { packages: { vitepress: "1.6.4" } },
};

/** A project in .cache/ with a generator, a fresh copy of a fixture, and sitehand from `tarball`. */
export async function generatorProject(toolchain, fixture, tarball) {
  const { packages, node: findNode } = TOOLCHAINS[toolchain];
  const node = findNode?.();
  const dir = join(CHECKOUT, ".cache/generators", toolchain);
  const manifest = JSON.stringify({ private: true, dependencies: packages });
  const stamp = join(dir, "node_modules/.installed");
  const isInstalled = existsSync(stamp) && readFileSync(stamp, "utf8") === manifest + PUBLISHED_BEFORE;
  mkdirSync(dir, { recursive: true });
  const kept = isInstalled ? ["node_modules", "package-lock.json"] : [];
  for (const name of [...readdirSync(dir), "node_modules/sitehand"]) {
    if (!kept.includes(name)) rmSync(join(dir, name), { recursive: true, force: true });
  }
  cpSync(join(CHECKOUT, "test/fixtures/generators", fixture), dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), manifest);
  // Without this, a bundler would find the checkout's.
  writeFileSync(join(dir, "tsconfig.json"), "{}");
  const install = ["npm", "install", "--ignore-scripts", "--prefer-offline"];
  if (!isInstalled) await mustRunIn(dir, [...install, `--before=${PUBLISHED_BEFORE}`], node);
  writeFileSync(stamp, manifest + PUBLISHED_BEFORE);
  await mustRunIn(dir, [...install, "--no-save", tarball], node);
  const commandOf = (line) => `node_modules/.bin/${line}`.split(" ");
  return {
    dir,
    run: (line) => runIn(dir, commandOf(line), node),
    serve: (line) => startDevServer(dir, commandOf(line), node),
  };
}

async function startDevServer(cwd, command, node) {
  const port = await freePort();
  const child = spawn("nice", [...command, `--port=${port}`], { cwd, env: userEnv(node) });
  const exited = once(child, "exit");
  const server = {
    url: `http://127.0.0.1:${port}/manual/`,
    output: "",
    stop: () => {
      child.kill("SIGKILL");
      return exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      server.output += text;
    });
  }
  const answers = () =>
    fetch(server.url, { headers: { Accept: "text/html" } }).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    await vi.waitUntil(async () => child.exitCode !== null || (await answers()), {
      timeout: 300_000,
      interval: 250,
    });
    if (child.exitCode !== null) throw new Error("It exited.");
  } catch (cause) {
    await server.stop();
    throw new Error(`The dev server did not start:\n${server.output}`, { cause });
  }
  return server;
}
