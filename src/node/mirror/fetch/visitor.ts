import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { locationOf } from "../../../core/redirects.ts";
import type { Role, Visit } from "../folder/state.ts";
import { type FetchedBodies, keyOf } from "../folder/store.ts";
import type { HostResponse, PoliteClient } from "./host.ts";
import { isHtml, looksLikePage, type PageLinks, pageLinksOf } from "./page-links.ts";
import { isSignIn } from "./page-wording.ts";
import type { HeaderList } from "./request.ts";
import { robotsRulesOf } from "./robots-tag.ts";
import { resolveLink } from "./scope.ts";

const ACCEPT_PAGE = "text/html,application/xhtml+xml,*/*;q=0.1";

/** A `problem` comes with the `visit` of an earlier run, unless the host says that the address is gone. */
export interface VisitOutcome {
  visit?: Visit;
  problem?: string;
  /** Absent if the host did not answer. */
  status?: number;
}

/** Fetches single addresses into the store, and only if they have changed. */
export class Visitor {
  readonly #host: PoliteClient;
  readonly #store: FetchedBodies;

  constructor(host: PoliteClient, store: FetchedBodies) {
    this.#host = host;
    this.#store = store;
  }

  /** `mustAsk` asks the host even for an address that an interrupted run has just fetched. */
  async visit(role: Role, url: string, depth: number, mustAsk = false): Promise<VisitOutcome> {
    const known = this.#store.known.get(keyOf({ role, url }));
    if (known && this.#store.isResuming && role !== "list" && !mustAsk) return { visit: { ...known, depth } };
    const outcome = await this.#ask({ role, url, depth }, known);
    if (outcome.visit && !outcome.problem) this.#store.note(outcome.visit);
    return outcome;
  }

  /** The links of a page that we may follow. */
  linksOf({ url, body, links = [], nofollow }: Visit): PageLinks {
    const found = body ? pageLinksOf(this.#store.get(body), url) : { links };
    return nofollow ? { ...found, links: [] } : found;
  }

  async #ask(address: Visit, known: Visit | undefined): Promise<VisitOutcome> {
    const { role, url } = address;
    const headers: HeaderList = role === "page" ? [["Accept", ACCEPT_PAGE]] : [];
    if (known?.etag) headers.push(["If-None-Match", known.etag]);
    else if (known?.lastModified) headers.push(["If-Modified-Since", known.lastModified]);
    const wantsBody = (got: Headers): boolean =>
      role === "page" ? isHtml(got.get("Content-Type") ?? "text/html") : true;
    // What may be a download is asked for its headers first.
    const mayBeDownload = role === "page" && !known?.body && !known?.links && looksLikePage(url) === "maybe";
    const head = mayBeDownload
      ? await this.#host.ask({ url, method: "HEAD", headers, wantsBody })
      : undefined;
    const isDownload =
      head && "status" in head && (head.status === 304 || (head.status === 200 && !wantsBody(head.headers)));
    const answer = isDownload ? head : await this.#host.ask({ url, headers, wantsBody });
    if ("problem" in answer) return { problem: answer.problem, visit: known };
    const { status } = answer;
    const rules = role === "list" ? {} : robotsRulesOf(answer.headers.get("X-Robots-Tag") ?? "");
    if (status === 304 && known) {
      // A 304 need not repeat the header, so only the whole answer can tell that a rule was lifted.
      if ((known.noindex && !rules.noindex) || (known.nofollow && !rules.nofollow))
        return this.#ask(address, undefined);
      const { body, ...rest } = known;
      return {
        visit: this.#withBody({ ...rest, ...address, ...rules }, body ? this.#store.get(body) : undefined),
      };
    }
    if (status === 200) {
      const body = bodyOf(answer, role);
      // A sign-in form in place of a page means the same as a 401.
      if (role === "page" && body && known?.body && isSignIn(body) && !isSignIn(this.#store.get(known.body)))
        return { problem: "it now asks for a password", status: 401, visit: known };
      const etag = answer.headers.get("ETag") ?? undefined;
      const lastModified = answer.headers.get("Last-Modified") ?? undefined;
      return { visit: this.#withBody({ ...address, ...rules, etag, lastModified }, body) };
    }
    const location = locationOf(answer);
    // A header's value comes as Latin-1, but hosts write UTF-8 in this one.
    const redirect = location && resolveLink(Buffer.from(location, "latin1").toString(), url);
    if (redirect) return { visit: { ...address, redirect } };
    return { problem: `HTTP ${status}`, status, visit: status === 404 || status === 410 ? undefined : known };
  }

  #withBody(visit: Visit, body: Buffer | undefined): Visit {
    if (!body) return visit;
    if (visit.noindex) return { ...visit, links: pageLinksOf(body, visit.url).links };
    return { ...visit, body: this.#store.put(body), size: body.length };
  }
}

/** A file keeps no `Content-Type`. So a page whose encoding only that header tells is saved as UTF-8 with a BOM. */
function bodyOf({ body, headers }: HostResponse, role: Role): Buffer | undefined {
  const type = headers.get("Content-Type") ?? "";
  if (!body || !isHtml(type)) return body;
  // Where a list or a loaded file is missing, many hosts give their home page.
  if (role !== "page")
    return /^\s*<(?:!doctype html|html)/i.test(body.toString("utf8", 0, 200)) ? undefined : body;
  const declared = { transportLayerEncodingLabel: /charset="?([\w:.-]+)/i.exec(type)?.[1] };
  const options = { defaultEncoding: "utf-8" };
  const isAsSaved = getEncoding(body, { ...options, ...declared }) === getEncoding(body, options);
  return isAsSaved ? body : Buffer.from(`\uFEFF${decodeBuffer(body, { ...options, ...declared })}`);
}
