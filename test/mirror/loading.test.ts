import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The packages that a compiled file loads as it starts. */
function packagesOf(file, seen = new Set()) {
  if (seen.has(file.href)) return [];
  seen.add(file.href);
  const names = [...readFileSync(file, "utf8").matchAll(/^import (?:[^";]* from )?"(.+?)";/gm)].map(
    ([, name]) => name,
  );
  return names.flatMap((name) => (name.startsWith(".") ? packagesOf(new URL(name, file), seen) : name));
}

test("only a mirror loads the libraries for fetching", () => {
  const forFetching = (name) =>
    ["p-queue", "undici"].filter((each) =>
      packagesOf(new URL(`../../dist/${name}.js`, import.meta.url)).includes(each),
    );
  expect(forFetching("mirror-job")).toHaveLength(2);
  expect(["cli", "index", "thread"].flatMap(forFetching)).toEqual([]);
});
