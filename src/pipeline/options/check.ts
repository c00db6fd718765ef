import { inspect } from "node:util";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { nearest } from "../../core/nearest.ts";
import { parseUrl } from "../../core/paths.ts";
import { assertSelector } from "../extract/html/select.ts";
import type { BuildOptions, Options, Version } from "./types.ts";

/** Says what a value must be, or nothing if it is right. */
type Rule = (value: unknown) => string | undefined;

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

const must =
  (expected: string, test: (value: unknown) => boolean): Rule =>
  (value) =>
    test(value) ? undefined : expected;
const matching = (expected: string, pattern: RegExp): Rule =>
  must(expected, (value) => isText(value) && pattern.test(value));
const oneOf = (...choices: unknown[]): Rule =>
  must(`one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`, (value) =>
    choices.includes(value),
  );

const text = must("text that is not blank", isText);
const onOrOff = must("true or false", (value) => typeof value === "boolean");
const globs = must("a glob or a list of globs", (value) => isTextList([value].flat()));
const webUrl = must(
  'a full URL, such as "https://example.com/"',
  (value) => isText(value) && /^https?:$/.test(parseUrl(value)?.protocol ?? ""),
);

const selectors: Rule = (value) => {
  const list = [value].flat();
  if (!isTextList(list)) return "a CSS selector or a list of them";
  try {
    list.forEach(assertSelector);
    return undefined;
  } catch (error) {
    return `a valid CSS selector (${messageOf(error)})`;
  }
};

const VERSION_RULES: Record<keyof Version, Rule> = {
  name: text,
  path: text,
  status: oneOf("current", "supported", "deprecated", "hidden"),
};

const versions: Rule = (value) => {
  if (!Array.isArray(value) || !value.every((each) => each?.name !== undefined && each.path !== undefined)) {
    return 'a list such as [{ "name": "1.0", "path": "/v1/", "status": "deprecated" }]';
  }
  for (const version of value) checkKeys(version, VERSION_RULES, "version field", "");
  return undefined;
};

const OPTION_RULES: Record<keyof Options, Rule> = {
  site: webUrl,
  base: must(
    'a path, such as "/docs/"',
    (value) => typeof value === "string" && !/[?#\\]|\/\/|(^|\/)\.\.?(\/|$)/.test(value),
  ),
  title: text,
  description: text,
  lang: matching('a language tag, such as "en" or "zh-CN"', /^[a-z]{2,3}(?:[-_][a-z\d]+)*$/i),
  preset: oneOf("auto", "docs", "blog"),
  prefix: matching('at most 40 ASCII letters, digits, "_" or "-"', /^[\w-]{1,40}$/),
  search: oneOf("builtin", "pagefind", false),
  content: selectors,
  ignore: selectors,
  include: globs,
  exclude: globs,
  versions,
  polyfill: onOrOff,
  originTrial: matching("the token as Chrome issued it, in base64", /^[\w+/=-]+$/),
  mcpUrl: webUrl,
  twins: onOrOff,
  llms: onOrOff,
  discovery: onOrOff,
  inject: onOrOff,
  tools: must("a list of tool names", isTextList),
  strict: onOrOff,
};

const BUILD_RULES: Record<keyof BuildOptions, Rule> = {
  ...OPTION_RULES,
  dir: must("the path of the built site's folder", isText),
  dryRun: onOrOff,
  threads: must("a whole number, 1 or more", (value) => Number.isInteger(value) && Number(value) >= 1),
  onProgress: must("a function", (value) => typeof value === "function"),
};

/** An option that is unknown or has a wrong value. */
export class OptionError extends SitehandError {}

/** Checks the options that were read from `file`. */
export function checkConfig(config: unknown, file: string): Options {
  checkKeys(config, OPTION_RULES, "option", ` in ${file}`);
  return config as Options;
}

export function checkBuildOptions(options: unknown): void {
  checkKeys(options, BUILD_RULES, "option", "");
  if ((options as BuildOptions).dir === undefined) {
    throw new OptionError('The option "dir" is missing; give the folder of the built site.');
  }
}

function checkKeys(given: unknown, rules: Record<string, Rule>, noun: string, where: string): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new OptionError(
      `The options${where} must be an object, such as { "site": "https://example.com/" }.`,
    );
  }
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(rules, key)) {
      const [known] = nearest(key, Object.keys(rules), String, 1);
      throw new OptionError(`There is no ${noun} ${JSON.stringify(key)}${where}; did you mean "${known}"?`);
    }
    const expected = value === undefined ? undefined : rules[key]?.(value);
    if (expected)
      throw new OptionError(`The ${noun} "${key}"${where} must be ${expected}, not ${shown(value)}.`);
  }
}

/** A wrong value on one line. A JavaScript config can hold what JSON cannot write, such as a RegExp. */
function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : inspect(value, { breakLength: Infinity });
}
