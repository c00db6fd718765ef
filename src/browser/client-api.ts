/** `sitehand/client`: the types of a site's `sitehand/client.js`, and a way to it for code that is bundled. */
import type { ToolResult } from "../core/tools/descriptor.ts";
import type { CallDetail } from "./call-event.ts";

export type { CallDetail, ToolResult };

declare global {
  interface DocumentEventMap {
    "sitehand:call": CustomEvent<CallDetail>;
  }
}

/**
 * Calls one of the site's tools, by the name that agents use. A tool's failure is a result like any other.
 * The promise rejects for an unknown tool, for an abort, and if the site's own `client.js` cannot be loaded.
 */
export async function call(
  tool: string,
  input?: unknown,
  options?: { signal?: AbortSignal },
): Promise<ToolResult> {
  // The site's own copy does the work, as it is of the same release as the site's data.
  const script = document.querySelector<HTMLScriptElement>(
    'script[src*="sitehand/loader.js"], script[src*="sitehand/dev.js"]',
  );
  if (!script)
    throw new Error("This page has no sitehand script; import the site's sitehand/client.js instead.");
  const url = new URL("client.js", script.src).href;
  const client: { call: typeof call } = await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  return client.call(tool, input, options);
}
