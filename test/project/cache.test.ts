import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cachedSources, trimCache } from "../../src/node/cache/contents.ts";
import { markUsed, PACKAGE_NOTE } from "../../src/node/cache/shelves.ts";
import { writeFiles } from "../support/site.ts";

test("past its limit, the cache loses what was used longest ago, and never what is in use or is not ours", () => {
  const names = ["open", "old", "newer", "newest"];
  const data = "x".repeat(400_000);
  const cache = writeFiles({
    ...Object.fromEntries(
      names.flatMap((name) => [
        [`packages/${name}/${PACKAGE_NOTE}`, name],
        [`packages/${name}/data`, data],
      ]),
    ),
    "mirrors/mine/data": data,
  });
  vi.stubEnv("SITEHAND_CACHE", cache).stubEnv("SITEHAND_CACHE_MB", "1");
  onTestFinished(() => vi.unstubAllEnvs());
  markUsed(join(cache, "packages/open"));
  for (const [day, name] of names.entries())
    utimesSync(join(cache, "packages", name), day * 86_400, day * 86_400);
  trimCache();
  expect(cachedSources().map(({ name }) => name)).toEqual(["newest", "open"]);
  expect(existsSync(join(cache, "mirrors/mine/data"))).toBe(true);
});
