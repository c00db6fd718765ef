/** What a site's rule files say about who may see what, in one form for all hosts. */

/** The first two only ask robots to stay away. With the others, the host does not give the file to the public. */
export type SiteRuleReason = "robots-txt" | "noindex-header" | "basic-auth" | "restricted" | "not-deployed";

/** A file, and where a host serves it. The addresses are percent-decoded paths that start with `mount`. */
export interface ServedFile {
  /** From the site's folder. */
  file: string;
  /** The address that the site itself uses comes first. Most hosts also answer `/a` for `/a.html`. */
  addresses: [main: string, ...others: string[]];
  /** The path that the site is under, with a slash at both ends. */
  mount: string;
  /** The site's host name, if that is known. */
  host?: string;
}

export interface HostRule {
  /** Of the rules that name one list, the first that matches a file decides. Each list can keep a file back. */
  list: string;
  /** Absent for a rule that lets files through. */
  reason?: SiteRuleReason;
  /** As it is written, for messages. It never holds a password. */
  text: string;
  /** By default, the first line that has `text`. */
  line?: number;
  /** A rule with a higher rank is tried first, wherever it stands. */
  rank?: number;
  /** The rule counts only for a file that its own line also decides in this other list. */
  tiedTo?: string;
  /** The path that the rule's file puts the site under. */
  mount?: string;
  /** Throws `UnclearRule` if it cannot tell. */
  matches(served: ServedFile): boolean;
}

export interface SiteRule extends HostRule {
  /** The rule's file, from the site's folder. */
  file: string;
  line: number;
}

export interface RuleFile {
  text: string;
  /** For a file that counts for its own folder: that folder in the site, empty or with a final slash. */
  folder: string;
  /** The path at which the site is served if the host publishes `dir`, which is written from the file's folder. */
  mountIn(dir: unknown): string | undefined;
}

/** A rule restricts access, and we cannot tell whether it covers the file in question. */
export class UnclearRule extends Error {}
