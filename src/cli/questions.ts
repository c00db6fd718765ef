import { counted } from "../core/text.ts";
import type { QuestionResult } from "../node/check/questions.ts";
import { print, printJson } from "./terminal.ts";

/** `sitehand check --questions`. */
export async function askQuestions(location: string, file: string, json = false): Promise<void> {
  const { checkQuestions } = await import("../node/check/questions.ts");
  const report = await checkQuestions(location, file);
  const missed = report.questions.filter(({ ok }) => !ok);
  const first = report.questions.filter(({ rank }) => rank === 1).length;
  const { length } = report.questions;
  const summary = `${report.ok ? "Passed" : "Failed"}: ${length - missed.length} of ${counted(length, "question")} answered, ${first} by the first result.`;
  if (json) printJson(report);
  else print([...missed.map(describe), summary].join("\n\n"));
  if (!report.ok) process.exitCode = 1;
}

function describe({ query, expected, results, problems }: QuestionResult): string {
  const lines = results.map(({ url, title, heading }, index) => {
    return `    ${index + 1}. ${url}  (${heading && heading !== title ? `${title}: ${heading}` : title})`;
  });
  return [
    `Not answered: ${JSON.stringify(query)}`,
    `  Expected: ${expected.join(" or ")}`,
    ...problems.map((problem) => `  ${problem}`),
    lines.length > 0 ? "  Came instead:" : "  Nothing came instead.",
    ...lines,
  ].join("\n");
}
