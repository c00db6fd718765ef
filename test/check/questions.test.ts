import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { checkQuestions } from "../../src/node/check/questions.ts";
import { sitehand } from "../support/cli.ts";
import { builtSite, page, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

const SITE = {
  "index.html": page("Home", "<p>Welcome.</p>"),
  "guide/keys.html": page(
    "Keys",
    '<h2 id="care">Care</h2><p>Be careful.</p><h3 id="turn">Turning</h3><p>Rotate, then test.</p><h2 id="loss">Loss</h2><p>Call us.</p>',
  ),
};
const fileWith = (name, content) => join(writeFiles({ [name]: content }), name);
const asking = (query, ...pages) => fileWith("q.json", JSON.stringify([{ query, pages }]));

let dir;
beforeAll(async () => {
  ({ dir } = await builtSite(SITE, { site: "https://example.com/docs/", prefix: "acme" }));
});

const LINES =
  '{"id":"1","query":"rotate, test","relevant":["/guide/keys.html#turn"]}\n\n{"question":"welcome","page":"/"}\n';

test.each([
  ["q.json", '[\n{"query":"rotate, test","pages":["guide/keys.html"]},\n{"query":"welcome","url":"/"}\n]'],
  [
    "q.json",
    '{"questions":[{"q":"rotate, test","expected":"/guide/keys"},{"q":"welcome","expected":"index.html"}]}',
  ],
  ["q.json", '{"rotate, test":"https://example.com/docs/guide/keys.html","welcome":["/docs/"]}'],
  ["q.jsonl", LINES],
  ["q.json", `\ufeff${LINES.replaceAll("\n", "\r\n")}`],
  ["q.jsonl", Buffer.from(`\ufeff${LINES}`, "utf16le")],
  ["q.yaml", "# Ours\n- query: rotate, test\n  pages: [/guide/keys.md]\n- query: welcome\n  page: /\n"],
  ["q.tsv", "Query\tPage\r\nrotate, test\t/guide/keys.html\r\n\t\r\nwelcome\t/\r\n"],
  ["q.txt", "# Ours\nrotate, test -> /guide/keys.html\nwelcome\t/\n"],
])("%s is read: %j", async (name, content) => {
  const { questions } = await checkQuestions(dir, fileWith(name, content));
  expect(questions.map(({ query, rank }) => [query, rank])).toEqual([
    ["rotate, test", 1],
    ["welcome", 1],
  ]);
});

test.each([
  ["q.csv", "query;page\nwelcome;/\n", "spreadsheets are not read"],
  ["q.txt", "page\tquery\n/\twelcome\n", "line 1: the query must come first"],
  ["q.txt", "welcome -> /\n\nrotate;/guide/keys.html\n", 'line 3: it has no " -> " or tab'],
])("%s is refused, and not misread: %j", async (name, content, cause) => {
  await expect(checkQuestions(dir, fileWith(name, content))).rejects.toThrow(cause);
});

test("an anchor asks for that section or one inside it", async () => {
  const isAnswered = async (id) => (await checkQuestions(dir, asking("rotate", `/guide/keys.html#${id}`))).ok;
  expect([
    await isAnswered("turn"),
    await isAnswered("care"),
    await isAnswered("loss"),
    await isAnswered("typo"),
  ]).toEqual([true, true, false, false]);
});

test("a miss prints what came instead and exits with 1, with no browser", async () => {
  const run = (file, ...flags) =>
    sitehand(["check", dir, "--questions", file, "--browser", "/none", ...flags]);
  expect(await run(asking("welcome", "/"))).toMatchObject({
    code: 0,
    stdout: "Passed: 1 of 1 question answered, 1 by the first result.\n",
  });
  const file = asking("rotate", "/", "/gone.html");
  expect(await run(file)).toMatchObject({
    code: 1,
    stdout: `Not answered: "rotate"
  Expected: / or /gone.html
  Agents can read no page at /gone.html.
  Came instead:
    1. https://example.com/docs/guide/keys.html#turn  (Keys: Turning)

Failed: 0 of 1 question answered, 0 by the first result.
`,
  });
  expect(JSON.parse((await run(file, "--json")).stdout)).toMatchObject({
    ok: false,
    questions: [{ query: "rotate", ok: false }],
  });
});

test("a deployed site is asked by its URL", async ({ onTestFinished }) => {
  const host = await staticHost(dir, { base: "/preview/" });
  onTestFinished(host.close);
  expect((await checkQuestions(host.url, asking("rotate", "/guide/keys.html"))).ok).toBe(true);
});

test.each([
  ["q.jsonl", '{"query":"a","page":"/"}\n\n{"query":}\n', /line 3/],
  ["q.json", '[{"query":"a"}]', /question 1, "a", has no "pages"/],
  ["q.json", '[{"query":"a","page":"/"},{"page":"/"}]', /question 2 has no "query"/],
  ["q.json", "[]", /no questions/],
])("%s with %j is an error that names the cause", async (name, content, cause) => {
  await expect(checkQuestions(dir, fileWith(name, content))).rejects.toThrow(cause);
});
