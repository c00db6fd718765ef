import type { ToolContext } from "./context.ts";

/** The fields with which a site's overview points to `llms*.txt`, if it has those files. */
export function llmsUrlsOf({ snapshot, root }: ToolContext): { llms?: string; llmsFull?: string } {
  return snapshot.manifest.site.llms ? { llms: `${root}llms.txt`, llmsFull: `${root}llms-full.txt` } : {};
}
