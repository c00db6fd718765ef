import type { ToolResult } from "./descriptor.ts";

/** A page or a section that a result points to: a hit, a listed page, a post or a line of an outline. */
export interface Mention {
  url: string;
  title?: string;
  heading?: string;
  excerpt?: string;
  description?: string;
  desc?: string;
  date?: string;
  version?: string;
  tags?: string[];
}

/** What a result of any tool points to, apart from its own `url`. */
export function mentionsOf(result: ToolResult): Mention[] {
  return Object.values(result)
    .flat()
    .filter((value): value is Mention => typeof (value as Partial<Mention> | undefined)?.url === "string");
}
