import { expect, test } from "vitest";
import { checked, twoPages } from "../support/check.ts";
import { builtSite } from "../support/site.ts";

test("check reports a page without text, unless the build allowed that", async () => {
  const files = {
    ...twoPages(),
    "app.html": "<!doctype html><title>App</title><div id=root></div><script></script>",
  };
  expect((await checked((await builtSite(files)).dir, 1)).errors).toEqual({
    "pages-without-text": ["/app.html"],
  });
  const allowed = await builtSite(files, { allowWarnings: ["pages-without-text"] });
  expect((await checked(allowed.dir, 1)).errors).toEqual({});
});
