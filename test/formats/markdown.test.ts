import { describe, expect, test } from "vitest";
import { drawMarkdown } from "../../src/pipeline/extract/formats/markdown/draw.ts";
import { readDrawn } from "../support/formats.ts";

const read = (text, isMdx = false) => readDrawn(drawMarkdown(`# Page\n\n${text}`, { isMdx })).markdown;
const FENCE = "```";

describe("front matter", () => {
  test.each([
    ["YAML", "---\ntitle: 1.10\ndescription: >\n  On\n  jars\nlang: de\ndraft: true\n---\nText"],
    [
      "TOML",
      '+++\ntitle = "1.10"\ndescription = \'On jars\'\nlang = "de"\ndraft = true\n[menu]\ntitle = "x"\n+++\nText',
    ],
    [
      "YAML that does not parse",
      "---\ntitle: 1.10\nx: a: b\ndescription: On jars\nlang: de\ndraft: true # later\n---\nText",
    ],
    [
      "a BOM and CRLF",
      "\ufeff---\r\ntitle: 1.10\r\ndescription: On jars\r\nlang: de\r\ndraft: true\r\n---\r\nText",
    ],
  ])("is read from %s", (_, text) => {
    const html = "<h1>1.10</h1>\n<p>Text</p>\n";
    expect(drawMarkdown(text)).toEqual({
      html,
      title: "1.10",
      description: "On jars",
      lang: "de",
      draft: true,
      noindex: false,
    });
  });

  test("a rule at the top is none, and the first heading is then the title", () => {
    expect(drawMarkdown("---\nPlain words\n\n---\n").html).toContain("Plain words");
    expect(drawMarkdown("# The `jar`\n\nText")).toMatchObject({ title: "The jar", draft: false });
  });
});

test("a heading has the id that it is given, else GitHub's", () => {
  const text = `# T
## Set \`up()\` & go
## Set up()  go
## Größe 大小
## Mine {#größe-大小}
## Escaped \\{#b\\}
## Comment {/* #c */}
## Square [#d]
## ?`;
  for (const isMdx of [false, true]) {
    const { sections } = readDrawn(drawMarkdown(text, { isMdx }));
    expect(sections.slice(1).map(({ heading, anchor }) => `${heading}#${anchor}`)).toEqual([
      "Set up() & go#set-up--go",
      "Set up() go#set-up--go-1",
      "Größe 大小#größe-大小-1",
      "Mine#größe-大小",
      "Escaped#b",
      "Comment#c",
      "Square#d",
      "?#section",
    ]);
  }
});

