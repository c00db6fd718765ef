import type { ToolDescriptor, ToolResult } from "../core/tools/descriptor.ts";

/** The part of WebMCP that every host has. Some call `execute` without options, or register without a promise. */
export interface ModelContext {
  registerTool(tool: BrowserTool): unknown;
  /** Tells the browser that more tools are coming, so that an agent does not look too early. */
  waitForToolsUntil?(registered: Promise<unknown>): void;
}

export interface BrowserTool extends Omit<ToolDescriptor, "annotations"> {
  annotations: ToolDescriptor["annotations"] & { untrustedContentHint: true };
  execute(input: unknown, options?: { signal?: AbortSignal }): Promise<ToolResult>;
}

type ContextOwner = { modelContext?: ModelContext };

/** The API under its present name, or else under its earlier one. */
export function findModelContext(): ModelContext | undefined {
  return (document as ContextOwner).modelContext ?? (navigator as ContextOwner).modelContext;
}
