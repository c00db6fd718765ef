// What an operation says of its schemas must be true, and whole.
import { expect, test } from "vitest";
import { drawAlone } from "../../src/pipeline/extract/formats/openapi/draw.ts";
import { description } from "../support/formats.ts";
import { extract, withLinks } from "../support/markdown.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema, rest = {}) => ({ content: { "application/json": { schema, ...rest } } });

async function textOf(spec, files = {}) {
  const all = { "api/a.yaml": spec, ...files };
  const read = async (file) => (file in all ? Buffer.from(all[file]) : undefined);
  const { pages, problems } = await drawAlone("api/a.yaml", { read });
  expect(problems).toEqual([]);
  return withLinks(extract(pages[0].html).body);
}

const posting = (operation, schemas = {}, rest = {}) =>
  description({ "/a": { post: operation } }, { components: { schemas }, ...rest });

/** The lines of a request's body. */
async function linesOf(schema, schemas = {}) {
  const text = await textOf(posting({ requestBody: json(schema) }, schemas));
  return /^- Body.*(?:\n .*)*/m
    .exec(text)[0]
    .replace(/(?:, )?application\/json/, "")
    .replace("(, ", "(")
    .replace(" ()", "");
}

const needs = (...names) => names.map((name) => ({ required: [name] }));

test.each([
  [
    "limits",
    {
      allOf: [
        { maximum: 10, minLength: 1 },
        { maximum: 100, minLength: 2 },
      ],
    },
    "(max 10, min length 2)",
  ],
  [
    "a flag on a limit",
    { allOf: [{ minimum: 5, exclusiveMinimum: true }, { minimum: 7 }] },
    "(min 7, above 5)",
  ],
  ["a limit in quotes", { maximum: "1000" }, "(max 1000)"],
  [
    "types and values",
    {
      allOf: [
        { type: "number", enum: [1, 2] },
        { type: ["integer", "null"], enum: [2, 3] },
      ],
    },
    "(integer, one of `2`)",
  ],
  [
    "two patterns",
    { allOf: [{ pattern: "^a" }, { pattern: "b$" }] },
    "(pattern `^a`)\n  - And also (pattern `b$`)",
  ],
  [
    "two sets of choices",
    { allOf: [{ oneOf: needs("a", "b") }, { oneOf: needs("c", "d") }] },
    "\n  - Choice 1 (needs `a`)\n  - Choice 2 (needs `b`)\n  - And also\n    - Choice 1 (needs `c`)\n    - Choice 2 (needs `d`)",
  ],
  [
    "a condition",
    JSON.parse('{"if":{"properties":{"a":{"const":1}}},"then":{"required":["b"]},"else":false}'),
    "(else `false`)\n  - If it matches (object)\n    - `a` (always `1`)\n  - Then it must match (needs `b`)",
  ],
  [
    "keys that depend on others",
    { dependentRequired: { a: ["b"] }, dependentSchemas: { c: { maxProperties: 2 } } },
    "(`a` needs `b`)\n  - With the key `c`, it must match (max keys 2)",
  ],
  [
    "what is forbidden",
    { properties: { a: false }, additionalProperties: false },
    "(object, no other keys)\n  - `a` (not allowed)",
  ],
  [
    "a closed part",
    { allOf: [{ properties: { a: {} }, additionalProperties: false }, { properties: { b: {} } }] },
    "(object, no other keys)\n  - `a`\n  - `b`\n  - And also\n    - The name of each key (one of `a`)",
  ],
  ["titled constants", { oneOf: [{ const: 1, title: "Low" }] }, "\n  - Choice 1 (Low, always `1`)"],
  [
    "an array with rules of its own",
    { items: { type: "string" }, contains: { const: "a" } },
    "\n  - Each item (string)\n  - Contains an item that is (always `a`)",
  ],
  [
    "what is not understood",
    { minContains: 2, brine: { a: [1] }, maximum: "many" },
    '(minContains `2`, brine `{"a":[1]}`, maximum `many`)',
  ],
])("%s", async (_, schema, expected) => {
  expect((await linesOf(schema)).replace(/^- Body ?/, "")).toBe(expected);
});

test("a field that goes one way is required only that way", async () => {
  const properties = { id: { allOf: [ref("Id")], readOnly: true }, pin: { writeOnly: true } };
  const schemas = {
    Id: { type: "string" },
    User: { required: ["id", "pin"], properties },
    Team: { properties: { boss: ref("User") } },
  };
  const text = await textOf(
    posting({ requestBody: json(ref("Team")), responses: { 200: json(ref("Team")) } }, schemas),
  );
  expect(text.match(/`(?:id|pin)`.*/g)).toEqual([
    "`id` (string, do not send, read-only)",
    "`pin` (required, write-only)",
    "`id` (string, required, read-only)",
    "`pin` (never returned, write-only)",
  ]);
});

test("the subtypes of a discriminator are listed, by the mapping or by their names", async () => {
  const heir = (field) => ({ allOf: [ref("Jar"), { properties: { [field]: {} } }] });
  const Jar = {
    properties: { kind: {} },
    discriminator: { propertyName: "kind", mapping: { J: ref("Jam").$ref } },
  };
  const schemas = { Jar, Jam: heir("sugar"), Pickle: heir("brine") };
  expect(await linesOf(ref("Jar"), schemas)).toMatch(
    /is `J` \(Jam, with these fields too\)\n {4}- `sugar`\n.*is `Pickle`.*`brine`$/s,
  );
  expect(await linesOf(ref("Jam"), schemas)).not.toContain("brine");
});

