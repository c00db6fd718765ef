import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { docsHost, linking, mirrorOf, redirect } from "../support/docs-host.ts";
import { page } from "../support/site.ts";

const FRUITS = ["Apples", "Bananas", "Cherries", "Dates", "Elderberries", "Figs"];
const PAGES = {
  "/docs/": linking("Home", "Welcome.", ...FRUITS),
  ...Object.fromEntries(FRUITS.map((name) => [`/docs/${name}`, linking(name, `${name} are ripe.`)])),
};

/** No two answers have the same bytes. */
const signInWith =
  (field) =>
  ({ url }) =>
    page(
      "Sign in",
      `<p>Sign in to see ${url} (request ${randomUUID()}).</p><script>nonce = "${randomUUID()}"</script>
      <form action="/login?next=${url}"><input type="hidden" value="${randomUUID()}">${field}</form>`,
    );
const withPassword = signInWith('<input name="secret" type="password">');
const withButton = signInWith("<button>Use your company's account</button>");
const byRedirect = (signIn) => (request) =>
  request.url.startsWith("/docs/login") ? signIn(request) : redirect(`/docs/login?next=${request.url}`, 302);

async function goodMirror(routes = PAGES) {
  const host = await docsHost({ ...routes });
  const mirror = mirrorOf(host);
  await mirror.run();
  return { host, mirror };
}

const ADVICE = /token or cookie with --header.* The mirror is as it was, and still works\.$/;

describe("when a login has expired, the mirror stays", () => {
  test.each([
    ["a password form at every address", { "*": withPassword }],
    ["a page without a password field", { "*": withButton }],
    ["a redirect to a sign-in page in the folder", { "*": byRedirect(withButton) }],
    ["a redirect out of the folder", { "/docs/": PAGES["/docs/"], "*": redirect("/login", 302) }],
    ["a refusal of all but the first page", { "/docs/": PAGES["/docs/"], "*": { status: 403 } }],
    ["a first page that is public", { "/docs/": PAGES["/docs/"], "*": withButton }],
  ])("with %s", async (_, routes) => {
    const { host, mirror } = await goodMirror();
    host.routes = routes;
    await expect(mirror.run()).rejects.toThrow(ADVICE);
    expect(await mirror.found("figs")).toEqual(["/docs/Figs"]);
    host.routes = PAGES;
    expect(await mirror.run()).toMatchObject({ pages: 7, added: [], changed: [], removed: [], failed: [] });
  });

  test.each([
    ["a form", withPassword],
    ["a redirect to a form", byRedirect(withPassword)],
  ])("if it has one page, which becomes %s", async (_, signIn) => {
    const { host, mirror } = await goodMirror({ "/docs/": PAGES["/docs/Figs"] });
    host.routes = { "*": signIn };
    await expect(mirror.run()).rejects.toThrow(ADVICE);
    expect(await mirror.found("figs")).toEqual(["/docs/"]);
  });

  test("if that happens near the end of a refresh", async () => {
    const { host, mirror } = await goodMirror();
    host.routes["/docs/Figs"] = (request) => {
      host.routes = { "*": withButton };
      return withButton(request);
    };
    await expect(mirror.run()).rejects.toThrow(ADVICE);
    expect(await mirror.found("figs")).toEqual(["/docs/Figs"]);
  });
});

test("one page that turns into a sign-in form keeps its copy, and the others are refreshed", async () => {
  const { host, mirror } = await goodMirror();
  host.routes["/docs/Figs"] = withPassword;
  host.routes["/docs/Dates"] = linking("Dates", "Dates are dry.");
  expect(await mirror.run()).toMatchObject({
    changed: [`${host.origin}/docs/Dates`],
    failed: [{ url: `${host.origin}/docs/Figs`, reason: "it asks for a password", kept: true }],
  });
});

test("a new theme with a login box, and a few pages that are merged, are ordinary changes", async () => {
  const { host, mirror } = await goodMirror();
  for (const [path, html] of Object.entries(PAGES))
    host.routes[path] = html.replace(
      "</body>",
      `<input type="password">${"<p>Our terms.</p>".repeat(100)}$&`,
    );
  host.routes["/docs/Dates"] = host.routes["/docs/Figs"] = redirect("/docs/");
  const { changed, removed, failed, notes } = await mirror.run();
  expect([changed.length, removed.length, failed, notes]).toEqual([5, 2, [], []]);
});

test("a first URL that gives a sign-in form is an error", async () => {
  const host = await docsHost({ "/docs/": withPassword });
  await expect(mirrorOf(host).run()).rejects.toThrow(/it asks for a password.*--header/);
});

test.each([
  ["a form", withPassword],
  ["a page without a password field", withButton],
  ["a redirect", byRedirect(withButton)],
])("when a login expires in a first run and leaves %s, the next run gets the rest", async (_, signIn) => {
  const host = await docsHost({ ...PAGES });
  host.routes["/docs/Elderberries"] = host.routes["/docs/Figs"] = (request) => {
    host.routes["*"] = signIn;
    return signIn(request);
  };
  const mirror = mirrorOf(host);
  expect(await mirror.run()).toMatchObject({ pages: 5, failed: [{ kept: false }, { kept: false }] });
  expect((await mirror.call("get_page", { url: "/docs/Figs" })).mirror).toMatchObject({ partial: true });
  host.routes = PAGES;
  host.requests.length = 0;
  expect(await mirror.run({ onlyMissing: true })).toMatchObject({ pages: 7, failed: [] });
  expect(host.paths()).not.toContain("/docs/Apples");
  expect(await mirror.call("get_page", { url: "/docs/Figs" })).not.toHaveProperty("mirror");
});

test("a refresh that forgets the header takes 'not found' for no proof", async () => {
  const { host, mirror } = await goodMirror();
  await mirror.run({ headers: [["Authorization", "Bearer x"]] });
  delete host.routes["/docs/Figs"];
  await expect(mirror.run()).rejects.toThrow("give the header again");
  expect((await mirror.run({ headers: [["Authorization", "Bearer x"]] })).removed).toHaveLength(1);
});

test("a mirror made with a header is for its owner alone", async () => {
  const { mirror } = await goodMirror();
  await mirror.run({ headers: [["Authorization", "Bearer x"]] });
  expect(statSync(mirror.dir).mode & 0o077).toBe(0);
});

test("with a cookie, links that would sign out are not followed", async () => {
  const exits = ["/docs/logout", "/docs/sign_out/?next=a", "/docs/wiki.php?do=logout&token=1"];
  const topics = ["/docs/commands/logout.html", "/docs/how-to-logout", "/docs/logout/urls"];
  const host = await docsHost({ "/docs/": linking("Home", "Welcome.", ...exits, ...topics) });
  for (const path of [...exits, ...topics]) host.routes[path] = linking(path, `Text of ${path}.`);
  const mirror = mirrorOf(host);
  expect((await mirror.run({ headers: [["Cookie", "id=1"]] })).notes).toEqual([
    `Links such as ${host.origin}/docs/logout were not followed, as they may sign you out.`,
  ]);
  expect(host.paths().filter((path) => exits.includes(path))).toEqual([]);
  expect(await mirror.listed()).toEqual(["/docs/", ...topics]);
  expect(await mirror.run()).toMatchObject({ pages: 7, notes: [] });
  expect((await mirror.run({ headers: [["Cookie", "id=1"]] })).removed).toEqual([]);
});
