// Names whose owner or whose place is not in their own signature.
import { beforeAll, expect, test } from "vitest";
import { description, swaggerPage } from "../support/formats.ts";
import { builtSite, page } from "../support/site.ts";

const entry = (id, signature, text, inner = "") =>
  `<dl><dt id="${id}">${signature}</dt><dd><p>${text}</p>${inner}</dd></dl>`;
const type = (name, text, ...members) =>
  entry(
    name,
    `class ${name}`,
    text,
    members.map((each) => entry(`${name}.${each}`, `${each}()`, "Does it.")).join(""),
  );
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const fields = (properties) => ({ type: "object", properties });
const text = { type: "string" };
const indexItems = Array.from(
  { length: 60 },
  (_, n) => `<li>bed_${n} setting: <a href="beds.html#${n}">the page on beds, part ${n}</a></li>`,
);

let site;
const ask = (query) => site.call("search_documentation", { query });
beforeAll(async () => {
  const content = { "application/json": { schema: { type: "array", items: ref("Crate") } } };
  site = await builtSite({
    "pump.html": page(
      "Garden kit",
      `<h2 id="pump">Pump</h2><h3 id="methods">Methods</h3>
       <h4 id="rate">.rate(litres)</h4><p>Sets the flow.</p>
       <h4 id="start">.start([rate])</h4><p>Call pump.rate(2) first, or pump.rate(3) for a fast pump rate.</p>
       <h2 id="other">Daily care of it</h2>
       <h3 id="drain">drain()</h3><p>Call unit.drain() in autumn.</p>
       <h3 id="store">store()</h3><p>After unit.drain(), as unit.drain() must drain the unit.</p>`,
    ),
    "valves.html": page("Flow", type("Valve", "Stops water.", "shut") + type("BaseMeter", "Counts.", "zero")),
    "kinds.html": page(
      "Kinds",
      type("BallValve", "Has a ball.", "spin") + type("RainMeter", "Counts rain.", "tip"),
    ),
    "tools.html": page(
      "Hand work",
      type("Implement", "Has a handle.", "hang") + type("Rake", "Has teeth.") + type("Hoe", "Cuts.", "whet"),
    ),
    "api.html": swaggerPage({ url: "spec.json" }),
    "spec.json": description(
      { "/crates": { get: { operationId: "list", responses: { 200: { description: "Done", content } } } } },
      {
        components: {
          schemas: {
            Crate: fields({ grower: ref("Farm"), net_weight: text }),
            Farm: fields({ post_code: text }),
          },
        },
      },
    ),
    "beds.html": page("Beds", "<p>Turn bed_7 on to water it.</p>"),
    "words.html": page("Words", `<ul>${indexItems.join("")}</ul>`),
    "build.html": page("Building", entry("omit", "KIT_OMIT_FROST", "Leaves out the heater.")),
    "howto.html": page("Small builds", "<pre>cc -DKIT_OMIT_FROST kit.c</pre>"),
    "2-4-1.html": page("Kit Release 2.4.1", "<p>Mends a leak.</p>"),
    "plans.html": page("Plans", "<p>Version 2.4.1 is old. After version 2.4.1 comes another version.</p>"),
  });
});

test.each([
  ["under a heading that groups members", "pump.rate", "/pump.html#rate"],
  ["that its own text writes with a variable", "unit.drain", "/pump.html#drain"],
  ["of the class that the owner is named after", "BallValve.shut", "/valves.html#Valve.shut"],
  ["of a class that is called a base", "RainMeter.zero", "/valves.html#BaseMeter.zero"],
  ["above a class that has none of its own", "Rake.hang", "/tools.html#Implement.hang"],
  ["of a schema", "Crate.net_weight", "/api.html#/default/list"],
  ["of a nested schema", "Farm.post_code", "/api.html#/default/list"],
  ["of a field", "grower.post_code", "/api.html#/default/list"],
])("a member %s is found", async (_, query, url) => {
  const { results, unmatched } = await ask(query);
  expect(unmatched).toBeUndefined();
  expect(results[0]).toMatchObject({ url, match: 1 });
});

test.each(["Valve.spin", "RainMeter.shut", "Rake.whet", "Hoe.hang", "Farm.net_weight", "Crate.post_code"])(
  "%s is absent, as the member is another's",
  async (query) => {
    expect((await ask(query)).unmatched).toEqual([query]);
  },
);

test.each([
  ["bed_7", "/beds.html"],
  ["-DKIT_OMIT_FROST", "/build.html#omit"],
  ["version 2.4.1", "/2-4-1.html"],
  ["v2.4.1", "/2-4-1.html"],
])("%s leads to %s, and not to a page that mentions it", async (query, url) => {
  expect((await site.search(query))[0]).toBe(url);
});
