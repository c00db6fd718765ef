// Each row of each generator's file has a case here, which comes out otherwise without that row.
import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { GENERATORS } from "../../src/pipeline/extract/themes/generators/all.ts";
import { useGenerators } from "../../src/pipeline/extract/themes/traits.ts";
import { extract, withLinks } from "../support/markdown.ts";

const main = (content) => `<main><h1>Title</h1>${content}</main>`;
const made = (generator, title) => `<meta name=generator content="${generator}"><h1>${title}</h1><p>Ebb`;
const dropped = (...names) => [
  main(`${names.map((name) => `<div class=${name}>No</div>`).join("")}Ebb`),
  "Ebb",
];
const CODE = "```\nebb()\n```";

/** By generator and trait, or by the number of the index: a page, what it gives, and its file. */
const CASES = {
  "Asciidoctor codeNote": [main("<pre>ebb()<i class=conum>1</i></pre>"), `${CODE}\n\n- \`ebb()\`: 1`],
  "Asciidoctor calloutNumber": [
    main("<pre>ebb()<i class=conum></i><b>(1)</b></pre>"),
    `${CODE}\n\n- \`ebb()\`: (1)`,
  ],
  "DocBook chrome": dropped("navheader", "navfooter"),
  "DocBook note": [main("<div class=sidebar>Ebb</div>"), "> Ebb"],
  "Docsy chrome": dropped("feedback--title", "feedback--answer", "feedback--response"),
  "Docusaurus chrome": dropped("theme-doc-version-badge", "theme-doc-version-banner", "theme-doc-toc-mobile"),
  "Doxygen listing": [main("<div class=fragment><div class=line>ebb()</div></div>"), CODE],
  "Doxygen titleBox": [
    "<div class=headertitle><div class=title>Tide</div></div><main>Ebb</main>",
    "title: Tide",
  ],
  "Doxygen badge": [
    "<div class=headertitle><div class=title>Tide<span class=mlabel>abstract</span><span class=mlabel>final</span></div></div><main>Ebb</main>",
    "**abstract, final**\n\nEbb",
  ],
  "Doxygen member": [main("<h2 class=memtitle>ebb</h2>"), "entry: ebb"],
  "Doxygen declaration": [main("<div class=memproto>int ebb</div>"), "`int ebb`"],
  "Doxygen chrome": dropped("icona", "levels", "ingroups"),
  "Doxygen searchResults": ["<div id=SRResults></div>", "role: generated"],
  "Doxygen hover": [main("<pre>ebb()<div class=ttc>Falls</div></pre>"), CODE],
  "Doxygen 0": [made("Doxygen 1.9", "Members"), "member-index", "functions_func.html"],
  "Haddock memberLine": [main("<p class=src>data <a id=t>Tide</a></p>"), "entry: data Tide"],
  "Hexo chrome": dropped("aside-content", "license-box", "site-brand-container"),
  "Javadoc member": [main("<section class=detail id=e><h3>ebb</h3></section>"), "entry: ebb"],
  "Javadoc declaration": [main("<div class=member-signature>int ebb</div>"), "`int ebb`"],
  "Javadoc 0": [made("javadoc", "Tide"), "member-index", "class-use/Tide.html"],
  "Javadoc 1": [made("javadoc", "Tide"), "member-index", "package-tree.html"],
  "Material for MkDocs chrome": dropped("md-content__button", "md-source-file", "md-feedback"),
  "pydoctor memberLine": [
    main("<a name=e></a><div class=functionHeader>def ebb():</div>"),
    "entry: def ebb():",
  ],
  "pydoctor 0": [made("pydoctor 23", "Classes"), "member-index", "classIndex.html"],
  "RDoc memberLine": [
    main("<div id=m><div class=method-heading>+ (tide)</div>Adds.</div>"),
    "entry: + (tide)",
  ],
  "RDoc chrome": dropped("method-click-advice"),
  "rustdoc declaration": [main("<h4 class=code-header>fn ebb()</h4>"), "entry: fn ebb()"],
  "rustdoc memberLine": [main("<span id=f class=structfield>depth: u8</span>"), "entry: depth: u8"],
  "rustdoc chrome": dropped("srclink", "out-of-band", "hideme", "notable-traits"),
  "rustdoc siteNameIn": [`${made("rustdoc", "Ebb")}<div data-current-crate=tide></div>`, "site: tide"],
  "rustdoc 0": [made("rustdoc", "All items"), "member-index", "tide/all.html"],
  "Sphinx chrome": dropped("viewcode-link"),
  "Sphinx hover": [main("<pre><a class=viewcode-back>[docs]</a>ebb()</pre>"), CODE],
  "Sphinx declaration": [main("<dl><dt class=sig id=e>ebb()<dd>Falls.</dl>"), "## `ebb()`\n\nFalls."],
  "Sphinx wordIndex": [
    "<h1>Index</h1><table class=indextable><td><a href=a>Ebb</a></table>",
    "role: generated",
  ],
  "Sphinx continuation": [
    main("<dl><dt id=e>ebb<dd>Falls.</dl><div class=kernelindent>Fast.</div>"),
    "text: Falls.\n\nFast.",
  ],
  "Sphinx 0": [made("", "Overview: module code"), "member-index", "_modules/index.html"],
  "Starlight note": [main("<aside class=starlight-aside>Ebb</aside>"), "> Ebb"],
  "Texinfo declaration": [main("<dl class=def><dt id=e>ebb ()<dd>Falls.</dl>"), "## `ebb ()`\n\nFalls."],
  "Twoslash hover": [main("<pre>ebb()<ul class=twoslash-completion-list><li>ebbs</ul></pre>"), CODE],
  "Twoslash hasHover": [
    main("<pre><span class=line><button class=twoslash-hover>ebb</button>()</span></pre>"),
    CODE,
  ],
  "Twoslash codeNote": [
    main("<pre>ebb()\n<div class=twoslash-meta-line>Wrong</div></pre>"),
    `${CODE}\n\n- \`ebb()\`: Wrong`,
  ],
  "Twoslash pinsHover": [
    main(
      "<pre><span class=twoslash-query-persisted><span class=twoslash-popup-container>void</span>ebb()</span></pre>",
    ),
    `${CODE}\n\n- \`ebb()\`: void`,
  ],
  "TypeDoc contents": [main("<section class=tsd-index-group><a href=#e>ebb</a></section>Ebb"), "Ebb"],
  "TypeDoc declaration": [main("<div class=tsd-signature>ebb: number</div>"), "`ebb: number`"],
  "TypeDoc 0": [made("", "Hierarchy Summary"), "member-index", "hierarchy.html"],
  "VuePress headedChrome": [
    main(
      "Ebb<h2 id=a>Crew</h2><div class=vp-contributors>Ann</div><h2 id=b>Log</h2><div class=vp-changelog-wrapper>No</div>",
    ),
    "Ebb",
  ],
  "VitePress note": [main("<div class='info custom-block'>Ebb</div>"), "> Ebb"],
  "VitePress noteTitle": [
    main("<div class=note><p class=custom-block-title>Mind<p>Ebb</div>"),
    "> **Mind**\n>\n> Ebb",
  ],
};

