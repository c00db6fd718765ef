/** What the owner says of a page, in its marks and its records. */
export interface PageMarks {
  /** Each is `key:value`. */
  filters?: string[];
  /** Without the title, which is the page's own. */
  meta?: Record<string, string>;
  /** What was not followed, each as the start of a notice. */
  problems?: string[];
}

/** Whether a value of the metadata is a URL or a path, which is neither cut nor searched. */
export function isAddress(value: string): boolean {
  return /^(?:\w+:\/\/|\.{0,2}\/)\S*$|^\S+\/\S+\.\w+$/.test(value);
}
