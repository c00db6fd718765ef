/** How often a quoted run of five words that only one page has finds that page, and shows the words. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, openSite } from "../dist/index.js";
import { copyRealSite } from "../scripts/real-sites.js";
import { phraseForm } from "../src/core/search/phrases.ts";
import { hashText } from "../src/core/text.ts";
import { WORK } from "./programs.ts";
import { type Comparison, printTable } from "./table.ts";

const RUNS_PER_SITE = 100;

/** Five words of prose in a twin, with a space on each side, so that they are outside code and link targets. */
const RUN = /(?<= )(?:[A-Za-z]+ ){4}[A-Za-z]+(?= )/g;

export async function phrases(): Promise<Comparison[]> {
  const rows: string[][] = [];
  for (const name of ["python", "postgresql", "django"]) {
    const dir = copyRealSite(name, join(WORK, name));
    await build({ dir, site: "https://site.invalid/" });
    const site = await openSite(dir);
    const pages: { url: string; twin: string; form: string }[] = [];
    let cursor: unknown;
    do {
      const reply = await site.call("list_pages", { cursor });
      for (const { url, markdownUrl } of reply.pages as { url: string; markdownUrl: string }[]) {
        const twin = readFileSync(join(dir, new URL(markdownUrl).pathname), "utf8");
        pages.push({ url, twin, form: phraseForm(twin.replace(/\]\([^)]*\)/g, "")) });
      }
      cursor = reply.nextCursor;
    } while (cursor);
    const runs = pages
      .flatMap(({ url, twin }) =>
        (twin.match(RUN) ?? []).map((text) => ({ url, text, order: hashText(text) })),
      )
      .sort((a, b) => a.order - b.order);
    let [asked, found] = [0, 0];
    for (const { url, text } of runs) {
      const wanted = phraseForm(text);
      if (pages.filter(({ form }) => form.includes(wanted)).length !== 1) continue;
      const { results } = await site.call("search_documentation", { query: `"${text}"` });
      const [first] = results as Record<string, string>[];
      const shown = phraseForm(Object.values(first ?? {}).join(" "));
      if (first?.url?.split("#")[0] === url && shown.includes(wanted)) found++;
      if (++asked === RUNS_PER_SITE) break;
    }
    rows.push([name, String(asked), (found / asked).toFixed(2)]);
  }
  printTable("Quoted runs of five words", ["Site", "Runs", "Page first, with the words"], rows);
  return [];
}
