import type { FailureKind } from "../failure.ts";
import type { ToolResult } from "./descriptor.ts";
import type { ToolSet } from "./specs.ts";

const CODES: Record<FailureKind, Record<ToolSet, string>> = {
  input: { docs: "invalid_input", blog: "BAD_INPUT" },
  index: { docs: "index_unavailable", blog: "INDEX_UNAVAILABLE" },
  content: { docs: "index_unavailable", blog: "CONTENT_UNAVAILABLE" },
  search: { docs: "search_failed", blog: "SEARCH_FAILED" },
  notFound: { docs: "not_found", blog: "NOT_FOUND" },
  notOnPost: { docs: "not_found", blog: "NOT_ON_POST_PAGE" },
};

/** A handler's data as a result. The copy drops absent fields, and shares nothing with the reader's cache. */
export function successResult(toolSet: ToolSet, data: object): ToolResult {
  return JSON.parse(JSON.stringify(toolSet === "blog" ? { ok: true, ...data } : data));
}

export function errorResult(toolSet: ToolSet, kind: FailureKind, message: string): ToolResult {
  const error = { code: CODES[kind][toolSet], message };
  return toolSet === "blog" ? { ok: false, ...error } : { error };
}

export function isErrorResult(result: ToolResult): boolean {
  return "error" in result || result.ok === false;
}

/** The code and message of an error result of either set of tools. */
export function errorOf(result: ToolResult): { code: string; message: string } | undefined {
  return isErrorResult(result) ? ((result.error ?? result) as { code: string; message: string }) : undefined;
}
