import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawAlone } from "../../src/pipeline/extract/formats/openapi/draw.ts";
import { description, OK, swaggerPage } from "../support/formats.ts";
import { builtSite } from "../support/site.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema, rest = {}) => ({ content: { "application/json": { schema, ...rest } } });

/** Builds a Swagger UI page around a description, and reads the operation `x` or the given anchor. */
async function drawn(spec, files = {}) {
  const site = await builtSite({
    "index.html": swaggerPage({ url: "api/spec.yaml" }),
    "api/spec.yaml": spec,
    ...files,
  });
  const section = async (anchor = "/default/x") =>
    (await site.call("get_page", { url: `/#${anchor}` })).content;
  return { ...site, section };
}

test("an operation has all that it takes to call it", async () => {
  const spec = description(
    {
      "/shelves/{id}/jars": {
        parameters: [
          { name: "id", in: "path", required: true, schema: { type: "integer", minimum: 1 } },
          { name: "dry", in: "query", description: "Replaced below." },
        ],
        post: {
          operationId: "x",
          summary: "Store a jar",
          description: "Send `Bearer <token>` as <b>text</b>.",
          parameters: [{ name: "dry", in: "query", schema: { type: "boolean", default: false } }],
          requestBody: { required: true, ...json(ref("Jar"), { example: { label: "Plum" } }) },
          responses: { 201: { description: "Stored", ...json({ type: "array", items: ref("Jar") }) } },
        },
      },
    },
    {
      servers: [{ url: "https://{region}.example.com/v2/", variables: { region: { default: "eu" } } }],
      security: [{ key: [] }],
      components: {
        securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } },
        schemas: {
          Named: {
            required: ["label"],
            properties: { label: { type: "string", description: "On the *lid*." } },
          },
          Jar: {
            allOf: [ref("Named")],
            properties: {
              size: { type: ["string", "null"], enum: ["S", "L"] },
              code: { oneOf: [{ type: "string" }, { type: "integer" }] },
              inside: ref("Jar"),
            },
          },
        },
      },
    },
  );
  const { section, search, report } = await drawn(spec);
  expect(report.warnings).toEqual([]);
  expect((await search("store a jar"))[0]).toBe("/#/default/x");
  expect((await section()).trim()).toBe(`## Store a jar (POST /shelves/{id}/jars)

\`POST https://eu.example.com/v2/shelves/{id}/jars\`, operation \`x\`

Send \`Bearer <token>\` as **text**.

Authentication: key (API key in header \`X-Key\`)

**Parameters**

- \`id\` (integer, in path, required, min 1)
- \`dry\` (boolean, in query, default \`false\`)

**Request body** (required)

- Body (Jar, application/json)
  - \`label\` (string, required): On the *lid*.
  - \`size\` (string or null, one of \`S\` | \`L\`)
  - \`code\` (string or integer)
  - \`inside\` (Jar, same fields as Request body)

Example:

\`\`\`json
{"label":"Plum"}
\`\`\`

**Response 201**: Stored

- Body (array of Jar, same fields as Request body, application/json)`);
});

test("OpenAPI 2: the host, a form, and a response with its example", async () => {
  const { section } = await drawn(`swagger: "2.0"
info: { title: Old, version: 2024-01-31 }
host: api.example.com
basePath: /v1
schemes: [http, https]
paths:
  /photos:
    post:
      operationId: x
      consumes: [multipart/form-data]
      parameters:
        - { name: photo, in: formData, type: file, required: true, description: A JPEG. }
        - { name: day, in: query, type: string, default: 2024-01-31 }
      responses:
        200:
          description: Kept
          schema: { $ref: "#/definitions/Photo" }
          examples: { application/json: { id: 7 } }
definitions:
  Photo: { properties: { id: { type: integer } } }
`);
  const text = await section();
  expect(text).toContain("`POST https://api.example.com/v1/photos`");
  expect(text).toContain("- `day` (string, in query, default `2024-01-31`)");
  expect(text).toContain("- Body (object, multipart/form-data)\n  - `photo` (file, required): A JPEG.");
  expect(text).toContain('  - `id` (integer)\n\nExample:\n\n```json\n{"id":7}');
});

test("$refs lead through other files and back, and a broken one spoils only its own place", async () => {
  const { section, report } = await drawn(description({ "/a": { $ref: "paths/a.yaml" } }), {
    "api/paths/a.yaml": `get:
  operationId: x
  description: { $ref: ../about.md }
  parameters: [{ $ref: "https://other.example/p.yaml#/limit" }, { $ref: "#/nope" }]
  responses: { 200: { description: Fine, content: { application/json: { schema: { $ref: "../shelf.json" } } } } }`,
    "api/about.md": "Lists **all** shelves.",
    "api/shelf.json": JSON.stringify({
      properties: { jar: { $ref: "my%20jar.yaml#/a~1b" }, lost: { $ref: "gone.yaml" } },
    }),
    "api/my jar.yaml":
      "a/b: { properties: { shelf: { $ref: shelf.json }, loop: { $ref: '#/loop' } } }\nloop: { $ref: '#/loop' }",
  });
  const text = await section();
  expect(text).toContain("Lists **all** shelves.");
  expect(text).toContain("    - `shelf` (shelf, same fields as Response 200)");
  expect(text).toContain("- `lost` (see `gone.yaml`)");
  expect(report.warnings).toMatchObject([{ code: "source-unreadable", files: ["api/spec.yaml"] }]);
  expect(report.warnings[0].message).toMatch(
    /other\.example.* outside the site.*#\/nope.*gone\.yaml" is not in the site/,
  );
});