test.each([
  ["a table", "a | b\n-|-\n~~1~~ | `x\\|y`", "| a | b |\n| --- | --- |\n| ~~1~~ | `x\\|y` |"],
  ["tasks", "- [x] a\n- [ ] b", "- [x] a\n- [ ] b"],
  ["a footnote", "Jam[^a].\n\n[^a]: Sweet\n\n    Very.", "Jam[\\[a\\]](#fn-a).\n\n[a] Sweet\n\nVery."],
  ["a note with colons", "::: tip Use `x`\nText\n:::\nAfter", "> **Tip: Use `x`**\n>\n> Text\n\nAfter"],
  [
    "nested notes",
    "::::note[A]\n:::danger\n- b\n:::\n::::",
    "> **Note: A**\n>\n> > **Danger**\n> >\n> > - b",
  ],
  ["a note that is never closed", ":::note\nText\n\n## Next", "**Note**\n\nText\n\n## Next"],
  ["GitHub's note", "> [!WARNING]\n> Hot", "> **Warning:** Hot"],
  ["MkDocs' note", '!!! note "A"\n\n    Text\n\nAfter', "> **Note: A**\n>\n> Text\n\nAfter"],
  ["details", "<details>\n<summary>More</summary>\n\n*Text*\n\n</details>", "**More**\n\n*Text*"],
  [
    "placeholders",
    "cp <source> <title> as List<T>, <your name>",
    "cp \\<source> \\<title> as List\\<T>, \\<your name>",
  ],
  ["tags that would end the page", "</main>\n\n<script src=x>\n\n</script>\n\n<!-- no -->Text", "Text"],
  ["TeX", "$\\{a_1\\} * b_2 * c$\n\n$$\nx \\\\\n- y\n$$", "$\\{a_1\\} * b_2 * c$\n\n$$x \\\\ - y$$"],
  ["prices", "$5 is *less* than $6", "$5 is *less* than $6"],
  [
    "code",
    `${FENCE}js{1} title="a.js"\n<b>{x}</b> $a$\n:::\n${FENCE}`,
    `a.js\n\n${FENCE}js\n<b>{x}</b> $a$\n:::\n${FENCE}`,
  ],
  ["indented code", "    <App />", `${FENCE}\n<App />\n${FENCE}`],
  [
    "a component",
    '<Step title="A">\n    *Text*\n</Step>\n\n    code',
    `**A**\n\n*Text*\n\n${FENCE}\ncode\n${FENCE}`,
  ],
  ["a component's import", "import Tabs from '@theme/Tabs';\n\nText", "Text"],
  ["braces and other imports", "import a from 'a'\n\n{a}", "import a from 'a'\n\n{a}"],
])("Markdown: %s", (_, text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ["imports and exports", "import A from 'a'\nexport const b = {\n\n  c: <p>it's</p>,\n}\n\nText", "Text"],
  ["a sentence that starts like one", "import the file first.", "import the file first."],
  [
    "expressions",
    'a{props.b} {"c"}{/* } */} `{d}`\n\n{/*\n\nno\n\n*/}\n\n{list.map((x) => <p>{x}</p>)}',
    "a c `{d}`",
  ],
  ["a note", '<Callout type="warn">Hot *pan*</Callout>', "> **Warn**\n>\n> Hot *pan*"],
  [
    "any indent",
    `<Tabs>\n      <Tab label="npm" value="n">\n\tText\n\n        ${FENCE}sh\n        a\n          b\n    ${FENCE}\n  </Tab>\n</Tabs>`,
    `**npm**\n\nText\n\n${FENCE}sh\na\n  b\n${FENCE}`,
  ],
  [
    "attributes",
    '<Card\n  icon="cog"\n  title="A &amp; B"\n  href={"/a"}\n  cta={<b>it\'s</b>}\n  since="2.0"\n/>',
    "**[A & B](/a)**\n\nsince: 2.0",
  ],
  [
    "a field",
    '<ParamField path="--dry" type="boolean" required>\nTries.\n</ParamField>',
    "- `--dry`\n\n  type: boolean, required\n\n  Tries.",
  ],
  [
    "a component in a sentence",
    'Press <Key>A</Key> <Badge text="new" /> or <Link to="/b">B</Link>.',
    "Press A new or [B](/b).",
  ],
  [
    "elements",
    '<div style={{ a: 1 }}>\n*a*\n</div>\n<video src="v.mp4" />\n\nb',
    "*a*\n\n[video](v.mp4)\n\nb",
  ],
  ["what does not parse", "{a} and {b c}\n\n<Note>\nd\n</Note>", "{a} and {b c}\n\n> **Note**\n>\n> d"],
])("MDX: %s", (_, text, expected) => {
  expect(read(text, true)).toBe(expected);
});

test("a twin reads back as it was, less the note under its title", () => {
  const body = `> **Note**\n>\n> On \\<jars> and $x_1$.\n\n## \`seal(jar, *, hot=True)\`\n\nSee [it](a.md#b).`;
  const note = "> [Source](a.html) · Index of all pages: [llms.txt](llms.txt)";
  expect(read(`${note}\n\n${body}`)).toBe(body);
});

test("text that is nested too deep is refused, and not cut", () => {
  expect(() => read(`${"> ".repeat(300)}a`)).toThrow(/nested more than/);
});
