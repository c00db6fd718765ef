/** What the preview server tells the inspector about a build, and no file of the site may say. */
export interface LeftOut {
  /** The pages that agents cannot read, by reason. */
  groups: ReasonGroup[];
  /** The pages that agents can read, but that a plain search does not find. */
  unsearched: ReasonGroup[];
  warnings: BuildMessage[];
  notices: BuildMessage[];
  /** Why this is not the last build's own report, if it is not. */
  problem?: string;
}

export interface ReasonGroup {
  title: string;
  explanation: string;
  files: string[];
}

/** What the build made of one address. */
export interface PageStanding {
  /** Absent if the build saw no page there. */
  file?: string;
  /** Why agents cannot read the page, or why a search does not find it. */
  reason?: string;
}

export interface BuildMessage {
  code: string;
  message: string;
  files?: string[];
}

export interface SiteState {
  base: string;
  /** It changes with each build, and each time that the server starts. */
  stamp: string;
}
