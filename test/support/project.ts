import { sitehand } from "./cli.ts";
import { overStdio, resultOf } from "./mcp.ts";
import { tempDir, writeFiles } from "./site.ts";

/** The files of a package in the folder `at`. */
export function packageAt(at, name, version, files = {}, json = {}) {
  const all = { "package.json": JSON.stringify({ name, version, ...json }), ...files };
  return Object.fromEntries(Object.entries(all).map(([file, text]) => [`${at}/${file}`, text]));
}

export function installed(name, version, files = {}, json = {}) {
  return packageAt(`node_modules/${name}`, name, version, files, json);
}

export function manifest(names, more = {}) {
  return JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "*"])), ...more });
}

/** A project with a cache of its own, and the ways to ask it. */
export function project(files, cache = tempDir()) {
  const dir = writeFiles(files);
  const env = { ...process.env, SITEHAND_CACHE: cache };
  const run = (...args) => sitehand(args, { env, cwd: dir });
  return {
    dir,
    cache,
    run,
    async serve(...args) {
      const client = await overStdio([dir, "--project", ...args], undefined, env);
      await client.listTools();
      const call = (tool, input) => resultOf(client, tool, input);
      while (JSON.stringify(await call("get_site_info")).includes("still being read"));
      return { client, call, search: (query, more) => call("search_documentation", { query, ...more }) };
    },
  };
}
