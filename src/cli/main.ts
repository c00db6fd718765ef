#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { messageOf } from "../core/failure.ts";
import type { ErrorReport } from "../node/command-reports.ts";
import { OptionError, RELEASE } from "../pipeline/entry.ts";
import { addBuild } from "./build.ts";
import { withPlainSwitches } from "./build-flags.ts";
import { addCall } from "./call.ts";
import { addCheck } from "./check.ts";
import { addClean } from "./clean.ts";
import { addExplain } from "./explain.ts";
import { addMcp } from "./mcp.ts";
import { addMirror } from "./mirror.ts";
import { addMirrors } from "./mirrors.ts";
import { assertNoMisspeltCommand } from "./misspelt-command.ts";
import { addServe } from "./serve.ts";
import { printError, printJson, UsageError } from "./terminal.ts";
import { addTools } from "./tools.ts";
import { tuneV8 } from "./tune-v8.ts";

tuneV8();

const program = new Command("sitehand")
  .description(
    "Makes a static site usable by AI agents. `sitehand <dir>` is short for `sitehand build <dir>`.",
  )
  .version(RELEASE)
  .configureOutput({
    outputError: (text) =>
      printError(`${text.trim().replace(/\s+/g, " ").replace(/\.$/, "")}; see sitehand --help.`),
  })
  .exitOverride();

for (const add of [
  addBuild,
  addClean,
  addExplain,
  addMirror,
  addMirrors,
  addTools,
  addCall,
  addServe,
  addMcp,
  addCheck,
])
  add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  const args = withPlainSwitches(process.argv.slice(2));
  if (args.length === 0) program.help({ error: true });
  assertNoMisspeltCommand(program, args);
  await program.parseAsync(args, { from: "user" });
} catch (error) {
  const isCommander = error instanceof CommanderError;
  const isUsage = isCommander || error instanceof UsageError || error instanceof OptionError;
  process.exitCode = isCommander && error.exitCode === 0 ? 0 : isUsage ? 2 : 1;
  // Commander has printed its own.
  if (!isCommander) printError(`error: ${messageOf(error)}`);
  if (process.exitCode !== 0 && process.argv.includes("--json")) {
    printJson({
      error: { code: isUsage ? "usage" : "failed", message: messageOf(error).replace(/^error: /, "") },
    } satisfies ErrorReport);
  }
}
