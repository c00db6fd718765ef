/** What went wrong with the files that are no HTML pages, and with viewers' anchors. */

import type { BuildReport } from "../model/report.ts";
import type { SourceNotes } from "../model/source.ts";
import { addToList } from "../plumbing/collections.ts";
import { aboutFiles } from "./about-files.ts";

const MAX_PROBLEMS_SHOWN = 3;

/** One warning for each file. */
export function sourceWarnings({ problems }: SourceNotes): BuildReport["warnings"] {
  const byFile = new Map<string, string[]>();
  for (const { file, problem } of problems) addToList(byFile, file, problem);
  return [...byFile].map(([file, all]) => {
    const sentences = [...new Set(all)];
    const more = sentences.length - MAX_PROBLEMS_SHOWN;
    const causes =
      sentences.slice(0, MAX_PROBLEMS_SHOWN).join(" ") + (more > 0 ? ` There are ${more} more.` : "");
    return {
      code: "source-unreadable",
      message: `${file} could not be read in full. ${causes}`,
      files: [file],
    };
  });
}

export function anchorNotices({ anchorAdvice }: SourceNotes): BuildReport["notices"] {
  const byAdvice = new Map<string, string[]>();
  for (const { file, advice } of anchorAdvice) addToList(byAdvice, advice, file);
  return [...byAdvice].flatMap(([advice, files]) =>
    aboutFiles(
      "viewer-anchors",
      files,
      (named) => `Links to operations may open ${named} at its top. ${advice}`,
    ),
  );
}
