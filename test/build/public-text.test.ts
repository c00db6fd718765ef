import { expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { post } from "../support/blog.ts";
import { builtSite, DRAFT, NOINDEX, page, writeFiles, writtenText } from "../support/site.ts";

const linking = (head, file = "billing.html") => ({
  "index.html": page(
    "Start",
    `<ol><li><a href="${file}">Billing</a> comes first.<li>Then ship.</ol><h2><a href="${file}">Billing</a></h2><p>Pay by card.</p>`,
  ),
  [file]: page("Billing", "<p>Only this page says wombat.</p>", { head }),
});

test("a readable page is kept whole where it links to a private one, and nothing is taken from that", async () => {
  const { dir, read, report } = await builtSite(linking(NOINDEX));
  expect(read("index.md")).toContain("1. [Billing](billing.html) comes first.\n2. Then ship.");
  expect(read("index.md")).toContain("Pay by card.");
  expect(writtenText(dir)).not.toContain("wombat");
  expect(report.warnings).toEqual([]);
});

test.each([
  ["a draft", linking(DRAFT), {}],
  [
    "a hidden version",
    linking("", "next/billing.html"),
    { versions: [{ name: "next", path: "/next/", status: "hidden" }] },
  ],
])("a link to %s is a warning, which the owner can let pass", async (_, files, options) => {
  const dir = writeFiles(files);
  await expect(build({ dir, ...options, strict: true })).rejects.toThrow(
    /links-to-unpublished.*billing\.html/,
  );
  const { warnings } = await build({
    dir,
    ...options,
    strict: true,
    allowWarnings: ["links-to-unpublished"],
  });
  expect(warnings).toMatchObject([{ code: "links-to-unpublished", files: ["index.html"] }]);
});

test("a warning code that does not exist is an error", async () => {
  await expect(builtSite(linking(DRAFT), { allowWarnings: ["links"] })).rejects.toThrow(
    /"links-to-unpublished"/,
  );
});

test("a listing's description is not the site's if it was cut from the entry for a private post", async () => {
  const secret = "The walrus will be announced to everyone in spring.";
  const blog = (description) => ({
    "index.html": page(
      "News",
      `<h2><a href="w.html">Plans</a></h2><p>${secret}</p><h2><a href="a.html">Ants</a></h2>`,
      { head: `<meta name="description" content="${description}">` },
    ),
    "w.html": post("Plans", "2020-02-02", { body: `<p>${secret}</p>`, head: NOINDEX }),
    "a.html": post("Ants", "2020-01-01"),
  });
  expect(writtenText((await builtSite(blog(`News. ${secret}`))).dir)).not.toContain("walrus");
  expect((await builtSite(blog("Notes on small animals."))).read("llms.txt")).toContain(
    "Notes on small animals.",
  );
});