test("a $ref inside an example is data", async () => {
  const example = { member: { $ref: "https://example.com/Users/1" } };
  const { section, report } = await drawn(
    description({ "/a": { get: { operationId: "x", responses: { 200: json({}, { example }) } } } }),
  );
  expect(await section()).toContain(JSON.stringify(example));
  expect(report.warnings).toEqual([]);
});

test("a large schema is a link to a section of its own, and so is a long example", async () => {
  const properties = Object.fromEntries(
    Array.from({ length: 80 }, (_, n) => [`field${n}`, { description: `About ${n}.` }]),
  );
  const responses = { 200: json(ref("Wide"), { example: [...Array(500).fill("jam"), "last"] }) };
  const { section } = await drawn(
    description(
      { "/a": { get: { operationId: "x", responses } } },
      { components: { schemas: { Wide: { properties } } } },
    ),
  );
  expect(await section()).toMatch(
    /\[Wide\]\(\/#model-Wide\).*\n {2}- Fields: field0, .*field79\n\nExample \(cut short, \[whole here\]\(\/#example-1\)\)/,
  );
  expect(await section("model-Wide")).toContain("`field79`: About 79.");
  expect(await section("example-1")).toContain('"jam","last"]');
});

test("markup that a text leaves open, and YAML that repeats without end, harm no other operation", async () => {
  const levels = Array.from(
    { length: 30 },
    (_, n) => `  l${n + 1}: &l${n + 1} { properties: { a: *l${n}, b: *l${n} } }`,
  );
  const { section, report } = await drawn(`openapi: 3.0.3
x-parts:
  l0: &l0 { type: string }
${levels.join("\n")}
paths:
  /a:
    get:
      description: "<table><script>alert(1) <!-- <h2 id=x>\\n\\n# Big"
      responses: { 200: { content: { application/json: { schema: *l30, example: *l30 } } } }
  /b: { get: { operationId: x, summary: "<i>Last</i>" } }
`);
  expect(report.warnings).toEqual([]);
  expect(await section()).toMatch(/^## \\<i>Last\\<\/i> \(GET \/b\)/);
  expect((await section("/default/get_a")).length).toBeLessThan(12_000);
});

test("an operation with two tags is written once, and is read under either", async () => {
  const { section, read } = await drawn(
    description({ "/a": { get: { operationId: "x", tags: ["Cold store", "dry"], responses: OK } } }),
  );
  expect(read("index.md").match(/^### GET/gm)).toHaveLength(1);
  expect(await section("/dry/x")).toBe(await section("/Cold%20store/x"));
  expect(await section("/Cold%20store")).toMatch(/^## Cold store\n\n### GET \/a/);
});

test.each([
  ["a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a description saved with %s gives the same twin", async (_, save) => {
  const yaml =
    "openapi: 3.0.0\npaths:\n  /a:\n    get:\n      description: |\n        Crème\n\n        brûlée\n";
  for (const text of [yaml, description({ "/é": { get: {} } })])
    expect((await drawn(save(text))).read("index.md")).toBe((await drawn(text)).read("index.md"));
});

test.each([
  ["openapi: 3.0.0\npaths:\n  a: [\n", /not valid YAML.*\d+:\d+/],
  ['{"openapi": "3.0.0",,}', /not valid JSON/],
  ["title: A list of jams", /no "openapi" or "swagger" field/],
  ["", /could not be read/],
])("the broken description %j is a warning that names the file and the cause", async (spec, cause) => {
  const { report, dir } = await drawn(spec);
  const warning = report.warnings.find(({ code }) => code === "source-unreadable");
  expect(warning.files).toEqual(["api/spec.yaml"]);
  expect(warning.message).toMatch(cause);
  expect(readFileSync(join(dir, "api/spec.yaml"), "utf8")).toBe(spec);
});

test("a value of the wrong kind, anywhere in a description, counts as absent", async () => {
  const keys =
    `parameters responses requestBody content schema items properties allOf oneOf required enum examples tags
    servers security callbacks headers links description in name type 200 __proto__ variables`.split(/\s+/);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 7 },
      fc.constantFrom(null, true, 3, "", "body", "# a <b>", { $ref: "#/paths" }, { $ref: "#/paths/~1a/get" }),
      fc.array(tie("value"), { maxLength: 2 }),
      { weight: 4, arbitrary: fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 6 }) },
    ),
  }));
  const holds = async (operation, rest, version) => {
    const spec = {
      info: rest,
      components: rest,
      servers: rest,
      tags: rest,
      [version]: "2",
      paths: { "/a": { get: operation } },
    };
    const { pages } = await drawAlone("a.json", { read: async () => Buffer.from(JSON.stringify(spec)) });
    expect(pages[0]?.html).toContain("GET /a");
  };
  await fc.assert(fc.asyncProperty(value, value, fc.constantFrom("openapi", "swagger"), holds), {
    seed: 1,
    numRuns: 150,
  });
});
