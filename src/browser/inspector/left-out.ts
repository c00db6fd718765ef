/** What the preview server tells the inspector about the pages that agents cannot read. */
export interface LeftOut {
  groups: { title: string; explanation: string; files: string[] }[];
  /** Why the reasons are unknown, if they are. */
  problem?: string;
}
