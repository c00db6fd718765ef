/** Checks that the URLs which tools return lead to pages, and their anchors to elements. */

import { Parser } from "htmlparser2";
import { decodePath, pageKey } from "../../core/paths.ts";
import { decodePage, formatOf, parseHtml } from "../../pipeline/entry.ts";
import { type Audit, expectServed } from "./audit.ts";

export class Links {
  readonly #audit: Audit;
  readonly #fallback: Buffer | undefined;
  readonly #anchors = new Map<string, Set<string> | undefined>();
  /** The pages whose anchors only a script makes. */
  readonly #drawn = new Set<string>();
  readonly #seen = new Set<string>();

  /** `fallback` is what the host sends for a missing page, if it does so with status 200. */
  constructor(audit: Audit, fallback: Buffer | undefined) {
    this.#audit = audit;
    this.#fallback = fallback;
  }

  /** Says whether the URL's page exists. */
  async check(url: string): Promise<boolean> {
    const { host, findings, checked } = this.#audit;
    const [page = "", fragment] = url.split("#");
    if (!this.#anchors.has(page)) this.#anchors.set(page, await this.#load(page));
    const anchors = this.#anchors.get(page);
    if (
      anchors &&
      fragment &&
      !this.#drawn.has(page) &&
      !anchors.has(fragment) &&
      !anchors.has(decodePath(fragment))
    )
      findings.add("anchor-missing", host.name(url));
    checked.urls = this.#seen.add(url).size;
    return anchors !== undefined;
  }

  async #load(url: string): Promise<Set<string> | undefined> {
    const { host, findings } = this.#audit;
    const answer = await host.get(url);
    if (!expectServed(this.#audit, url, answer, "url-missing")) return undefined;
    const html = decodePage(answer.body);
    if (formatOf(parseHtml(html))) this.#drawn.add(url);
    // The fallback is usually the home page. A viewer with routes relies on it.
    if (!this.#fallback?.equals(answer.body) || pageKey(host.name(url)) === "" || this.#drawn.has(url))
      return anchorsIn(html);
    findings.add("url-missing", host.name(url), "the host's fallback page");
    return undefined;
  }
}

function anchorsIn(html: string): Set<string> {
  const anchors = new Set<string>();
  new Parser({
    onopentag(tag, { id, name }) {
      if (id) anchors.add(id);
      if (name && tag === "a") anchors.add(name);
    },
  }).end(html);
  return anchors;
}
