import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findChromium } from "../../src/node/find-chromium.ts";
import { writeFiles } from "../support/site.ts";

const USER_CHROME = "user/Google/Chrome/Application/chrome.exe";
const EDGE = "x86/Microsoft/Edge/Application/msedge.exe";

afterEach(() => {
  vi.unstubAllEnvs();
});

test.skipIf(process.platform !== "linux").each([
  [[USER_CHROME], USER_CHROME],
  [[EDGE], EDGE],
  [[EDGE, USER_CHROME], USER_CHROME],
  [[], undefined],
])("in Windows' folders with %j, the browser is %s", (installed, found) => {
  const dir = writeFiles(Object.fromEntries(installed.map((file) => [file, ""])));
  for (const name of ["PATH", "SITEHAND_CHROMIUM"]) vi.stubEnv(name, "");
  vi.stubEnv("LOCALAPPDATA", join(dir, "user"));
  vi.stubEnv("PROGRAMFILES(X86)", join(dir, "x86"));
  expect(findChromium()).toBe(found && join(dir, found));
});
