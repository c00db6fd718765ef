import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, statSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { CLI, sitehand } from "../support/cli.ts";
import { docsHost, linking, redirect } from "../support/docs-host.ts";
import { ERAS, overStdio, resultOf } from "../support/mcp.ts";
import { builtSite, page, readFiles, tempDir, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const ORCHARD = {
  "/docs/": linking("Orchard", "Welcome.", "apples"),
  "/docs/apples": linking("Apples", "Prune them in winter."),
};
const CELLAR = { "index.html": page("Cellar", "<p>Keep the wine cool in winter.</p>") };

/** The environment of a user with a cache of their own. */
const newUser = (more = {}) => ({ PATH: process.env.PATH, SITEHAND_CACHE: tempDir(), ...more });
const searchWith = async (client, query) => resultOf(client, "search_documentation", { query });

async function foundBy(env, location, query, ...flags) {
  const { stdout } = await sitehand(
    ["call", ...flags, location, "search_documentation", JSON.stringify({ query })],
    { env },
  );
  return JSON.parse(stdout).results.map(({ url }) => url);
}

describe("sitehand mirror", () => {
  test("prints a summary with the pages that failed, and the other commands keep the real URLs", async () => {
    const host = await docsHost({ ...ORCHARD, "/docs/": linking("Orchard", "Welcome.", "apples", "pears") });
    const [env, dir] = [newUser(), tempDir()];
    expect(await sitehand(["mirror", `${host.origin}/docs/`, dir], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Mirrored 2 pages of ${host.origin}/docs/: 2 new, 1 failed.`),
      stderr: `failed: ${host.origin}/docs/pears (HTTP 404)\n`,
    });
    for (const command of ["clean", "build"]) expect((await sitehand([command, dir], { env })).code).toBe(0);
    expect(await foundBy(env, dir, "prune")).toEqual([`${host.origin}/docs/apples`]);
    await host.close();
    expect(await sitehand(["mirror", `${host.origin}/docs/`, dir], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("still works"),
    });
    expect(await foundBy(env, dir, "prune")).toHaveLength(1);
  });

  test("a header goes to that origin alone, and is neither stored nor printed", async () => {
    const other = await docsHost({});
    const routes = {
      ...ORCHARD,
      "/docs/apples": linking("Apples", "Prune them.", "away"),
      "/docs/away": redirect(other.origin),
    };
    const host = await docsHost({
      "*": ({ url, headers }) => (headers.authorization === "Bearer s3cret" ? routes[url] : { status: 401 }),
    });
    const [env, dir, url] = [newUser(), tempDir(), `${host.origin}/docs/`];
    expect((await sitehand(["mirror", url, dir], { env })).stderr).toContain("--header");
    const header = ["--header", "Authorization: Bearer s3cret"];
    const runs = [
      await sitehand(["mirror", url, dir, "--json", ...header], { env }),
      await sitehand(["tools", "--mirror", url, ...header], { env }),
      await sitehand(["mirror", url, dir, "--header", "Bearer s3cret"], { env }),
      await sitehand(["mcp", "--mirror", url, other.origin, ...header], { env }),
      await sitehand(["tools", url, ...header], { env }),
      await sitehand(["mirror", url.replace("//", "//me:s3cret@"), dir], { env }),
    ];
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 2, 2, 2, 1]);
    expect(JSON.stringify([runs, readFiles(dir), readFiles(env.SITEHAND_CACHE)])).not.toContain("s3cret");
    expect(other.requests).toEqual([]);

    const client = await overStdio(
      ["--mirror", url, other.origin, "--header", `${url} ${header[1]}`],
      undefined,
      newUser(),
    );
    expect((await searchWith(client, "prune")).results).toHaveLength(1);
    expect(new Set(other.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });

  test("the proxy variables are used", async () => {
    const host = await docsHost(ORCHARD);
    const proxy = await docsHost({
      "*": ({ url, headers }, response) => {
        httpRequest(host.origin + new URL(url).pathname, { headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        ).end();
        return null;
      },
    });
    const mirror = (more) => sitehand(["mirror", `${host.origin}/docs/`, tempDir()], { env: newUser(more) });
    expect((await mirror({ HTTP_PROXY: proxy.origin, NO_PROXY: "127.0.0.1" })).code).toBe(0);
    expect(proxy.requests).toEqual([]);
    host.requests.length = 0;
    expect((await mirror({ http_proxy: proxy.origin })).code).toBe(0);
    expect(proxy.paths().sort()).toEqual(
      host
        .paths()
        .map((path) => host.origin + path)
        .sort(),
    );
  });

  test("a first run that is killed resumes", async () => {
    const host = await docsHost(
      { ...ORCHARD, "/docs/apples": linking("Apples", "Prune them.", "pears") },
      { etags: false },
    );
    const args = ["mirror", `${host.origin}/docs/`, tempDir()];
    const child = spawn(process.execPath, [CLI, ...args], { env: newUser() });
    host.routes["/docs/pears"] = () => child.kill("SIGKILL") && null;
    await once(child, "exit");
    host.routes["/docs/pears"] = linking("Pears", "Pick them early.");
    expect((await sitehand(args, { env: newUser() })).stdout).toContain("Mirrored 3 pages");
    expect(host.paths().filter((path) => path === "/docs/apples")).toHaveLength(1);
  });
});

describe("--mirror", () => {
  test.each(Object.entries(ERAS))(
    "the official client gets answers from a URL and a folder (%s)",
    async (_, mode) => {
      const [host, folder, env] = [await docsHost(ORCHARD), writeFiles(CELLAR), newUser()];
      const client = await overStdio(["--mirror", `${host.origin}/docs/`, folder], mode, env);
      expect((await client.listTools()).tools).toHaveLength(4);
      const { results } = await searchWith(client, "winter");
      expect(results.map(({ url }) => url).sort()).toEqual([
        `${pathToFileURL(folder)}/`,
        `${host.origin}/docs/apples`,
      ]);
      for (const { url, site } of results)
        expect(await resultOf(client, "get_page", { url })).toMatchObject({
          url,
          site,
          content: expect.stringContaining("winter"),
        });
      expect(readFiles(folder)).toEqual(CELLAR);
      expect(statSync(join(env.SITEHAND_CACHE, "mirrors")).mode & 0o077).toBe(0);
    },
  );

  test("the handshake does not wait for the fetch, and a call gives up after 30 seconds", async () => {
    const host = await docsHost({ ...ORCHARD });
    let finish;
    host.routes["/docs/apples"] = (_request, response) => {
      response.writeHead(200, { "Content-Type": "text/html" });
      const trickle = setInterval(() => response.write(" "), 1000);
      finish = () => response.end(ORCHARD["/docs/apples"], clearInterval(trickle));
      return null;
    };
    const client = await overStdio(["--mirror", `${host.origin}/docs/`], undefined, newUser());
    const announced = vi.fn();
    client.setNotificationHandler("notifications/tools/list_changed", announced);
    expect((await client.listTools()).tools).toHaveLength(4);
    expect((await searchWith(client, "prune")).error).toEqual({
      code: "index_unavailable",
      message: expect.stringContaining("1 of the 2 pages"),
    });
    finish();
    await vi.waitFor(() => expect(announced).toHaveBeenCalled(), { timeout: 60_000 });
    expect((await searchWith(client, "prune")).results).toHaveLength(1);
  });

  test("a stale mirror answers while it refreshes, and offline", async () => {
    const host = await docsHost({ ...ORCHARD });
    const [url, env] = [`${host.origin}/docs/`, newUser()];
    expect((await sitehand(["tools", url], { env })).stderr).toContain("--mirror");
    expect(await foundBy(env, url, "prune", "--mirror")).toEqual([`${url}apples`]);
    host.requests.length = 0;
    await foundBy(env, url, "prune", "--mirror");
    expect(host.requests).toEqual([]);

    let release;
    host.routes["/docs/apples"] = () => new Promise((resolve) => (release = resolve));
    const client = await overStdio(["--mirror", url], undefined, env);
    await vi.waitFor(() => expect(release).toBeDefined(), { timeout: 60_000 });
    expect((await searchWith(client, "prune")).results).toHaveLength(1);
    release(linking("Apples", "Graft them in spring."));
    await vi.waitFor(async () => expect((await searchWith(client, "graft")).results).toHaveLength(1), {
      timeout: 60_000,
    });
    await host.close();
    expect(await foundBy(env, url, "graft", "--mirror", "--max-age=0")).toHaveLength(1);
  });

  test("a host that was down is tried again by the next call, and so is a mirror that was removed", async () => {
    const [host, env] = [await docsHost({}), newUser()];
    const client = await overStdio(["--mirror", `${host.origin}/docs/`], undefined, env);
    expect((await searchWith(client, "prune")).error).toEqual({
      code: "index_unavailable",
      message: expect.stringContaining("HTTP 404"),
    });
    host.routes = ORCHARD;
    expect((await searchWith(client, "prune")).results).toHaveLength(1);
    rmSync(join(env.SITEHAND_CACHE, "mirrors"), { recursive: true });
    expect((await searchWith(client, "prune")).results).toHaveLength(1);
  });

  test("a start with a good header gets at once what an earlier one could not", async () => {
    const host = await docsHost({
      "/docs/": ORCHARD["/docs/"],
      "/docs/apples": ({ headers }) =>
        headers.cookie === "id=new" ? ORCHARD["/docs/apples"] : { status: 401 },
    });
    const [url, env] = [`${host.origin}/docs/`, newUser()];
    const search = ["search_documentation", '{"query":"prune"}'];
    const { stdout } = await sitehand(["call", "--mirror", "--header", "Cookie: id=old", url, ...search], {
      env,
    });
    expect(JSON.parse(stdout).mirror).toMatchObject({
      partial: true,
      message: expect.stringContaining("401"),
    });
    expect(await foundBy(env, url, "prune", "--mirror", "--header", "Cookie: id=new")).toHaveLength(1);
    rmSync(join(env.SITEHAND_CACHE, "mirrors"), { recursive: true });
    expect(readFiles(env.SITEHAND_CACHE)).toEqual({});
  });

  test("the mirrors of one host share its four requests in flight, and a reply names the one that is partial", async () => {
    const pages = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `p${number}`);
    const answer = (url) => {
      if (url === "/c/p8") return { status: 403 };
      if (/^\/[abc]\/$/.test(url)) return linking(url, "Pruning.", ...pages);
      return /\/p\d$/.test(url) ? linking(url, `Text ${url}.`) : undefined;
    };
    const host = await docsHost({ "*": ({ url }) => setTimeout(150, answer(url)) });
    const urls = ["a", "b", "c"].map((name) => `${host.origin}/${name}/`);
    const client = await overStdio(["--mirror", ...urls], undefined, newUser());
    await vi.waitFor(async () => expect((await searchWith(client, "pruning")).results).toHaveLength(3), {
      timeout: 60_000,
    });
    expect(host.mostInFlight).toBe(4);
    expect((await searchWith(client, "pruning")).mirrors).toMatchObject([{ partial: true }]);
  });

  test("two commands that mirror the same site at once both answer", async () => {
    const [host, env] = [await docsHost(ORCHARD), newUser()];
    const search = () => foundBy(env, `${host.origin}/docs/`, "prune", "--mirror");
    expect((await Promise.all([search(), search()])).flat()).toHaveLength(2);
    expect(host.requests.filter(({ status }) => status === 200)).toHaveLength(2);
  });

  test("a folder's changes show in the next command", async () => {
    const [folder, env] = [writeFiles(CELLAR), newUser()];
    expect(await foundBy(env, folder, "wine", "--mirror")).toEqual(["/"]);
    rmSync(join(folder, "index.html"));
    writeFiles({ "racks.html": page("Racks", "<p>Lay the wine flat.</p>") }, folder);
    expect(await foundBy(env, folder, "wine", "--mirror")).toEqual(["/racks.html"]);
    expect(readdirSync(folder)).toEqual(["racks.html"]);
  });

  test("a site that has a build is used directly", async () => {
    const { dir, site } = await builtSite(CELLAR, { prefix: "cellar" });
    const [host, env] = [await staticHost(dir), newUser()];
    for (const location of [dir, host.url])
      expect(JSON.parse((await sitehand(["tools", "--mirror", "--json", location], { env })).stdout)).toEqual(
        site.tools,
      );
    await host.close();
    expect(host.requests.filter(({ path }) => !path.startsWith("/sitehand/"))).toEqual([]);
    expect(readdirSync(env.SITEHAND_CACHE)).toEqual([]);
  });

  test("many sites start with no warning", async () => {
    const hosts = await Promise.all([1, 2, 3, 4, 5, 6].map(() => docsHost({})));
    const asked = new Set();
    const urls = hosts.map(({ origin }) => `${origin}/docs/`);
    const child = spawn(process.execPath, [CLI, "mcp", "--mirror", ...urls], { env: newUser() });
    let stderr = "";
    child.stderr.on("data", (text) => {
      stderr += text;
    });
    for (const host of hosts)
      host.routes["/docs/"] = () => {
        if (asked.add(host).size === urls.length) child.stdin.end();
        return null;
      };
    await once(child, "close");
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => line.split(" ", 2).join(" ")),
    ).toEqual(urls.map(() => "note: Mirroring"));
  });

  test("the server ends with its input, also during a fetch", async () => {
    const host = await docsHost({ ...ORCHARD });
    const child = spawn(process.execPath, [CLI, "mcp", "--mirror", `${host.origin}/docs/`], {
      env: newUser(),
    });
    const dropped = new Promise((resolve) => {
      host.routes["/docs/apples"] = (_request, response) =>
        response.on("close", resolve) && child.stdin.end() && null;
    });
    expect(await once(child, "exit")).toEqual([0, null]);
    await dropped;
    expect(host.paths().filter((path) => path === "/docs/apples")).toHaveLength(1);
  });
});
