/** A site and its host go through random troubles, and a model says what the mirror must hold after each run. */
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SitehandError } from "../../src/core/failure.ts";
import { fetchInto } from "../../src/node/mirror/fetch-into.ts";
import { withMirrorFolder } from "../../src/node/mirror/folder/own-folder.ts";
import { readState } from "../../src/node/mirror/folder/state.ts";
import { docsHost, linking, redirect } from "../support/docs-host.ts";
import { page, tempDir } from "../support/site.ts";

const NAMES = ["ash", "birch", "cedar", "elm", "fir", "oak", "pine", "yew"];
const AT_ONCE = { "Retry-After": "0" };

/** What a host in trouble answers. Only the last ones do not say what they are. */
const TROUBLES = {
  outage: () => ({ status: 503, headers: AT_ONCE }),
  rateLimit: () => ({ status: 429, headers: AT_ONCE }),
  refusal: () => ({ status: 403 }),
  botCheck: (_, clock) => page("Just a moment...", `<p>Checking your browser. Ray ${clock}</p>`),
  signInForm: () => page("Sign in", '<input type="password"><a href="/docs/reset">Forgot it?</a>'),
  signInRedirect: (url) => redirect(`/login?next=${url}`, 302),
  singleSignOn: (_, clock) => page("Portal", `<p>Continue with your company. Session ${clock}</p>`),
  maintenanceRedirect: () => redirect("/maintenance", 302),
};
const UNNAMED = ["singleSignOn", "maintenanceRedirect"];

const name = fc.constantFrom(...NAMES);
const step = fc.record({
  edits: fc.array(name, { maxLength: 3 }),
  removals: fc.array(name, { maxLength: 1 }),
  trouble: fc.option(
    fc.record({
      kind: fc.constantFrom(...Object.keys(TROUBLES)),
      /** It strikes these pages, or else every address from this request on. */
      pages: fc.option(fc.uniqueArray(name, { minLength: 1 }), { freq: 2 }),
      from: fc.nat(16),
    }),
  ),
  killAt: fc.option(fc.nat(18), { freq: 2 }),
});

/** The host's side. A page's date is that of its last edit, and a stand-in's is the present. */
class World {
  clock = 0;
  requests = 0;
  trouble = null;
  onRequest = () => {};
  editedAt = new Map(NAMES.slice(0, 6).map((each) => [each, 0]));
  homeEditedAt = 0;

  change({ edits, removals }) {
    this.homeEditedAt = ++this.clock;
    for (const each of edits) this.editedAt.set(each, this.clock);
    for (const each of removals) this.editedAt.delete(each);
  }

  get pages() {
    const trees = [...this.editedAt].map(([each, at]) => [
      each,
      linking(each, `Edition ${at} of the ${each}.`),
    ]);
    return new Map([["", linking("Trees", "Welcome.", ...this.editedAt.keys())], ...trees]);
  }

  answer({ url, headers }) {
    this.onRequest(this.requests++);
    const own = url.replace("/docs/", "");
    const dateOf = (clock) => new Date(1e12 + clock * 1000).toUTCString();
    const { kind, pages, from } = this.trouble ?? {};
    if (kind && (pages && !UNNAMED.includes(kind) ? pages.includes(own) : this.requests > from)) {
      const answer = TROUBLES[kind](url, ++this.clock);
      return typeof answer === "string"
        ? { body: answer, headers: { "Last-Modified": dateOf(this.clock) } }
        : answer;
    }
    if (!this.pages.has(own)) return undefined;
    const date = dateOf(this.editedAt.get(own) ?? this.homeEditedAt);
    if (Date.parse(headers["if-modified-since"]) >= Date.parse(date)) return { status: 304 };
    return { body: this.pages.get(own), headers: { "Last-Modified": date } };
  }
}

function heldIn(dir) {
  const files = Object.entries(readState(dir)?.files ?? {}).filter(([, { page }]) => page);
  return new Map(
    files.map(([file, { page }]) => [page.split("/docs/")[1], readFileSync(join(dir, file), "utf8")]),
  );
}

test.each([
  ["ETags", true],
  ["dates", false],
])("with %s, no good page is lost, and one healthy refresh gives a fresh mirror", async (_, etags) => {
  let world;
  const host = await docsHost({ "*": (request) => world.answer(request) }, { etags });
  const url = `${host.origin}/docs/`;
  const fetchTo = (dir) =>
    withMirrorFolder(dir, url, (state) =>
      fetchInto(state, { url, dir, headers: [], limits: {}, onProgress() {} }),
    );

  /** A kill leaves the folder as it is at that moment, so the story goes on with a copy made then. */
  async function runWith({ trouble, killAt }, dir) {
    let next = dir;
    Object.assign(world, { trouble, requests: 0 });
    world.onRequest = (count) => {
      if (count !== killAt) return;
      next = tempDir();
      cpSync(dir, next, { recursive: true, filter: (path) => !path.includes("-mirror/lock") });
    };
    await fetchTo(dir).catch((error) => expect(error).toBeInstanceOf(SitehandError));
    return next;
  }

  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 5 }), async (steps) => {
    world = new World();
    let dir = tempDir();
    const everReal = new Set();
    for (const each of steps) {
      // An interrupted first run is resumed without asking again, so the site stays as it is until that has ended.
      if (readState(dir)) world.change(each);
      for (const html of world.pages.values()) everReal.add(html);
      const before = heldIn(dir);
      // With nothing to compare it with, a first page that does not say that it is a stand-in counts as the site.
      const isBlind = before.size === 0 && UNNAMED.includes(each.trouble?.kind) && each.trouble.from < 2;
      dir = await runWith(isBlind ? { ...each, trouble: null } : each, dir);
      const after = heldIn(dir);
      expect([...after.values()].filter((html) => !everReal.has(html))).toEqual([]);
      expect([...before.keys()].filter((own) => world.pages.has(own) && !after.has(own))).toEqual([]);
    }
    Object.assign(world, { trouble: null, onRequest() {} });
    const fresh = tempDir();
    expect((await fetchTo(dir)).failed).toEqual([]);
    await fetchTo(fresh);
    expect(heldIn(dir)).toEqual(world.pages);
    expect(readState(dir).files).toEqual(readState(fresh).files);
    rmSync(fresh, { recursive: true });
  });
  await fc.assert(property, {
    seed: etags ? 21 : 22,
    numRuns: Number(process.env.RUNS ?? 20),
    endOnFailure: true,
  });
});
