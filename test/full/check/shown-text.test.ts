import { expect, test } from "vitest";
import { describeInBrowser } from "../../support/browser.ts";
import { checked } from "../../support/check.ts";
import { builtSite, page } from "../../support/site.ts";

const drawn = (text) =>
  `<div></div><script>const box = document.currentScript.previousSibling; fetch("llms.txt").then(() => box.append("${text}"))</script>`;

describeInBrowser("check compares pages with their twins", () => {
  test("it names text that a script draws, but not the theme's, and not what the site's own Markdown has", async () => {
    const theme = (days) => `<p id="age"></p><script>age.append("Last changed ${days} days ago")</script>`;
    const { dir } = await builtSite({
      "a.html": page("Warp", `<p>Wind <b>it</b> up well.</p>${drawn("Then tie a square knot.")}${theme(3)}`),
      "b.html": page("Weft", `<p>Beat it.</p>${drawn("Then trim all loose ends.")}${theme(5)}`),
      "b.md": "# Weft\n\nBeat it.\n\nThen trim all loose ends, one after another, with sharp scissors.",
    });
    const { errors, advice } = await checked(dir);
    expect(advice["text-missing"]).toEqual(['/a.html: "Then tie a square knot."']);
    expect(errors).toEqual({});
  });
});
