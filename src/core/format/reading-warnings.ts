/** The build's warnings that say that the pages may have been read wrongly. */
export const READING_WARNINGS = [
  "pages-without-text",
  "titles-repeat",
  "text-repeats",
  "text-not-rendered",
] as const;

/** Such a warning as the manifest keeps it for `check`, with the first few of its pages. */
export interface ReadingWarning {
  code: (typeof READING_WARNINGS)[number];
  files: string[];
}
