/** Compares pages as the browser shows them, with their scripts run, with what agents read of them. */
import { setTimeout as sleep } from "node:timers/promises";
import { clip } from "../../core/text.ts";
import { holdsMostOf, wordPairs, wordsIn } from "../../core/word-pairs.ts";
import { addToList, decodePage } from "../../pipeline/entry.ts";
import type { Audit } from "./audit.ts";
import { shownBlocks } from "./in-page.ts";
import type { Tab } from "./tab.ts";
import type { SiteTools } from "./twins.ts";
import { servedText } from "./twins.ts";

/** A shorter text is a label. Of what the file itself holds, the build drops short texts on purpose, such as a date. */
const FEWEST_WORDS = { drawn: 3, served: 15 };
const MAX_QUOTED_CHARS = 80;
const POLL_MS = 100;
const MAX_POLLS = 20;

export class ShownText {
  /** The pages that show each missing text. Texts that differ only in their numbers count as one. */
  readonly #missing = new Map<string, { at: string; text: string }[]>();
  readonly #audit: Audit;
  readonly #tools: SiteTools;

  constructor(audit: Audit, tools: SiteTools) {
    this.#audit = audit;
    this.#tools = tools;
  }

  async compare(tab: Tab, path: string): Promise<void> {
    const { host } = this.#audit;
    const twin = await this.#wholeText(path);
    // A page that cannot be read is another finding.
    if (twin === undefined) return;
    const isInTwin = finderIn(twin.replace(/\]\([^)\s]*\)/g, ""));
    const isInFile = finderIn(servedText(decodePage((await host.get(`./${path}`)).body)));
    for (const text of new Set(await settledBlocks(tab))) {
      const fewest = FEWEST_WORDS[isInFile(text) ? "served" : "drawn"];
      if (wordsIn(text).length >= fewest && !isInTwin(text))
        addToList(this.#missing, text.replace(/\d+/g, ""), { at: host.name(`./${path}`), text });
    }
  }

  /** What several pages show is the theme's. */
  report(): void {
    const byPage = new Map<string, string[]>();
    for (const places of this.#missing.values())
      if (new Set(places.map(({ at }) => at)).size === 1)
        for (const { at, text } of places) addToList(byPage, at, text);
    for (const [at, [first = "", ...others]] of byPage) {
      const more = others.length > 0 ? ` and ${others.length} more` : "";
      this.#audit.findings.add("text-missing", at, JSON.stringify(clip(first, MAX_QUOTED_CHARS)) + more);
    }
  }

  async #wholeText(path: string): Promise<string | undefined> {
    let text = "";
    for (let offset: number | undefined = 0; offset !== undefined; ) {
      const reply: { content?: string; nextOffset?: number } = await this.#tools.call("get_page", {
        url: `./${path}`,
        offset,
        maxChars: 50_000,
      });
      if (reply.content === undefined) return undefined;
      text += reply.content;
      offset = reply.nextOffset;
    }
    return text;
  }
}

/** Tells whether `whole` has a text. Words that only a style sheet keeps apart reach us run together. */
function finderIn(whole: string): (text: string) => boolean {
  const pairs = wordPairs(whole);
  const letters = wordsIn(whole).join("");
  return (text) => holdsMostOf(pairs, wordPairs(text)) || letters.includes(wordsIn(text).join(""));
}

/** The page's texts, once it loads nothing and they have stopped changing. Some pages never do. */
async function settledBlocks(tab: Tab): Promise<string[]> {
  let blocks = await tab.run(shownBlocks);
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    const before = blocks.join();
    await sleep(POLL_MS);
    blocks = await tab.run(shownBlocks);
    if (tab.loading.size === 0 && blocks.join() === before) break;
  }
  return blocks;
}
