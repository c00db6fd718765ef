import { describe, expect, test } from "vitest";
import { build } from "../../src/index.ts";
import { builtSite, readFiles, writeFiles } from "../support/site.ts";

const NAMES = ["Anchors", "Buoys", "Charts", "Docks", "Engines", "Flags"];
const MENU = `<ul>${NAMES.map((name) => `<li><a href="${name}.html">Go to ${name}</a>`).join("")}</ul>`;
const ownText = (name) =>
  `${name} are checked before each voyage, and the result goes into the log of the boat.`;

/** A site whose pages all have the same markup around their own text. */
function siteOf(layout, names = NAMES, title = (name) => `${name} | Harbour`) {
  return Object.fromEntries(
    names.map((name) => [
      `${name}.html`,
      `<title>${title(name)}</title><body>${layout(name, `<p>${ownText(name)}</p>`)}`,
    ]),
  );
}

/** A twin without its line of links. */
const twinOf = (built, name = "Buoys") =>
  built
    .read(`${name}.md`)
    .replace(/\n> \[Source.*\n/, "")
    .trim();
const codesOf = ({ report }) => report.warnings.map(({ code }) => code);

describe("what repeats around the pages' own text is dropped", () => {
  test.each([
    [
      "a heading and a menu in boxes",
      (name, own) =>
        `<div id=a>${MENU}</div><div id=b><h1>The harbour</h1><div><h2>${name}</h2>${own}</div></div>`,
    ],
    [
      "the same in one flat body",
      (name, own) => `<h1>The harbour</h1>${MENU}<h2>${name}</h2>${own}<hr>Write to the harbour master.`,
    ],
    [
      "a footer with ruby text",
      (name, own) => `<h1>${name}</h1>${own}<hr><p>Write to the <ruby>港<rt>みなと</rt></ruby> master.`,
    ],
    [
      "a box of links to other pages, in the same place on each",
      (name, own) =>
        `<main><h1>${name}</h1>${own}<div class=turn><a href=${name}2.html>More on ${name}</a></div></main>`,
    ],
    [
      "an advertisement beside the text's own box",
      (name, own) =>
        `<main><h1>${name}</h1><div class=a>${own}</div><div class=b><p>Need a pilot? We have one.</div></main>`,
    ],
    [
      "the site's name and a time stamp in the main content",
      (name, own) =>
        `<main><div class=a>Harbour help</div><div class=b><h1>${name}</h1>${own}</div><div class=c>1/${name.length}/2024, 9:0${name.length}:00</div></main>`,
    ],
    [
      "a version above a menu that has every page's title",
      (name, own) =>
        `<main><h5>v1.2</h5><div class=a>${NAMES.map((to) => `<a href=${to}.html>${to}</a>`).join("")}</div><div class=b><h1>${name}</h1>${own}</div></main>`,
    ],
    ["a heading where pages have none", (_, own) => `<h1>The harbour</h1>${own}`],
    [
      "a layout table",
      (name, own) => `<table><tr><td><b>Our pages</b>${MENU}<td><h1>${name}</h1>${own}</table>`,
    ],
    [
      "a list that is made of boxes",
      (name, own) =>
        `<main><div role=list>${NAMES.map((to) => `<div role=listitem><a href=${to}.html>Go to ${to}</a></div>`).join("")}</div><h1>${name}</h1>${own}</main>`,
    ],
    [
      "loose links",
      (name, own) => `<a href=x>Tides</a> | <a href=y>Fees</a><h1>${name}</h1>${own}<p><a href=x>Top</a>`,
    ],
    [
      "a language bar",
      (name, own) =>
        `<main><h1>${name}</h1><div class=l>Also in: <a href=de/${name}>de</a> <a href=fr/${name}>fr</a></div>${own}</main>`,
    ],
    [
      "a trail and a pager",
      (name, own) =>
        `<div class=t><a href=x>Start</a> / <a href=y>On ${name}</a> / ${name}</div><div><h1>${name}</h1>${own}</div><div class=p>Next <a href=a>After ${name}</a> <a href=b>Before ${name}</a></div>`,
    ],
    [
      "a footer with a heading",
      (name, own) =>
        `<div class=a><h1>${name}</h1>${own}</div><div class=z><h4>About us</h4><p>A harbour since 1820.</div>`,
    ],
    [
      "a box that shares its first utility class with the page's own",
      (name, own) =>
        `<main><h1>${name}</h1><div class="flex gap-2">${own}</div><div class="flex mt-8">Fair winds</div></main>`,
    ],
    ["a word above every title", (name, own) => `<main><p class=e>Handbook</p><h1>${name}</h1>${own}</main>`],
    [
      "a box with an offer among the page's paragraphs, after the last",
      (name, own) =>
        `<main><h1>${name}</h1>${own}<div class=o>Fehler? <a href=x>Schreib uns</a></div></main>`,
    ],
    [
      "a question under a heading, and a heading that a script fills",
      (name, own) =>
        `<main><h1>${name}</h1>${own}<div class=f><h2>Meinung</h2><p>Hat das geholfen?</div><div class=s><h2>Treffer</h2></div></main>`,
    ],
    [
      "a box with a heading that a rule sets off",
      (name, own) =>
        `<main><h1>${name}</h1>${own}<div class=c><hr><h3>Comments</h3><p>Sign in first.</div></main>`,
    ],
    [
      "small print in the main content",
      (name, own) => `<main><h1>${name}</h1>${own}<p>© The harbour board</main>`,
    ],
  ])("%s", async (_, layout) => {
    const built = await builtSite(siteOf(layout));
    expect(twinOf(built)).toBe(`# Buoys\n\n${ownText("Buoys")}`);
    expect([built.report.title, codesOf(built)]).toEqual(["Harbour", []]);
  });

  test("the heading names a site whose titles do not", async () => {
    const files = siteOf((name, own) => `<h1>The harbour</h1><h2>${name}</h2>${own}`, NAMES, String);
    expect((await builtSite(files)).report.title).toBe("The harbour");
  });

  test.each([
    [(name) => `Harbour: ${name}`],
    [(name) => `Harbour - ${name}`],
    [(name) => `Harbour -- ${name}`],
    [(name) => `${name}: Harbour`],
    [(name) => `${name} (Harbour)`],
  ])("the site's name leaves a title of another form", async (title) => {
    const { report } = await builtSite(siteOf((_, own) => own, NAMES, title));
    expect([report.title, report.pages[0].title]).toEqual(["Harbour", "Anchors"]);
  });

  test("where every <title> is the site's name, the first heading is the page's", async () => {
    const files = siteOf(
      (name, own) => `<h1>Harbour</h1><h2>${name}</h2>${own}`,
      NAMES,
      () => "Harbour",
    );
    expect(twinOf(await builtSite(files))).toBe(`# Buoys\n\n${ownText("Buoys")}`);
  });

  test("a heading in the menu is no title, though every <title> starts with it", async () => {
    const layout = (name, own) =>
      `<div id=side><h1>Harbour</h1>${MENU}</div><div id=content><h2>${name}</h2>${own.repeat(3)}</div>`;
    const { report } = await builtSite(siteOf(layout, NAMES, () => "Harbour handbook"));
    expect(report.pages.map(({ title }) => title).sort()).toEqual(NAMES);
  });

  test("a home page whose <title> says only Home names the site by its heading", async () => {
    const { report } = await builtSite({ "index.html": "<title>Home</title><h1>Harbour</h1><p>Calm water." });
    expect(report.title).toBe("Harbour");
  });

  test("a site that has no name is not named after a page or its generator, and the report says so", async () => {
    const { report } = await builtSite({
      "index.html": "<title>JSDoc: Home</title><h1>Home</h1>",
      "global.html": "<title>JSDoc: Global</title><h1>Global</h1><p>Tides.",
    });
    expect(report.title).toBe("this site");
    expect(report.notices.map(({ code }) => code)).toContain("title-unknown");
  });

  test.each([
    [["tide", "rope", "rope"], "rope, tide"],
    [["tide", "rope", "rope", "sail", "anchor"], "rope, anchor, sail, …"],
  ])("the docs of the packages %j are named after the largest", async (packages, title) => {
    const files = packages.map((name, at) => [
      `${name}/${at}.html`,
      `<meta name=application-name content=${name}><h1>${NAMES[at]}</h1>${ownText(NAMES[at])}`,
    ]);
    expect((await builtSite(Object.fromEntries(files))).report.title).toBe(title);
  });

  test("unless the owner says no, and the report says what went", async () => {
    const files = siteOf((name, own) => `<div id=side>${MENU}</div><h1>${name}</h1>${own}`);
    const { notices } = (await builtSite(files)).report;
    expect(notices.find(({ code }) => code === "template-dropped").message).toContain('"div#side"');
    for (const options of [{ template: false }, { content: "body" }])
      expect(twinOf(await builtSite(files, options))).toContain("Go to Docks");
  });
});

describe("what a page says for itself stays, however often it repeats", () => {
  test.each([
    ["Parameters", (name, own) => `<h1>${name}</h1><h2>Parameters</h2>${own}`],
    ["None", (name, own) => `<div><h1>${name}</h1>${own}</div><div><h2>Parameters</h2><p>None</div>`],
    ["Wear a vest", (name, own) => `<div class=warning>Wear a vest</div><div><h1>${name}</h1>${own}</div>`],
    ["Wear a vest", (name, own) => `<div><h1>${name}</h1>${own}</div><p><b>Warning:</b> Wear a vest`],
    ["Wear a vest", (name, own) => `<h1>${name}</h1><p>Wear a vest</p>${own}`],
    ["Wear a vest", (name, own) => `<h1>${name}</h1>${own}<p>Wear a vest`],
    ["Wear a vest", (name, own) => `<main><h1>${name}</h1>${own}<div class=rule>Wear a vest</div></main>`],
    ["npm i harbour", (name, own) => `<div><h1>${name}</h1>${own}</div><pre>npm i harbour</pre>`],
    [
      "Fees",
      (name, own) =>
        `<h1>${name}</h1>${own}<h2>See also</h2><ul><li><a href=x>Tides</a><li><a href=y>Fees</a></ul>`,
    ],
    [
      "Fees",
      (name, own) =>
        `<h1>${name}</h1>${own}<hr>Based on:<ul><li><a href=x>Tides</a><li><a href=y>Fees</a></ul>`,
    ],
    [
      "Keeper",
      (name, own) =>
        `<table><tr><th>Keeper<td>Who minds ${name}<tr><th>Built<td>For ${name}</table><h1>${name}</h1>${own.repeat(5)}`,
    ],
    [
      "Method",
      (name, own) =>
        `<main><header><h3>${name === "Flags" ? "Class" : "Method"}</h3><h1>${name}</h1></header>${own}</main>`,
    ],
    [
      "quay",
      (name, own) => `<main><p id=o><a href=s/>sea</a>.<a href=q/>quay</a></p><h1>${name}</h1>${own}</main>`,
    ],
    ["NAME", (_, own) => `<h1>NAME</h1>${own}<h1>NOTES</h1><p>None`],
    ["The same words", (name) => `<div><h1>${name}</h1></div><p>The same words`],
  ])("%s in %s", async (text, layout) => {
    const built = await builtSite(siteOf(layout));
    expect(twinOf(built)).toContain(text);
    expect([built.report.pages[1].title, codesOf(built)]).toEqual(["Buoys", []]);
  });

  test("a closing link to the page of the same name in another folder", async () => {
    const layout = (name, own) =>
      `<main><h1>${name}</h1>${own}<a href=../photos/${name}.html>Pictures</a></main>`;
    const files = Object.entries(siteOf(layout)).map(([file, html]) => [`gear/${file}`, html]);
    expect(twinOf(await builtSite(Object.fromEntries(files)), "gear/Buoys")).toContain("[Pictures]");
  });

  test("but a banner goes, although its box also holds some pages' titles", async () => {
    const banner = "<p>Calm. Deep. Cheap.</p>";
    const layout = (name, own) =>
      name === "Flags"
        ? `<div class=top>${banner}<h1>${name}</h1>${own}</div>`
        : `<div class=top>${banner}</div><h1>${name}</h1>${own}`;
    expect(twinOf(await builtSite(siteOf(layout)))).not.toContain("Calm");
  });

  test("a page's own words in the template's place", async () => {
    const note = (name) => (name === "Buoys" ? "The red one is adrift." : "A harbour since 1820.");
    const built = await builtSite(
      siteOf((name, own) => `<div><h1>${name}</h1>${own}</div><div class=z>${note(name)}</div>`),
    );
    expect(twinOf(built)).toContain("adrift");
    expect(twinOf(built, "Docks")).not.toContain("1820");
  });
});

test("editing or adding a page changes no other twin", async () => {
  const names = Array.from({ length: 40 }, (_, number) => `Berth${number}`);
  const layout = (name, own) => `<h1>The harbour</h1>${MENU}<h2>${name}</h2>${own}`;
  const { dir } = await builtSite(siteOf(layout, names));
  const before = readFiles(dir);
  writeFiles(
    siteOf((name) => layout(name, "<p>Closed."), ["Berth3", "Slipway"]),
    dir,
  );
  await build({ dir });
  const changed = Object.entries(readFiles(dir)).filter(
    ([path, text]) => /^\w+\.md$/.test(path) && text !== before[path],
  );
  expect(changed.map(([path]) => path)).toEqual(["Berth3.md", "Slipway.md"]);
});

describe("the build says when it is wrong", () => {
  const APP =
    "<title>App</title><noscript>Turn on scripts.</noscript><div id=app>Loading…</div><script src=a.js></script>";
  const LONG = "The board takes no blame for boats that sink, drift or burn while they lie here. ".repeat(3);
  const plain = siteOf((name, own) => `<h1>${name}</h1>${own}`);

  test.each([
    ["pages-without-text", { ...plain, "app.html": APP }, 1, { exclude: "app.html" }],
    [
      "pages-without-text",
      siteOf((name) => `<h1>${name}</h1>`),
      6,
      { allowWarnings: ["pages-without-text"] },
    ],
    [
      "titles-repeat",
      siteOf(
        (name, own) => `<h1>Guide</h1><h2>${name}</h2>${own}<h1>Notes</h1>`,
        NAMES,
        () => "Harbour",
      ),
      6,
      { ignore: "h1" },
    ],
    [
      "text-repeats",
      siteOf((name, own) => `<h1>${name}</h1>${own}<p class=x>${LONG}</p>${own}`),
      6,
      { ignore: ".x" },
    ],
  ])("%s, until an option mends it", async (code, files, count, options) => {
    const { report, read } = await builtSite(files);
    expect(report.warnings.map(({ code, files }) => [code, files.length])).toEqual([[code, count]]);
    expect(JSON.parse(read("sitehand/manifest.json")).site.warnings).toEqual([
      { code, files: report.warnings[0].files },
    ]);
    await expect(builtSite(files, { strict: true })).rejects.toThrow(code);
    expect(
      (await builtSite(files, { strict: true, ...options })).read("sitehand/manifest.json"),
    ).not.toContain(code);
  });

  test("but not for one bare page, or for versions that share their titles", async () => {
    const versions = ["v1", "v2", "v3"].flatMap((version) =>
      Object.entries(plain).map(([file, html]) => [`${version}/${file}`, html]),
    );
    const built = await builtSite({
      ...Object.fromEntries(versions),
      "soon.html": "<h1>Soon</h1><script src=a.js></script>",
    });
    expect([codesOf(built), built.report.unlisted]).toEqual([[], undefined]);
  });
});
