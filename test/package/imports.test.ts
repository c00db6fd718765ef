// The shape of the source: which folder may import which, and that a type's name means one thing.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** The layers of `src/`, and what each may import besides itself. */
const LAYERS = {
  core: [],
  browser: ["core"],
  mcp: ["core", "../package.json"],
  pipeline: ["core"],
  node: ["core", "mcp", "browser", "pipeline/entry.ts"],
  integrations: ["core", "mcp", "node", "pipeline/entry.ts"],
  cli: ["core", "mcp", "node", "pipeline/entry.ts"],
  "index.ts": ["core", "node", "pipeline/entry.ts"],
};

/** The folders of `pipeline/`. Each imports only those before it. The files at its top run them. */
const STAGES = "plumbing folder model options extract source plan index output diagnostics".split(" ");

const SOURCE = new URL("../../src/", import.meta.url);

const sources = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file: file.replaceAll("\\", "/"), text: readFileSync(new URL(file, SOURCE), "utf8") }));

/** Every import of one source file by another, type imports included. */
const imports = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\(|import )"(\.[^"]+)"/g)].map(([, path]) => ({
    from: file,
    to: posix.join(posix.dirname(file), path),
  })),
);

test("a layer imports only the layers that the table allows", () => {
  const isAllowed = ({ from, to }) => {
    const [layer] = from.split("/");
    return [layer, ...LAYERS[layer]].some((allowed) => `${to}/`.startsWith(`${allowed}/`));
  };
  expect(imports).toContainEqual({ from: "index.ts", to: "pipeline/entry.ts" });
  expect(imports.filter((each) => !isAllowed(each))).toEqual([]);
});

test("a stage of the pipeline imports only the stages before it", () => {
  const rankOf = (file) => {
    const [, stage, ...rest] = file.split("/");
    if (rest.length === 0) return STAGES.length;
    expect(STAGES).toContain(stage);
    return STAGES.indexOf(stage);
  };
  const inside = imports.filter(({ from, to }) => from.startsWith("pipeline/") && to.startsWith("pipeline/"));
  expect(inside.filter(({ from, to }) => rankOf(to) > rankOf(from))).toEqual([]);
});

test("no folders import each other, directly or through others", () => {
  const targets = new Map();
  for (const each of imports) {
    const [from, to] = [posix.dirname(each.from), posix.dirname(each.to)];
    if (from !== to) targets.set(from, new Set(targets.get(from)).add(to));
  }
  const cleared = new Set();
  /** The first cycle that can be reached along `path`, as text. */
  const cycleFrom = (path) => {
    const folder = path.at(-1);
    if (path.indexOf(folder) < path.length - 1) return path.slice(path.indexOf(folder)).join(" → ");
    if (cleared.has(folder)) return undefined;
    for (const next of targets.get(folder) ?? []) {
      const cycle = cycleFrom([...path, next]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return undefined;
  };
  expect(targets.get("pipeline/plan")).toContain("pipeline/model");
  expect([...new Set([...targets.keys()].flatMap((folder) => cycleFrom([folder]) ?? []))]).toEqual([]);
});

test("no two types have one name", () => {
  const homes = new Map();
  for (const { file, text } of sources)
    for (const [, name] of text.matchAll(/^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm))
      homes.set(name, [...(homes.get(name) ?? []), file]);
  expect(homes.get("Plan")).toEqual(["pipeline/model/plan.ts"]);
  expect([...homes].filter(([, files]) => files.length > 1)).toEqual([]);
});
