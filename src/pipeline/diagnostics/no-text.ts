import { posix } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { counted } from "../../core/text.ts";
import type { BuildReport } from "../model/report.ts";
import { byFrequency } from "../plumbing/collections.ts";
import type { PlannedBuild } from "./planned-build.ts";

const MAX_KINDS_SHOWN = 5;
const MAX_CAUSES_SHOWN = 3;
const FORMATS = "sitehand reads HTML, Markdown, MDX, llms.txt, llms-full.txt, OpenAPI descriptions and PDF.";

/** A mirror without text is of no use, so that is an error, which says what was found instead. */
export function assertText({ source, plan }: PlannedBuild, warnings: BuildReport["warnings"]): void {
  const { mirrorOf, folder, documents } = source;
  // A list whose pages are all missing has text, but not the text that was asked for.
  const isListAlone = source.problems.length > 0 && documents.length === 1;
  if (mirrorOf === undefined || (!isListAlone && plan.pages.some(({ facts }) => facts.hasText))) return;
  const files = [...folder.files].filter((file) => !file.startsWith("."));
  const kinds = byFrequency(files.map((file) => posix.extname(file) || "other"))
    .slice(0, MAX_KINDS_SHOWN)
    .map(({ value, count }) => counted(count, `${value} file`));
  const reasons = byFrequency(plan.leftOut.map(({ reason }) => reason)).map(
    ({ value, count }) => `${count} ${value}`,
  );
  const causes = warnings.filter(({ code }) => code !== "no-readable-pages").slice(0, MAX_CAUSES_SHOWN);
  const sentences = [
    `No text was found in ${mirrorOf}. It has ${kinds.join(", ") || "no files"}.`,
    reasons.length > 0 && `Pages that were left out: ${reasons.join(", ")}.`,
    ...causes.map(({ message }) => message),
    documents.length === 0 && FORMATS,
  ];
  throw new SitehandError(sentences.filter(Boolean).join(" "));
}
