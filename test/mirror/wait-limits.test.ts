import { expect, onTestFinished, test, vi } from "vitest";
import { WaitLimits } from "../../src/node/sites/wait-limits.ts";

test("a site that was slow to fail is not waited for again, unless the call is for it alone", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const silent = () => new Promise((_, reject) => setTimeout(reject, 20_000, "no answer"));
  const member = { location: "docs", manifest: undefined, open: silent };
  const limits = new WaitLimits();
  const call = async (othersCanAnswer) => {
    const start = Date.now();
    const ended = (outcome) => [outcome, Date.now() - start];
    const opening = limits.open(member, othersCanAnswer, new AbortController().signal).then(ended, ended);
    await vi.runAllTimersAsync();
    return opening;
  };
  expect(await call(true)).toEqual(["no answer", 20_000]);
  expect(await call(true)).toEqual(["no answer", 1000]);
  expect(await call(false)).toEqual(["no answer", 20_000]);
  member.open = async () => "the site";
  expect(await call(true)).toEqual(["the site", 0]);
  member.open = silent;
  expect(await call(true)).toEqual(["no answer", 20_000]);
});
