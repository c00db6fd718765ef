import { beforeAll, describe, expect, test } from "vitest";
import { namesIn } from "../../src/pipeline/index/signatures.ts";
import { builtSite, page } from "../support/site.ts";

const PAD = "<p>Water the beds early and keep the paths swept.</p>".repeat(12);
const entry = (id, signature, text, inner = "") =>
  `<dl><dt id="${id}">${signature}</dt><dd><p>${text}</p>${inner}</dd></dl>`;
const rows = Array.from(
  { length: 60 },
  (_, n) => `<tr><td>seed_${n}(bag)</td><td>Counts bag ${n}.</td></tr>`,
);

test.each([
  ["class net.Server(options)", ["net.Server"]],
  ["struct bed *bed_new(size_t rows)", ["bed_new"]],
  ["pub fn with_capacity<T: Into<u8>>(n: T) -> Self", ["with_capacity"]],
  ["func (b *Bed) Water(litres int) error", ["Water"]],
  ["public static List<String> sortAll(Map<K, V> all)", ["sortAll"]],
  ["readonly timeout?: number", ["timeout"]],
  ["interface Hose<T> extends Pipe", ["Hose"]],
  ["-d <depth>, --depth=<depth>", ["-d", "--depth"]],
  ["max_rows (integer)", ["max_rows"]],
  ["Bed::water", ["Bed.water"]],
  ["Event: 'drained'", ["drained"]],
  ["4.2. soil — Tools for soil", ["soil"]],
])("the signature %s gives its names", (signature, names) => {
  expect(namesIn(signature, true, []).map(({ text }) => text)).toEqual(names);
});

describe("on a small reference", () => {
  let site;
  const ask = (query, input) => site.call("search_documentation", { query, ...input });
  beforeAll(async () => {
    site = await builtSite({
      "builtins.html": page("Built in", entry("spray", "spray(what)", "Wets things.") + PAD),
      "hose.html": page(
        "hose — Moving water",
        entry(
          "hose.Pipe",
          "class hose.Pipe",
          "Carries water.",
          entry("hose.Pipe.flush", "flush()", "Empties it."),
        ) +
          entry(
            "hose.Nozzle",
            "class hose.Nozzle",
            "Ends a pipe.",
            entry("hose.Nozzle.spray", "spray()", "Spray, spray, spray."),
          ) +
          entry("hose.Spray", "class hose.Spray", "A spray of drops.") +
          entry("hose.get_valve", "hose.get_valve()", "Gives the valve.") +
          entry("hose.leak_check", "hose.leak_check()", "Looks for holes."),
      ),
      "drip.html": page(
        "Drip lines",
        entry("drip.DripLine", "class drip.DripLine", "A subclass of Pipe with holes."),
      ),
      "timer.html": page("The timer object", '<h2 id="rewind">rewind()</h2><p>Starts again.</p>'),
      "seeds.html": page("Seeds", `<table><tr><th>Function</th><th>Does</th></tr>${rows.join("")}</table>`),
      "options.html": page(
        "Settings",
        `${PAD}<ul><li><code>depth</code> sets how far to dig.</li><li><code>port</code> is where it listens.</li></ul>`,
      ),
      "porting.html": page(
        "Porting",
        "<p>Porting seed_40 is hard, and seed_40 ports badly, so port seed_40 last.</p>",
      ),
      "drop-bed.html": page("DROP BED", `<p>Removes a bed.</p>${PAD}`),
      "dropbed.html": page("dropbed", "<p>dropbed is a wrapper. It will drop a bed as DROP BED does.</p>"),
      "faq.html": page(
        "Questions",
        '<h2 id="slow">Why leak_check is slow in frost</h2><p>In frost, leak_check is slow.</p>',
      ),
      "fill_can.html": page("Fill a watering can", "<p>Call fill_can at dawn.</p>"),
      "open.html": page("Open a gate", "<pre>int gate_open(gate *g);</pre><p>Opens it.</p>"),
      "all.html": page(
        "All functions",
        '<ul><li><a href="fill_can.html">fill_can()</a> fills</li><li>gate_open - <a href="open.html">see</a></li></ul>',
      ),
      "signs.html": page("Signs", "<p>Write |> spray to spray it.</p>"),
      "soils.html": page(
        "Soils",
        `${PAD}<table><tr><th>Kind</th><th>Use</th></tr><tr><td>dry loam</td><td>Herbs</td></tr></table>`,
      ),
      "tips.html": page("Tips", "<p>Dry loam is dry loam.</p>"),
      "news.html": page("Release notes", '<h2 id="new">flush</h2><p>A faster flush.</p>'),
    });
  });

  test.each([
    ["spray", "/builtins.html#spray"],
    ["spray()", "/builtins.html#spray"],
    ["Spray", "/hose.html#hose.Spray"],
    ["Nozzle.spray", "/hose.html#hose.Nozzle.spray"],
    ["hose::Nozzle::spray", "/hose.html#hose.Nozzle.spray"],
    ["flush", "/hose.html#hose.Pipe.flush"],
    ["leakCheck", "/hose.html#hose.leak_check"],
    ["hose", "/hose.html"],
    ["DROP BED", "/drop-bed.html"],
    ["dropbed", "/dropbed.html"],
    ["seed_40", "/seeds.html"],
    ["fill_can", "/fill_can.html"],
    ["the leak_check function", "/hose.html#hose.leak_check"],
    ["dry loam", "/soils.html"],
    ["gate_open", "/open.html"],
    ["port", "/options.html"],
    ["timer.rewind", "/timer.html#rewind"],
    ["drip.DripLine.flush", "/hose.html#hose.Pipe.flush"],
    ["DripLine.flush", "/hose.html#hose.Pipe.flush"],
  ])("%s leads to %s", async (query, url) => {
    const reply = await ask(query);
    expect(reply.results[0]).toMatchObject({ url, match: 1 });
    expect(Object.keys(reply)).toEqual(["results"]);
  });

  test("a result starts at the row or the item", async () => {
    const [row] = (await ask("seed_40")).results;
    expect(row.excerpt).toMatch(/^seed_40\(bag\)/);
    expect(row.before).toContain("Function | Does");
    expect((await ask("port")).results[0].excerpt).toMatch(/^port is where/);
  });

  test("a name among other words does not hide a better answer", async () => {
    expect((await site.search("leak_check slow in frost"))[0]).toBe("/faq.html#slow");
    expect((await site.search("what does leak_check do"))[0]).toBe("/hose.html#hose.leak_check");
  });

  test.each(["Nozzle.flush", "timer.spray", "hose.rewind", "get_valves", "leak_chick"])(
    "%s is said to be absent",
    async (query) => {
      const { unmatched, results } = await ask(query, { alternatives: ["water"] });
      expect(unmatched).toEqual([query]);
      expect(Math.max(...results.map(({ match }) => match))).toBeLessThan(1);
    },
  );

  test("a sign beside a name makes it another query", async () => {
    expect((await site.search("|> spray"))[0]).toBe("/signs.html");
  });

  test("a near name is still shown", async () => {
    expect(await ask("leak_chick")).toMatchObject({
      corrected: [{ from: "leak_chick", to: "leak_check" }],
      results: expect.arrayContaining([expect.objectContaining({ url: "/hose.html#hose.leak_check" })]),
    });
  });
});
