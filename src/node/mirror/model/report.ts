import type { BuildReport, Progress } from "../../../pipeline/entry.ts";

/** What `sitehand mirror` did. Pages are named by their URLs. */
export interface MirrorReport {
  url: string;
  /** The folder that was mirrored, or the single file. */
  under: string;
  dir: string;
  /** How many pages the mirror holds now. The build may leave some of them out. */
  pages: number;
  /** How many files it holds that pages load. They are among the `added`, `changed` and `removed` too. */
  loaded: number;
  added: string[];
  changed: string[];
  removed: string[];
  /** `kept` says that the mirror still has the copy of an earlier run. */
  failed: { url: string; reason: string; kept: boolean }[];
  /** Pages that the site asks robots to leave alone. */
  skipped: { url: string; reason: "robots.txt" | "X-Robots-Tag" }[];
  /** The limits that left pages out. */
  limits: { limit: "maxPages" | "maxBytes" | "maxDepth"; message: string }[];
  notes: string[];
  build: BuildReport;
}

export type FetchReport = Omit<MirrorReport, "build">;

/** While pages are fetched, `total` grows as more of them are found. */
export interface MirrorProgress extends Omit<Progress, "stage"> {
  stage: "fetching" | Progress["stage"];
}
