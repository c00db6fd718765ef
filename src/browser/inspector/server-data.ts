/** What the preview server tells the inspector about a build, and no file of the site may say. */
export interface LeftOut {
  /** The pages that agents cannot read, by reason. */
  groups: { title: string; explanation: string; files: string[] }[];
  warnings: BuildMessage[];
  notices: BuildMessage[];
  /** Why the reasons and the warnings are unknown, if they are. */
  problem?: string;
}

export interface BuildMessage {
  code: string;
  message: string;
  files?: string[];
}

export interface SiteState {
  base: string;
  /** It changes with each build. */
  stamp: string;
}
