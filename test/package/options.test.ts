// The table of options is the one source: the manual and the flags must agree with it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { WARNING_CODES } from "../../src/pipeline/model/report.ts";
import { OPTION_ROWS } from "../../src/pipeline/options/table.ts";
import { sitehand } from "../support/cli.ts";

const manual = (name) => readFileSync(new URL(`../../docs/reference/${name}.md`, import.meta.url), "utf8");

test("the manual lists every option and no other, with its default", () => {
  const tables = manual("options").match(/(?<=\| Option \| Default \|.*\n.*\n)(?:\|.*\n)+/g);
  const documented = new Map(
    tables
      .join("")
      .trim()
      .split("\n")
      .map((row) => row.split(" | "))
      .flatMap(([names, preset]) => [...names.matchAll(/`(\w+)`/g)].map(([, name]) => [name, preset])),
  );
  expect([...documented.keys()].sort()).toEqual(OPTION_ROWS.map(([name]) => name).sort());
  for (const [name, row] of OPTION_ROWS)
    if ("default" in row) expect(documented.get(name), name).toContain(`\`${row.default}\``);
});

test("the help has a flag for every option", async () => {
  const { stdout } = await sitehand(["build", "--help"]);
  for (const [name] of OPTION_ROWS)
    expect(stdout).toMatch(new RegExp(`--(?:no-)?${name.replace(/[A-Z]/g, "-$&").toLowerCase()}\\b`));
});

test("the manual explains every warning", () => {
  for (const code of WARNING_CODES) expect(manual("warnings")).toContain(`| \`${code}\` |`);
});
