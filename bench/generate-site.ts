/** A seeded site of any size whose words are spread as in natural text, by Zipf's law. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const VOCABULARY = 500_000;
const PAGES_PER_FOLDER = 500;
const QUERIES = 24;

/** Writes `pages` pages of about 400 words in four sections, and gives queries of 1 to 8 words taken from them. */
export function generateSite(dir: string, pages: number): string[] {
  let state = 1;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  // A rank drawn evenly on a logarithmic scale has a chance in proportion to 1/rank.
  const words = (count: number): string[] =>
    Array.from({ length: count }, () => wordOf(Math.floor(VOCABULARY ** random())));
  const text = (count: number): string => words(count).join(" ");
  const pathOf = (page: number): string =>
    page === 0 ? "index.html" : `s${Math.floor(page / PAGES_PER_FOLDER)}/p${page}.html`;
  const queries: string[] = [];
  for (let page = 0; page < pages; page++) {
    if (page % PAGES_PER_FOLDER === 0)
      mkdirSync(join(dir, `s${page / PAGES_PER_FOLDER}`), { recursive: true });
    const [title, lead] = [text(4), words(40)];
    const sections = [1, 2, 3].map((number) => {
      const link = `<a href="/${pathOf(Math.floor(random() * pages))}">${text(2)}</a>`;
      return `<h2 id="s${number}">${text(3)}</h2><p>${text(30 + Math.floor(random() * 80))} ${link}.</p><p>${text(45)}.</p>`;
    });
    const head = `<head><meta charset="utf-8"><title>${title} | Generated</title></head>`;
    const main = `<main><h1>${title}</h1><p>${lead.join(" ")}.</p>${sections.join("")}</main>`;
    writeFileSync(
      join(dir, pathOf(page)),
      `<!doctype html><html lang="en">${head}<body>${main}</body></html>`,
    );
    if (queries.length < QUERIES) queries.push(lead.slice(0, 1 + (page % 8)).join(" "));
  }
  return queries;
}

/** A pronounceable word for each rank; frequent words are short. */
function wordOf(rank: number): string {
  let word = "";
  for (let rest = rank + 80; rest > 0; rest = Math.floor(rest / 80)) {
    word += `${"bcdfghjklmnprtvz"[(rest * 7) % 16]}${"aeiou"[(rest % 80) % 5]}`;
  }
  return word;
}
