/** Uses the tools on one page as an agent would: find it by its title, read it, follow what comes back. */

import type { ToolProfile } from "../../core/format/profile.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { clip, hasLetterOrDigit } from "../../core/text.ts";
import { publicName } from "../../core/tools/describe.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { mentionsOf } from "../../core/tools/mentions.ts";
import { MAX_REPLY_CHARS } from "../../core/tools/paging.ts";
import { errorOf } from "../../core/tools/results.ts";
import type { ToolName } from "../../core/tools/specs.ts";
import type { Audit } from "./audit.ts";
import { callRegistered } from "./in-page.ts";
import type { Links } from "./links.ts";
import type { Tab } from "./tab.ts";

/** Tools that say the same on every page. */
const OVERVIEW_TOOLS = ["get_site_info", "list_pages", "site_info", "list_posts", "random_post"];

/** Of the other pages that a reply points to, this many are fetched. */
const MAX_PAGES_FOLLOWED = 5;

export class Calls {
  /** For each page that was searched for by its title, whether it was found. */
  readonly #found = new Map<ListedPage, boolean>();
  readonly #called = new Set<string>();
  readonly #audit: Audit;
  readonly #profile: ToolProfile;
  readonly #links: Links;

  constructor(audit: Audit, profile: ToolProfile, links: Links) {
    this.#audit = audit;
    this.#profile = profile;
    this.#links = links;
  }

  async tryOn(tab: Tab, page: ListedPage): Promise<void> {
    const url = this.#audit.host.root + page.path;
    const call = (name: string, input: object = {}): Promise<ToolResult | undefined> =>
      this.#call(tab, url, name, input);
    for (const name of OVERVIEW_TOOLS) if (!this.#called.has(name)) await call(name);
    await call("get_current_page");
    await call("get_page", { url });
    await call("read_post", { id: url });
    if (page.post) {
      await call("current_post");
      await call("get_post", { id: url });
    }
    const words = clip(page.title, 200);
    if (page.unlisted || !hasLetterOrDigit(words)) return;
    const { versions, languages } = this.#profile;
    const filters = { version: versions && page.version, lang: languages && page.lang };
    const searches = [
      await call("search_documentation", { query: words, ...filters }),
      page.post && (await call("search_posts", { keyword: words })),
    ].filter((result) => result !== undefined);
    // Where many pages share a title, any of them is a right answer.
    const hasPage = (result: ToolResult): boolean =>
      mentionsOf(result).some(({ title }) => title === page.title);
    if (searches.length > 0) this.#found.set(page, searches.every(hasPage));
  }

  /** One miss may be a vague title; nothing but misses is a broken search. */
  reportMisses(): void {
    const { host, findings } = this.#audit;
    const missed = [...this.#found].filter(([, isFound]) => !isFound);
    const code =
      missed.length > 1 && missed.length === this.#found.size ? "search-finds-nothing" : "title-not-found";
    for (const [{ path, title }] of missed) findings.add(code, host.name(path), JSON.stringify(title));
  }

  /** Gives the result, unless the call failed or the page has no such tool. */
  async #call(tab: Tab, pageUrl: string, tool: string, input: object): Promise<ToolResult | undefined> {
    const { host, findings, checked } = this.#audit;
    if (!this.#profile.tools.includes(tool)) return undefined;
    const name = publicName(tool as ToolName, this.#profile);
    const result = await tab.run(callRegistered, name, input);
    if (!result) return undefined;
    this.#called.add(tool);
    checked.calls++;
    const at = `${name} on ${host.name(pageUrl)}`;
    const error = errorOf(result);
    if (error) {
      findings.add("call-failed", at, `${error.code}: ${error.message}`);
      return undefined;
    }
    const { length } = JSON.stringify(result);
    if (length > MAX_REPLY_CHARS)
      findings.add("text-over-budget", at, `${length} characters, over ${MAX_REPLY_CHARS}`);
    const urls = mentionsOf(result).map(({ url }) => url);
    const here = urls.filter((url) => url.split("#")[0] === pageUrl);
    for (const url of [...here, ...urls.slice(0, MAX_PAGES_FOLLOWED)]) await this.#links.check(url);
    return result;
  }
}
