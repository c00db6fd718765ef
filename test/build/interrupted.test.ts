import { chmodSync, chownSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { build, clean } from "../../src/index.ts";
import { inProcess } from "../support/in-process.ts";
import { builtSite, DRAFT, manyPages, page, readFiles, writeFiles } from "../support/site.ts";

const NOBODY = 65534;
const SITE = manyPages(3);
const CHANGES = {
  "s1/p1.html": page("One", "<p>Withdrawn.</p>", { head: DRAFT }),
  "s2/p2.html": page("Two", "<p>New.</p>"),
};

/**
 * Gives a copy of the folder as it stands before each change to the disk, and half-way through each write: all
 * that a kill can leave. The run is one thread, so nothing moves while a copy is made.
 */
async function momentsOf(command, dir) {
  const copies = writeFiles({});
  const patch = `
    let count = 0, busy = false;
    const copy = () => fs.cpSync(${JSON.stringify(dir)}, ${JSON.stringify(copies)} + "/" + count++, { recursive: true });
    for (const name of ["appendFileSync", "renameSync", "mkdirSync", "rmSync"]) {
      const real = fs[name];
      fs[name] = (path, data, ...rest) => {
        if (busy || !String(path).startsWith(${JSON.stringify(dir)})) return real(path, data, ...rest);
        busy = true;
        copy();
        if (name === "appendFileSync" && data) { real(path, data.slice(0, 20)); copy(); data = data.slice(20); }
        try { return real(path, data, ...rest); } finally { busy = false; }
      };
    }`;
  await inProcess(`await ${command}({ dir: ${JSON.stringify(dir)}, threads: 1 });`, { patch });
  return readdirSync(copies).map((name) => join(copies, name));
}

function expectWholePages(dir, ...states) {
  const files = readFiles(dir);
  for (const file of Object.keys(SITE)) expect(states.map((state) => state[file])).toContain(files[file]);
}

let built;
beforeAll(async () => {
  built = readFiles((await builtSite(SITE)).dir);
});

describe("stopped at any moment", () => {
  test("a first build is finished by the next, or undone by clean", async () => {
    const moments = await momentsOf("build", writeFiles(SITE));
    expect(moments.length).toBeGreaterThan(30);
    for (const [index, dir] of moments.entries()) {
      expectWholePages(dir, SITE, built);
      await (index % 2 ? build({ dir }) : clean({ dir }));
      expect(readFiles(dir)).toEqual(index % 2 ? built : SITE);
    }
  });

  test("a rebuild is finished by the next", async () => {
    const expected = readFiles((await builtSite({ ...SITE, ...CHANGES })).dir);
    for (const dir of await momentsOf("build", writeFiles(CHANGES, (await builtSite(SITE)).dir))) {
      await build({ dir });
      expect(readFiles(dir)).toEqual(expected);
    }
  });

  test("a clean is finished by the next", async () => {
    for (const dir of await momentsOf("clean", (await builtSite(SITE)).dir)) {
      expectWholePages(dir, SITE, built);
      await clean({ dir });
      expect(readFiles(dir)).toEqual(SITE);
      expect(readdirSync(dir).sort()).toEqual(["index.html", "s0", "s1", "s2"]);
    }
  });
});

test("SIGKILL while threads write leaves every page whole", async () => {
  const site = manyPages(120);
  const expected = readFiles((await builtSite(site)).dir);
  const dir = writeFiles(site);
  for (const pages of [1, 90]) {
    const kill = `({ stage, done }) => stage === "writing" && done === ${pages} && process.kill(process.pid, "SIGKILL")`;
    const { signal } = await inProcess(
      `await build({ dir: ${JSON.stringify(dir)}, threads: 2, onProgress: ${kill} });`,
    );
    expect(signal).toBe("SIGKILL");
    const files = readFiles(dir);
    for (const file of Object.keys(site)) expect([site[file], expected[file]]).toContain(files[file]);
  }
  await build({ dir });
  expect(readFiles(dir)).toEqual(expected);
});

test("with no room for a page, it stays whole and the next run finishes", async () => {
  const site = { ...SITE, "big.html": page("Big", `<!-- ${"x".repeat(600_000)} -->`) };
  const dir = writeFiles(site);
  const { stdout } = await inProcess(`await build({ dir: ${JSON.stringify(dir)} });`, {
    shell: "ulimit -f 500;",
  });
  expect(stdout).toMatch(/^Could not write .*big\.html: there is no room for it; free some space/);
  expect(readFiles(dir)["big.html"]).toBe(site["big.html"]);
  await build({ dir });
  expect(readFiles(dir)).toEqual(readFiles((await builtSite(site)).dir));
});

describe("without the right to write or read", () => {
  const isRoot = process.getuid() === 0;

  /** A site that "nobody" can reach. Root's own temporary folder may be private, so root uses the common one. */
  function reachableSite() {
    if (!isRoot) return writeFiles(SITE);
    const dir = writeFiles(SITE, realpathSync(mkdtempSync("/tmp/sitehand-test-")));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    for (const path of ["", ...readdirSync(dir, { recursive: true })])
      chownSync(join(dir, path), NOBODY, NOBODY);
    return dir;
  }

  /**
   * Permissions do not bind root, so root acts as "nobody" during each call that names a file of the site. All else,
   * such as loading sitehand from a private folder, is still done as root.
   */
  function buildAsUser(dir) {
    const actAsNobody = `
      for (const [name, real] of Object.entries(fs).filter(([name]) => name.endsWith("Sync")))
        fs[name] = Object.assign((path, ...rest) => {
          if (process.geteuid() !== 0 || !String(path).startsWith(${JSON.stringify(dir)})) return real(path, ...rest);
          process.seteuid(${NOBODY});
          try { return real(path, ...rest); } finally { process.seteuid(0); }
        }, real)`;
    return inProcess(
      `console.log(JSON.stringify((await build({ dir: ${JSON.stringify(dir)} })).warnings));`,
      { patch: isRoot ? actAsNobody : "" },
    );
  }

  test("a read-only folder is named, and the next run finishes", async () => {
    const dir = reachableSite();
    chmodSync(join(dir, "s1"), 0o555);
    expect((await buildAsUser(dir)).stdout).toMatch(
      /^Could not write .*s1\/p1\.md: it or its folder is read-only/,
    );
    expectWholePages(dir, SITE, built);
    chmodSync(join(dir, "s1"), 0o755);
    await build({ dir });
    expect(readFiles(dir)).toEqual(built);
  });

  test("a twin in a folder that cannot be entered may hold withdrawn text, so it is named", async () => {
    const dir = reachableSite();
    await buildAsUser(dir);
    chmodSync(join(dir, "s1"), 0);
    const { stdout } = await buildAsUser(dir);
    chmodSync(join(dir, "s1"), 0o755);
    expect(stdout).toContain("s1/p1.md is no longer readable");
  });

  test("a page or folder that cannot be read does not stop the rest", async () => {
    const dir = reachableSite();
    for (const path of ["s1", "s2/p2.html"]) chmodSync(join(dir, path), 0);
    const warnings = JSON.parse((await buildAsUser(dir)).stdout);
    for (const path of ["s1", "s2/p2.html"]) chmodSync(join(dir, path), 0o755);
    expect(warnings.map(({ code, files }) => [code, ...files])).toEqual([
      ["page-unreadable", "s2/p2.html"],
      ["folder-unreadable", "s1/"],
    ]);
    expect(readFiles(dir)).toHaveProperty(["s0/p0.md"]);
  });
});
