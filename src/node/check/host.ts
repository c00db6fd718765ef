import { bytesUntil, MAX_FILE_BYTES } from "../../core/bounded.ts";
import { messageOf } from "../../core/failure.ts";
import { decodePath, NOWHERE, parseUrl } from "../../core/paths.ts";
import { TIMEOUT_MS } from "../../core/reader/read.ts";
import { followRedirects, locationOf } from "../../core/redirects.ts";
import { manifestAt, sourceOf } from "../open-site.ts";
import { type Preview, serve } from "../serve/serve.ts";

export interface CheckedResponse {
  /** 0 if no response came. */
  status: number;
  headers: Headers;
  body: Buffer<ArrayBuffer>;
  /** Why this is not the file that was asked for. */
  problem?: string;
  /** The request would have left the site's origin. */
  isAway?: true;
}

/** Where the site under test is served. Every request that Node makes for a check goes through here. */
export class CheckedHost {
  /** The URL of the site's root, as the browser sees it. */
  readonly root: URL;
  /**
   * Set for a folder. The browser opens it at its published address, so that policies and absolute URLs in its
   * pages mean what they will mean there, but every answer comes from this server.
   */
  readonly preview: Preview | undefined;

  private constructor(root: URL, preview?: Preview) {
    this.root = root;
    this.preview = preview;
  }

  static async open(location: string): Promise<CheckedHost> {
    const { root } = sourceOf(location);
    if (root) return new CheckedHost(new URL(root));
    const manifest = await manifestAt(location).catch(() => undefined);
    const published = new URL(manifest?.site.root ?? "/", NOWHERE);
    published.protocol = "https:";
    return new CheckedHost(published, await serve({ dir: location }));
  }

  /** Fetches a URL or a site path, following redirects only on the site's origin. It may stop after `enough` bytes. */
  async get(address: string, enough = MAX_FILE_BYTES): Promise<CheckedResponse> {
    const { origin } = new URL(this.preview?.url ?? this.root);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const none = { status: 0, headers: new Headers(), body: Buffer.alloc(0) };
    let url = parseUrl(address, this.root);
    if (url?.origin === this.root.origin) url = new URL(origin + url.pathname + url.search);
    try {
      const answer = await followRedirects<CheckedResponse>(String(url), async (href) => {
        if (parseUrl(href)?.origin !== origin)
          return { answer: { ...none, problem: `leads to ${href}`, isAway: true } };
        const response = await fetch(href, { redirect: "manual", signal });
        const { status, headers, ok } = response;
        const body = Buffer.from(await bytesUntil(response.body, enough));
        const location = locationOf(response);
        if (location) return { next: parseUrl(location, href)?.href ?? location };
        return { answer: { status, headers, body, problem: ok ? undefined : `HTTP ${status}` } };
      });
      return answer ?? { ...none, problem: "too many redirects" };
    } catch (error) {
      return { ...none, problem: messageOf((error as Error).cause ?? error) };
    }
  }

  /** How a finding names a URL or site path: from the site's root, which reads the same for a folder and a URL. */
  name(address: string): string {
    const href = parseUrl(address, this.root)?.href ?? address;
    return href.startsWith(this.root.href) ? decodePath(href.slice(this.root.href.length - 1)) : href;
  }
}
