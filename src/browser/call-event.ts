/** The `sitehand:call` event, by which a site's own analytics can count calls. We send nothing anywhere. */
import type { ToolResult } from "../core/tools/descriptor.ts";
import { errorOf } from "../core/tools/results.ts";

/** The `detail` of a `sitehand:call` event. */
export interface CallDetail {
  /** The tool's name, with its prefix. */
  tool: string;
  /** The input, as it was given. */
  input: unknown;
  /** How many results, pages or posts the reply lists. It is 1 for a reply that is no list, and 0 for an error. */
  count: number;
  /** Who called: an agent through WebMCP, a visitor in the search dialog, or a script through `client.js`. */
  caller: "agent" | "visitor" | "script";
  /** The error's code, if the call failed. */
  error?: string;
}

/** Tells the page of a call that has ended. */
export function announce(call: Pick<CallDetail, "tool" | "input" | "caller">, result: ToolResult): void {
  const error = errorOf(result)?.code;
  // `site_info` has `pages` too, but they are not its results.
  const list = result.results ?? result.posts ?? ("total" in result && result.pages);
  const count = Array.isArray(list) ? list.length : Number(!error);
  const detail: CallDetail = { ...call, count, ...(error && { error }) };
  document.dispatchEvent(new CustomEvent("sitehand:call", { detail }));
}
