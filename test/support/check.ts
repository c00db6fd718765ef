import { onTestFinished } from "vitest";
import { check } from "../../src/node/check/check.ts";
import { builtSite, page } from "./site.ts";
import { staticHost } from "./static-host.ts";

/** A sound site of two pages, with `head` in each. */
export function twoPages(head = "") {
  return {
    "index.html": page("Harbour", '<p>Welcome to the café. See <a href="keys/">keys</a>.</p>', { head }),
    "keys/index.html": page("Keys", '<p>About keys.</p><h2 id="rotate">Rotating</h2><p>Swap them.</p>', {
      head,
    }),
  };
}

/** Builds a site and serves it until the test ends. */
export async function hosted(hostOptions = {}, files = twoPages(), options = {}) {
  const { dir } = await builtSite(files, options);
  const host = await staticHost(dir, hostOptions);
  onTestFinished(host.close);
  return host;
}

/** Checks a site. `errors` and `advice` map each code to its places, as "at" or "at: detail". */
export async function checked(location, pages = 2) {
  const report = await check(location, { pages });
  const of = (wanted) =>
    Object.fromEntries(
      report.findings
        .filter(({ severity }) => severity === wanted)
        .map(({ code, places }) => [
          code,
          places.map(({ at, detail }) => (detail ? `${at}: ${detail}` : at)),
        ]),
    );
  return { ...report, errors: of("error"), advice: of("advice") };
}
