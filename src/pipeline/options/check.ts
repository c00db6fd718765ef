import { checkKeys, OptionError, type Rule } from "./check-keys.ts";
import { OPTION_ROWS } from "./table.ts";
import type { BuildOptions, Options } from "./types.ts";
import { must, onOrOff, text } from "./values.ts";

const OPTION_RULES = Object.fromEntries(OPTION_ROWS.map(([name, { takes }]) => [name, takes.check]));

/** What only `build()` takes, and a config file does not. */
const CALL_RULES: Record<Exclude<keyof BuildOptions, keyof Options>, Rule> = {
  dir: must("the path of the built site's folder", (value) => text.check(value) === undefined),
  pageUrls: must(
    'an object such as { "a.html": "a" }, whose addresses have no leading slash and no fragment',
    (value) =>
      value instanceof Object &&
      Object.values(value).every((path) => typeof path === "string" && !/^\/|#/.test(path)),
  ),
  dryRun: onOrOff.check,
  threads: must("a whole number, 1 or more", (value) => Number.isInteger(value) && Number(value) >= 1),
  onProgress: must("a function", (value) => typeof value === "function"),
  onWarning: must("a function", (value) => typeof value === "function"),
};

/** Checks the options that were given in `file`, or in what that names. */
export function checkConfig(config: unknown, file: string): Options {
  checkKeys(config, OPTION_RULES, "option", ` in ${file}`);
  return config as Options;
}

export type ConfigFile = Options & { sources?: Record<string, string> };

const sources = must(
  'an object such as { "hono": "https://hono.dev/llms-full.txt" }',
  (value) =>
    value instanceof Object &&
    !Array.isArray(value) &&
    Object.entries(value).every(
      ([name, location]) => name.trim() && typeof location === "string" && location,
    ),
);

export function checkConfigFile(config: unknown, file: string): ConfigFile {
  checkKeys(config, { ...OPTION_RULES, sources }, "option", ` in ${file}`);
  return config as ConfigFile;
}

export function checkBuildOptions(options: unknown): void {
  checkKeys(options, { ...OPTION_RULES, ...CALL_RULES }, "option");
  if ((options as BuildOptions).dir === undefined) {
    throw new OptionError('The option "dir" is missing; give the folder of the built site.');
  }
}
