import { expect, onTestFinished, test } from "vitest";
import { pythonScores } from "../../bench/mirror-scores.ts";
import { serveWithNginx } from "../../bench/nginx.ts";
import { copyRealSite, realSite } from "../../scripts/real-sites.js";
import { sitehand } from "../support/cli.ts";
import { tempDir } from "../support/site.ts";

test("a mirror of the Python docs answers as a build of the folder does, and a refresh downloads nothing", async () => {
  const { url, takeLog, stop } = await serveWithNginx(realSite("python"), tempDir());
  onTestFinished(stop);
  const [mirror, built] = [tempDir(), copyRealSite("python", tempDir())];
  expect((await sitehand(["mirror", url, mirror])).code).toBe(0);
  expect(takeLog().filter(([, path]) => /\.(?:js|css|png|svg)$/.test(path))).toEqual([]);
  expect((await sitehand(["mirror", url, mirror])).stdout).toContain("nothing changed");
  expect(takeLog().filter(([status]) => status === "200")).toEqual([]);

  await sitehand([built]);
  const [ofMirror, ofBuild] = [await pythonScores(mirror, url), await pythonScores(built, "/")];
  expect(ofBuild.page5).toBeGreaterThan(0.5);
  for (const key of ["page1", "page5", "section1", "section5"])
    expect(ofMirror[key], key).toBeGreaterThanOrEqual(ofBuild[key] - 0.04);
});