test("numbers keep the digits that they are written with", async () => {
  const yaml = `openapi: 3.0.0
paths:
  /a:
    get:
      parameters: [{ name: zip, example: 01234, schema: { maximum: 9223372036854775807, default: 1.10 } }]
      responses: { 200: { content: { a/b: { example: { 1.0: 01234, id: -1790123456789012345 } } } } }`;
  const text = await textOf(yaml);
  expect(text).toContain("e.g. `01234`, max 9223372036854775807, default `1.10`");
  expect(text).toContain('{"1.0":"01234","id":-1790123456789012345}');
  const example = '{"id":1790123456789012345,"sum":12.50,"text":"a\\": 1.0"}';
  expect(
    await textOf(posting({ requestBody: json({}, { example: "X" }) }).replace('"X"', example)),
  ).toContain(example);
});

test("YAML that the viewers take is read", async () => {
  const yaml =
    'openapi: 3.0.0\nx: &x { summary: Merged }\npaths:\n  /a:\n    get: {\n      <<: *x\n    }\n    put:\n      summary: "Two\n      lines"';
  expect(await textOf(yaml)).toMatch(/Merged.*Two lines/s);
});

test("examples in a parameter's content or in a file, encodings and a device's flow are written", async () => {
  const examples = { a: { externalValue: "jar.json" }, b: { externalValue: "closed.json" } };
  const encoding = {
    photo: { contentType: "image/png", headers: { "X-Rate": { schema: { type: "integer" } } } },
  };
  const operation = {
    parameters: [{ name: "q", in: "query", ...json({}, { example: { a: 1 } }) }],
    requestBody: { content: { "multipart/form-data": { encoding, examples } } },
  };
  const flows = { deviceAuthorization: { deviceAuthorizationUrl: "https://a.example/device" } };
  const spec = posting(operation, {}, { components: { securitySchemes: { o: { type: "oauth2", flows } } } });
  const files = { "api/jar.json": '{"plum": 1}', "api/closed.json": "" };
  const text = await textOf(spec, files);
  for (const part of [
    'e.g. `{"a":1}`',
    '{"plum": 1}',
    "`photo` (in multipart/form-data, contentType image/png)",
    "X-Rate",
    "/device",
  ])
    expect(text).toContain(part);
  expect(text).toContain("at closed.json");
});

test("OpenAPI 2: an operation's own scheme, and how a form's list is written", async () => {
  const parameters = [
    { name: "ids", in: "formData", type: "array", items: { type: "string" }, collectionFormat: "pipes" },
  ];
  const paths = { "/a": { post: { schemes: ["http"], parameters } } };
  const text = await textOf(JSON.stringify({ swagger: "2.0", host: "a.example", schemes: ["https"], paths }));
  expect(text).toContain("`POST http://a.example/a`");
  expect(text).toContain("`ids` (array of string, collectionFormat `pipes`)");
});

test("a $ref starts from the nearest $id, or from $self", async () => {
  const Jar = {
    $id: "https://a.example/s/jar",
    $defs: { size: { maximum: 1 } },
    properties: {
      size: { $ref: "#/$defs/size" },
      lid: { $ref: "lid" },
      old: ref("Lid"),
      tag: { $ref: "lid#tag" },
    },
  };
  const Lid = { $id: "/s/lid", maximum: 2, $defs: { tag: { $anchor: "tag", maximum: 3 } } };
  const properties = {
    jar: { $ref: "https://a.example/v1/api#/components/schemas/Jar" },
    box: { $ref: "https://a.example/v1/box.yaml" },
  };
  const spec = posting(
    { requestBody: json({ properties }) },
    { Jar, Lid },
    { $self: "https://a.example/v1/api" },
  );
  const text = await textOf(spec, { "api/box.yaml": "maximum: 4" });
  for (const line of ["`size` (max 1)", "`lid` (max 2)", "`old` (max 2)", "`tag` (max 3)", "`box` (max 4)"])
    expect(text).toContain(line);
});

test("Redoc's tag for a schema is that schema's fields", async () => {
  const tags = [
    { name: "jar", description: `<SchemaDefinition schemaRef="${ref("Jar").$ref}" />\n\n<Jar>x</Jar>` },
  ];
  const text = await textOf(posting({}, { Jar: { properties: { tare: { type: "number" } } } }, { tags }));
  expect(text).toContain("## jar\n\n- `Jar` (object)\n  - `tare` (number)\n\n\\<Jar>x\\</Jar>");
});

test.each([
  [
    "each is all of the next two",
    42,
    (n) => ({ allOf: [ref(n + 1), ref(n + 2)], required: [`f${n}`], properties: { [`f${n}`]: {} } }),
  ],
  ["each extends the next", 3000, (n) => ({ allOf: [ref(n + 1)], properties: { [`f${n}`]: {} } })],
  [
    "each holds the next without a name",
    3000,
    (n) => ({ properties: { [`f${n}`]: { allOf: [ref(n + 1)], required: ["a"] } } }),
  ],
  [
    "each holds all of two others",
    40,
    (n) => ({
      properties: { [`f${n}`]: {}, a: { allOf: [ref((n + 1) % 40), ref(0)] }, b: ref((n + 1) % 40) },
    }),
  ],
])("the text stays in proportion where %s", async (_, count, schemaOf) => {
  const schemas = Object.fromEntries(
    Array.from({ length: count + 2 }, (_, n) => [n, n < count ? schemaOf(n) : {}]),
  );
  const text = await textOf(posting({ requestBody: json(ref(0)) }, schemas));
  expect(new Set(text.match(/`f\d+`/g)).size).toBe(count);
  expect(text.length).toBeLessThan(5_000_000);
});
