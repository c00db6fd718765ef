import { type Command, InvalidArgumentError } from "commander";
import { counted } from "../core/text.ts";
import type { CheckOptions } from "../node/check/check.ts";
import type { CheckReport, Finding } from "../node/check/report.ts";
import { askQuestions } from "./questions.ts";
import { print, printJson } from "./terminal.ts";

const DEFAULT_PAGES = 10;
const MAX_PLACES_SHOWN = 5;

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("audit a site's tools in a real browser, and say what to fix")
    .argument("<dir|url>", "a built site's folder, or a deployed site's URL")
    .option("--browser <path>", "the Chrome, Chromium or Edge to use (default: one that is installed)")
    .option("--pages <count>", "how many pages to open", parseCount, DEFAULT_PAGES)
    .option(
      "--questions <file>",
      "only ask these queries, and see that the right pages answer; needs no browser",
    )
    .option("--json", "print the report as JSON")
    .action(
      async (
        location: string,
        { json, questions, ...options }: CheckOptions & { json?: boolean; questions?: string },
      ) => {
        if (questions !== undefined) return askQuestions(location, questions, json);
        const { check } = await import("../node/check/check.ts");
        const report = await check(location, options);
        if (json) printJson(report);
        else print([...report.findings.map(describe), summaryOf(report)].join("\n\n"));
        if (!report.ok) process.exitCode = 1;
      },
    );
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

function describe({ severity, code, message, fix, places }: Finding): string {
  const lines = places
    .slice(0, MAX_PLACES_SHOWN)
    .map(({ at, detail }) => `    ${at}${detail ? `  (${detail})` : ""}`.replaceAll("\n", " "));
  const more = places.length - lines.length;
  if (more > 0) lines.push(`    and ${more} more (--json lists them)`);
  return [`${severity} (${code}): ${message}`, ...lines, `  Fix: ${fix}`].join("\n");
}

function summaryOf({ ok, browser, tools, checked, findings }: CheckReport): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const verdict = ok ? "Passed" : `Failed with ${counted(errors, "error")}`;
  if (!browser) return `${verdict}.`;
  return (
    `${verdict}: ${counted(tools.length, "tool")} on ${counted(checked.pages, "page")} in ${browser}; ` +
    `${counted(checked.calls, "call")}, ${counted(checked.urls, "URL")} and ${counted(checked.files, "file")} checked.`
  );
}
