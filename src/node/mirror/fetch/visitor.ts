import { locationOf } from "../../../core/redirects.ts";
import { robotsDirectivesOf } from "../../../pipeline/entry.ts";
import type { Visit } from "../folder/state.ts";
import type { FetchedBodies } from "../folder/store.ts";
import { resolveLink } from "../model/scope.ts";
import { isMarkdownUrl, looksLikePage } from "../read/addresses.ts";
import { bytesToStore, formatOfContent, formatOfLoaded, isPageType } from "../read/content.ts";
import { type HostResponse, hasContent, type PoliteClient } from "./host.ts";
import { AGENT, type HeaderList } from "./request.ts";

const ACCEPT_PAGE = "text/html,application/xhtml+xml,text/markdown;q=0.9,*/*;q=0.1";
const ACCEPT_MARKDOWN = "text/markdown,text/plain;q=0.9,*/*;q=0.1";

export type Address = Pick<Visit, "role" | "url" | "depth">;

/** Why an address gave nothing. */
export interface Miss {
  problem: string;
  /** Absent if the host did not answer. */
  status?: number;
  /** The answer is the host's way to say "not found". That is no proof, but a mirror that lacks the page is whole. */
  isAbsent?: boolean;
}

export type VisitOutcome = Visit | Miss;

export interface VisitOptions {
  /** An earlier answer. The host is asked to send the content only if that has changed. */
  known?: Visit;
  /** Also download what a crawl would not keep, such as a PDF. */
  takesAnyFile?: boolean;
  asMarkdown?: boolean;
}

/** Fetches single addresses into the store. */
export class Visitor {
  readonly #host: PoliteClient;
  readonly #store: FetchedBodies;

  constructor(host: PoliteClient, store: FetchedBodies) {
    this.#host = host;
    this.#store = store;
  }

  async visit(address: Address, options: VisitOptions = {}): Promise<VisitOutcome> {
    const { role, url } = address;
    const { takesAnyFile, asMarkdown = isMarkdownUrl(url) } = options;
    // A 304 is of no use for a page whose content was not kept but whose links are needed.
    const known = options.known?.body || !options.known?.noindex ? options.known : undefined;
    const headers: HeaderList = [];
    if (asMarkdown || role === "page") headers.push(["Accept", asMarkdown ? ACCEPT_MARKDOWN : ACCEPT_PAGE]);
    if (known?.etag) headers.push(["If-None-Match", known.etag]);
    else if (known?.lastModified) headers.push(["If-Modified-Since", known.lastModified]);
    const wantsBody = (got: Headers): boolean =>
      role !== "page" || takesAnyFile || isPageType(url, typeOf(got));
    // What may be a download is asked for its headers first.
    const mayBeDownload = role === "page" && !takesAnyFile && !known?.body && looksLikePage(url) === "maybe";
    const head = mayBeDownload
      ? await this.#host.ask({ url, method: "HEAD", headers, wantsBody })
      : undefined;
    const isDownload =
      head &&
      "status" in head &&
      (head.status === 304 || (hasContent(head.status) && !wantsBody(head.headers)));
    const answer = isDownload ? head : await this.#host.ask({ url, headers, wantsBody });
    if ("problem" in answer) return { problem: answer.problem };
    const { status } = answer;
    const rules = role === "list" ? {} : robotsDirectivesOf(answer.headers.get("X-Robots-Tag") ?? "", AGENT);
    if (status === 304 && known) {
      // A 304 need not repeat the header, so only the whole answer can tell that a rule was lifted.
      const mayBeLifted = (known.noindex && !rules.noindex) || (known.nofollow && !rules.nofollow);
      // A page that was put back to an older one is not "modified since" either.
      const date = answer.headers.get("Last-Modified");
      const isOlder = !known.etag && date !== null && date !== known.lastModified;
      if (mayBeLifted || isOlder) return this.visit(address, { ...options, known: undefined });
      return { ...known, ...address, ...rules };
    }
    if (hasContent(status)) return this.#stored({ ...address, ...rules }, answer);
    // A header's value comes as Latin-1, but hosts write UTF-8 in this one.
    const location = Buffer.from(locationOf(answer) ?? "", "latin1").toString();
    const redirect = location && resolveLink(location, url);
    if (!redirect) return { problem: `HTTP ${status}`, status };
    return { ...address, redirect, isPermanent: status === 301 || status === 308 || undefined };
  }

  #stored(address: Visit, { body, headers, status }: HostResponse): VisitOutcome {
    const { role, url } = address;
    const type = typeOf(headers);
    const visit = {
      ...address,
      etag: headers.get("ETag") ?? undefined,
      lastModified: headers.get("Last-Modified") ?? undefined,
    };
    if (!body) return visit;
    const format = role === "page" ? formatOfContent(url, type, body) : formatOfLoaded(url, type, body);
    // Where a list is missing, many hosts give their home page.
    if (role === "list" && format === "html") return { problem: "it is an HTML page", status: 404 };
    if (role === "page" && !format) return { problem: `it is ${type}`, status, isAbsent: true };
    const isPacked = format === "pdf" || (role === "list" && body[0] === 0x1f);
    const bytes = isPacked ? body : bytesToStore(body, type, format === "html");
    return { ...visit, format, body: this.#store.put(bytes), size: bytes.length };
  }
}

export function isMiss(outcome: VisitOutcome): outcome is Miss {
  return "problem" in outcome;
}

/** Whether a request failed in a way that says nothing about the address itself. */
export function isTrouble({ status = 500 }: Miss): boolean {
  return status >= 500 || status === 429;
}

/** Whether the host says that there is no such address. */
export function isGone({ status }: Miss): boolean {
  return status === 404 || status === 410;
}

function typeOf(headers: Headers): string {
  return headers.get("Content-Type") ?? "text/html";
}
