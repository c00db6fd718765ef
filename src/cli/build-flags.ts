import type { Command } from "commander";
import type { BuildOptions } from "../pipeline/options/types.ts";
import { parseJson } from "./parse-json.ts";

/** What the flags of `build` give: its options, and two that only the command has. */
export type BuildFlags = Omit<BuildOptions, "dir"> & { config?: string; json?: boolean };

const SWITCHES = {
  twins: "the public .md files",
  llms: "llms.txt and llms-full.txt",
  discovery: ".well-known/",
  inject: "the edits to pages",
  polyfill: "a WebMCP polyfill for browsers without the API",
  strict: "failing on warnings",
};
const OFF_BY_DEFAULT = ["polyfill", "strict"];

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addBuildFlags(command: Command): Command {
  command
    .option("--site <url>", "public URL (default: from canonical links or the sitemap)")
    .option("--base <path>", "path that the site is mounted under (default: relative links)")
    .option("--title <text>", "the site's name (default: from the pages)")
    .option("--description <text>", "what the site is about (default: from the home page)")
    .option("--lang <tag>", "the site's language (default: from the pages)")
    .option("--preset <name>", "docs, blog or auto (default: auto)")
    .option("--prefix <name>", "goes before each tool's name")
    .option(
      "--search <engine>",
      "builtin, pagefind or false (default: builtin)",
      (value) => value !== "false" && value,
    )
    .option("--no-search", "offer no search tool")
    .option("--content <selector>", "CSS selector of the main content", repeated)
    .option("--ignore <selector>", "CSS selector of what to drop from it", repeated)
    .option("--include <glob>", "publish only these files; may be repeated", repeated)
    .option("--exclude <glob>", "do not publish these files; may be repeated", repeated)
    .option("--versions <json>", 'such as [{"name":"1.0","path":"/v1/","status":"deprecated"}]', (text) =>
      parseJson(text, "--versions"),
    )
    .option(
      "--tools <names>",
      "offer only these tools, parted by commas",
      (names: string, earlier: string[] = []) => [...earlier, ...names.split(",").map((name) => name.trim())],
    )
    .option("--origin-trial <token>", "Chrome origin-trial token for every page")
    .option("--mcp-url <url>", "where the remote MCP endpoint is deployed");
  // Each switch has both forms, so that a flag can overrule the config file either way.
  for (const [name, subject] of Object.entries(SWITCHES)) {
    const isOff = OFF_BY_DEFAULT.includes(name);
    command.addOption(command.createOption(`--${name}`, `turn on ${subject}`).hideHelp(!isOff));
    command.addOption(command.createOption(`--no-${name}`, `leave out ${subject}`).hideHelp(isOff));
  }
  return command
    .option("--threads <count>", "threads to use (default: one for each core)", Number)
    .option("--config <file>", "config file (default: sitehand.config.js, .mjs or .json)")
    .option("--dry-run", "write nothing; list what would be published, left out and edited")
    .option("--json", "print the report as JSON");
}

/** Spells `--twins false` and `--twins=false` as `--no-twins`, since `--search false` leads people to type them. */
export function withPlainSwitches(args: string[]): string[] {
  const spelt: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    const [, name = "", joined] = /^--(\w+)(?:=(.*))?$/.exec(arg) ?? [];
    const value = joined ?? args[index + 1];
    const hasValue = Object.hasOwn(SWITCHES, name) && (value === "true" || value === "false");
    spelt.push(hasValue ? `--${value === "false" ? "no-" : ""}${name}` : arg);
    if (hasValue && joined === undefined) index++;
  }
  return spelt;
}
