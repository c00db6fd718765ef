/** The one script that every page loads. Where there is no WebMCP, this is all that a visitor pays for. */
import type { PageConfig } from "../core/format/page-config.ts";
import { findModelContext } from "./model-context.ts";
import type { Start } from "./register.ts";

/** Set on the document, as a second copy of this script would not share a variable. */
const STARTED = Symbol.for("sitehand");

async function load(): Promise<void> {
  const config = configOf(document);
  if (!config || STARTED in document) return;
  Object.assign(document, { [STARTED]: true });
  if (isOfferedAbove(config)) return;
  if (config.polyfill && !findModelContext()) await import(sibling("polyfill.js").href);
  const modelContext = findModelContext();
  if (!modelContext) return;
  const url = sibling(`register.${config.locale}.js`);
  const { start }: { start: Start } = await import(url.href);
  start(modelContext, config, url);
}

function configOf(page: Document): PageConfig | undefined {
  const meta = page.querySelector<HTMLMetaElement>('meta[name="sitehand"]');
  return meta ? JSON.parse(meta.content) : undefined;
}

/**
 * Whether this page is in a frame of a page that offers tools by the same names. The browser lists the tools of
 * all frames of one origin together. `frameElement` is null below a page of another origin.
 */
function isOfferedAbove(config: PageConfig, view: Window | null = window): boolean {
  const outer = view?.frameElement?.ownerDocument;
  if (!outer) return false;
  const above = configOf(outer);
  return (above && above.prefix === config.prefix) || isOfferedAbove(config, outer.defaultView);
}

/** Another of our scripts. It carries the release number too, so that no cache mixes two releases. */
function sibling(name: string): URL {
  return new URL(name + new URL(import.meta.url).search, import.meta.url);
}

// Whatever fails here, the page must not notice.
load().catch(() => {});
