import { expect, test } from "vitest";
import { ALL_SEARCH_CODE } from "../../src/core/calls/server-search.ts";
import { joinIndexes } from "../../src/core/search/joined-index.ts";
import { search } from "../../src/core/search/search.ts";
import { indexAt } from "../support/search-index.ts";
import { builtSite, page } from "../support/site.ts";

async function indexOfPages(...texts) {
  const { dir } = await builtSite(
    Object.fromEntries(texts.map((text, at) => [`${at}.html`, page(`P${at}`, `<p>${text}</p>`)])),
  );
  return indexAt(dir);
}

test("joined indexes count rarity together, and a search of them can be narrowed and steered", async () => {
  // On the first site alone, "mulch" is as rare as "trellis".
  const indexes = [
    await indexOfPages("Spread mulch.", "Build trellis."),
    await indexOfPages("Mulch one.", "Mulch two.", "Mulch three."),
  ];
  const first = async (index, text, more = {}) => {
    const { hits } = await search(index, { text, limit: 3, groupRanks: [0, 0], ...more }, ALL_SEARCH_CODE);
    return [index.sourceOfGroup(hits[0].group)[0], hits[0].path];
  };
  const joined = joinIndexes(indexes);
  expect(await first(joined, "mulch trellis")).toEqual([0, "1.html"]);
  const accepts = (id) => joined.sourceOfPage(id)[0] === 1;
  expect(await first(joined, "two trellis", { accepts })).toEqual([1, "1.html"]);
  expect(await first(joinIndexes(indexes, [3, 1]), "mulch")).toEqual([0, "0.html"]);
});
