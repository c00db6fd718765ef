// Real installed packages: one call must hold the answer about as often as the benchmark says.
import { expect, test } from "vitest";
import { measurePackages } from "../../bench/packages.ts";

test("the tasks on eight real packages", async () => {
  const figures = await measurePackages();
  const floors = {
    "With alternatives, in the reply": 0.95,
    "With alternatives, in the first result": 0.85,
    "The query alone, in the reply": 0.83,
    "The named package comes first": 0.95,
    "An absent library is said to be": 0.9,
  };
  for (const [name, floor] of Object.entries(floors))
    expect.soft(figures[name], name).toBeGreaterThanOrEqual(floor);
  expect(figures["Characters in a reply"]).toBeLessThanOrEqual(4500);
});
