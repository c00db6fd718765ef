import { expect, test } from "vitest";
import { READERS } from "../../src/pipeline/extract/readers.ts";

async function read(source, file = "dist/types/kiln/index.d.ts") {
  const [{ body, facts }] = await READERS.declarations.read(Buffer.from(source), file, {});
  return { ...body, title: facts.title, names: body.sections.flatMap(({ anchor }) => anchor ?? []) };
}

const FENCE = "```";

test("an entry has its qualified name, signature, deprecation, text, tags and examples", async () => {
  const source = `
/** Copyright (c) Potters. */
/** Fires pots.
 * @packageDocumentation */
export declare class Kiln extends Oven {
  private door;
  shelves: number;
  /**
   * Heats up, as {@link Kiln.cool} undoes. It gives a Promise<Heat>.
   * @param {number} [cone=6] - How hot.
   * @returns The heat.
   * @deprecated Use \`fire\`.
   * @example
   * kiln.heat(10);
   */
  heat(cone?: number): Promise<Heat>;
  heat(name: string): Promise<Heat>;
}`;
  const { markdown, title, sections } = await read(source);
  expect(title).toBe("kiln");
  expect(sections.map(({ kind, anchor, parent }) => [kind, anchor, parent])).toEqual([
    ["lead", undefined, -1],
    ["entry", "Kiln", 0],
    ["entry", "Kiln.heat", 1],
  ]);
  expect(markdown).toMatchInlineSnapshot(`
    "Fires pots.

    ## \`Kiln\`

    \`\`\`ts
    class Kiln extends Oven {
      …
      shelves: number;
      …
    }
    \`\`\`

    ### \`Kiln.heat()\`

    \`\`\`ts
    heat(cone?: number): Promise<Heat>
    heat(name: string): Promise<Heat>
    \`\`\`

    **Deprecated.** Use \`fire\`.

    Heats up, as \`Kiln.cool\` undoes. It gives a Promise\\<Heat>.

    - \`cone\`: How hot. Default: \`6\`

    Returns: The heat.

    Example:

    \`\`\`ts
    kiln.heat(10);
    \`\`\`"
  `);
  expect((await read(`\ufeff${source.replaceAll("\n", "\r\n")}`)).markdown).toBe(markdown);
});

test("members are found wherever a type or a module holds them, under the name that is exported", async () => {
  const { names } = await read(`
declare module "node:fs/promises" { /** A. */ export function open(): void; global { /** B. */ var kiln: 1 } }
type Options$1 = Base & ({ retry?: { /** C. */ limit: number } } | { /** D. */ "x-y": 1; /** E. */ (a: 1): void });
/** F. */ declare function _enum(options: { /** G. */ strict: boolean }): void;
declare namespace a.b { enum Cone { /** H. */ Six } }
/** I. */ declare const minified: 1;
/** @internal */ export const hidden: 1;
export const bare: 1;
export { /** @deprecated J. */ old as older } from "./old.js";
export { _enum as enum, minified as m };`);
  expect(names.join(" ")).toBe(
    "fs.promises fs.promises.open fs.promises.kiln Options Options.retry Options.retry.limit Options.x-y " +
      "enum enum.strict a a.b a.b.Cone a.b.Cone.Six minified older without-a-comment",
  );
});

test("a comment without stars keeps its lists, and its headings and code do not end the entry", async () => {
  const { markdown, names, sections } = await read(`
/**
Glazes:
* celadon

# Mixing
${FENCE}ts
@Glaze()
class Pot {}
${FENCE}
@default 'clear'
*/
export const glaze: string;`);
  expect(names).toEqual(["glaze"]);
  expect(sections.at(-1)).toMatchObject({ heading: "Mixing", parent: 1 });
  expect(markdown).toContain(
    `- celadon\n\n### Mixing\n\n${FENCE}ts\n@Glaze()\nclass Pot {}\n${FENCE}\n\nDefault: \`'clear'\``,
  );
});

test("a file that does not parse says where", async () => {
  await expect(read("/** A. */\nexport function (")).rejects.toThrow(/not valid TypeScript.*2:/);
});

test("members that a cut signature loses are still named, and a bundler's list of exports is no entry", async () => {
  const shelves = Array.from({ length: 60 }, (_, at) => `  shelf${at}: number;`).join("\n");
  const { markdown, names } = await read(`
/** A kiln. */
interface Kiln {\n${shelves}\n  damper(): void;\n}
declare namespace Wheel { interface Head {\n${shelves}\n  batPins: 2;\n} }
//#endregion
export { Kiln, Wheel };`);
  expect(names).toEqual(["Kiln", "without-a-comment"]);
  expect(markdown).toMatch(/It also declares:\n.*shelf59, damper\n/);
  expect(markdown).toMatch(/It also declares:\nHead \{ shelf0, .*, batPins \}\n/);
  expect(markdown).not.toContain("declares:\nshelf0,");
  expect(markdown).not.toContain("{ Kiln, Wheel }");
});
