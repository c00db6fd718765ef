/** The one script that every page loads. Where there is no WebMCP, this is all that a visitor pays for. */
import type { PageConfig } from "../core/format/page-config.ts";
import { configOf } from "./config.ts";
import { findModelContext, type ModelContext } from "./model-context.ts";
import type { Start } from "./register.ts";

/** Set on the document, as a second copy of this script would not share a variable. */
const STARTED = Symbol.for("sitehand");

async function load(): Promise<void> {
  const config = configOf(document);
  if (!config || STARTED in document) return;
  Object.assign(document, { [STARTED]: true });
  if (config.polyfill && !findModelContext()) await import(sibling("polyfill.js").href);
  const modelContext = findModelContext();
  if (!modelContext) return;
  const registered = register(modelContext, config).catch(() => {});
  // On a slow link the page has loaded before the tools' script has.
  modelContext.waitForToolsUntil?.(registered);
}

async function register(modelContext: ModelContext, config: PageConfig): Promise<void> {
  const url = sibling(`register.${config.locale}.js`);
  const { start }: { start: Start } = await import(url.href);
  await start(modelContext, config, url);
}

/** Another of our scripts. It carries the release number too, so that no cache mixes two releases. */
function sibling(name: string): URL {
  return new URL(name + new URL(import.meta.url).search, import.meta.url);
}

// Whatever fails here, the page must not notice.
load().catch(() => {});