const rows = GENERATORS.flatMap((theme) => {
  const without = (key, row) =>
    GENERATORS.map((each) =>
      each === theme ? { ...theme, [key]: theme[key].filter((other) => other !== row) } : each,
    );
  return [
    ...(theme.names ?? []).map((row) => [`${theme.name} ${row[0]}`, without("names", row)]),
    ...(theme.siteNameIn ? [[`${theme.name} siteNameIn`, GENERATORS.filter((each) => each !== theme)]] : []),
    ...(theme.indexes ?? []).map((row, number) => [`${theme.name} ${number}`, without("indexes", row)]),
  ];
});

function resultsOf(html, file) {
  const { facts, body } = extract(html, {}, file);
  const last = body.sections.at(-1);
  return [
    withLinks(body),
    facts.byProduct,
    `title: ${facts.title}`,
    `role: ${facts.role}`,
    `site: ${facts.siteName}`,
    `${last.kind}: ${last.heading}`,
    `text: ${last.text}`,
  ];
}

afterEach(() => useGenerators(GENERATORS));

test("each row has a case, and each case a row", () => {
  expect(rows.map(([name]) => name).sort()).toEqual(Object.keys(CASES).sort());
});

test.each(rows)("%s", (name, others) => {
  const [html, result, file] = CASES[name];
  expect(resultsOf(html, file)).toContain(result);
  useGenerators(others);
  expect(resultsOf(html, file)).not.toContain(result);
});

test("class names are read nowhere else", () => {
  const folder = new URL("../../src/pipeline/extract/", import.meta.url);
  const readers = readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts") && !/^(?:themes|html|formats|owner-marks)\//.test(file))
    .filter((file) => readFileSync(new URL(file, folder), "utf8").includes("className"));
  expect(readers).toEqual([]);
});
