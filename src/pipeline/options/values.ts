/** The kinds of value that options take: how each is checked, and how it is written as a flag. */

import { messageOf } from "../../core/failure.ts";
import { splitFilter } from "../../core/format/filters.ts";
import { parseUrl } from "../../core/paths.ts";
import { checkKeys, OptionError, type Rule } from "./check-keys.ts";
import { assertSelector } from "./selectors.ts";
import type { LlmsOptions, SiteRecord, Version } from "./types.ts";

export interface ValueKind {
  check: Rule;
  /** How the flag takes its value: `repeated` and `commas` give a list, and a `switch` has no value. */
  flag: "switch" | "single" | "repeated" | "commas" | "json";
  /** What `--help` calls the value. */
  placeholder?: string;
}

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const listed = (choices: readonly unknown[]): string =>
  choices.map((choice) => JSON.stringify(choice)).join(", ");

export function must(expected: string, test: (value: unknown) => boolean): Rule {
  return (value) => (test(value) ? undefined : expected);
}

function matching(placeholder: string, expected: string, pattern: RegExp): ValueKind {
  return {
    flag: "single",
    placeholder,
    check: must(expected, (value) => isText(value) && pattern.test(value)),
  };
}

export function oneOf(...choices: unknown[]): ValueKind {
  const check = must(`one of ${listed(choices)}`, (value) => choices.includes(value));
  return { flag: "single", placeholder: "name", check };
}

export function someOf(choices: readonly string[]): ValueKind {
  const test = (value: unknown): boolean =>
    isTextList(value) && value.every((each) => choices.includes(each));
  return { flag: "commas", placeholder: "names", check: must(`a list of some of ${listed(choices)}`, test) };
}

export const text = matching("text", "text that is not blank", /./s);
export const languageTag = matching(
  "tag",
  'a language tag, such as "en" or "zh-CN"',
  /^[a-z]{2,3}(?:[-_][a-z\d]+)*$/i,
);
export const toolPrefix = matching("name", 'at most 40 ASCII letters, digits, "_" or "-"', /^[\w-]{1,40}$/);

export const originTrialTokens: ValueKind = {
  flag: "repeated",
  placeholder: "token",
  check: must("the token as Chrome issued it, in base64, or a list of tokens for several browsers", (value) =>
    [value].flat().every((token) => isText(token) && /^[\w+/=-]+$/.test(token)),
  ),
};

export const onOrOff: ValueKind = {
  flag: "switch",
  check: must("true or false", (value) => typeof value === "boolean"),
};

export const toolNames: ValueKind = {
  flag: "commas",
  placeholder: "names",
  check: must("a list of tool names", isTextList),
};

export const globs: ValueKind = {
  flag: "repeated",
  placeholder: "glob",
  check: must("a glob or a list of globs", (value) => isTextList([value].flat())),
};

export const wordGroups: ValueKind = {
  flag: "json",
  placeholder: "json",
  check: must(
    'a list of groups of two or more words, such as [["login", "sign in"]]',
    (value) => Array.isArray(value) && value.every((group) => isTextList(group) && group.length > 1),
  ),
};

export const factorsByGlob: ValueKind = {
  flag: "json",
  placeholder: "json",
  check: must(
    'an object with a factor above 0 for each glob, such as { "guide/**": 2, "old/**": 0.5 }',
    (value) =>
      value instanceof Object &&
      !Array.isArray(value) &&
      Object.entries(value).every(([glob, factor]) => isText(glob) && Number.isFinite(factor) && factor > 0),
  ),
};

export const webUrl: ValueKind = {
  flag: "single",
  placeholder: "url",
  check: must(
    'a full URL, such as "https://example.com/"',
    (value) => isText(value) && /^https?:$/.test(parseUrl(value)?.protocol ?? ""),
  ),
};

export const basePath: ValueKind = {
  flag: "single",
  placeholder: "path",
  check: must(
    'a path, such as "/docs/"',
    (value) => typeof value === "string" && !/[?#\\]|\/\/|(^|\/)\.\.?(\/|$)/.test(value),
  ),
};

export const selectors: ValueKind = {
  flag: "repeated",
  placeholder: "selector",
  check(value) {
    const list = [value].flat();
    if (!isTextList(list)) return "a CSS selector or a list of them";
    try {
      list.forEach(assertSelector);
      return undefined;
    } catch (error) {
      return `a valid CSS selector (${messageOf(error)})`;
    }
  },
};

export const selectorOrOff: ValueKind = {
  flag: "single",
  placeholder: "selector",
  check(value) {
    if (value === false) return undefined;
    return isText(value) ? selectors.check(value) : "a CSS selector, or false";
  },
};

const VERSION_FIELDS: Record<keyof Version, Rule> = {
  name: text.check,
  path: text.check,
  status: oneOf("current", "supported", "unreleased", "deprecated", "hidden").check,
};

export const versions: ValueKind = {
  flag: "json",
  placeholder: "json",
  check(value) {
    if (!Array.isArray(value) || !value.every((each) => each?.name !== undefined && each.path !== undefined))
      return 'a list such as [{ "name": "1.0", "path": "/v1/", "status": "deprecated" }]';
    for (const version of value) checkKeys(version, VERSION_FIELDS, "version field");
    return undefined;
  },
};

const RECORD_FIELDS: Record<keyof SiteRecord, Rule> = {
  url: text.check,
  title: text.check,
  content: must("Markdown text", (value) => typeof value === "string"),
  lang: languageTag.check,
  filters: must(
    'values by key, such as { "model": ["Classic"] }, with no colon in a key, or a list such as ["model:Classic"]',
    isFilters,
  ),
};

function isFilters(value: unknown): boolean {
  if (Array.isArray(value))
    return isTextList(value) && value.every((each) => splitFilter(each).every(isText));
  const isEntry = ([key, values]: [string, unknown]): boolean =>
    isText(key) && !key.includes(":") && isTextList([values].flat());
  return typeof value === "object" && value !== null && Object.entries(value).every(isEntry);
}

export const records: ValueKind = {
  flag: "json",
  placeholder: "json",
  check(value) {
    if (!Array.isArray(value)) return 'a list such as [{ "url": "/a", "title": "A", "content": "Text" }]';
    for (const [index, record] of value.entries()) {
      const missing = ["url", "title", "content"].find((field) => record?.[field] === undefined);
      if (missing)
        throw new OptionError(`Record ${index + 1} of "records" has no "${missing}"; give it one.`);
      checkKeys(record, RECORD_FIELDS, "field", ` in record ${index + 1}`);
    }
    return undefined;
  },
};

/** The links need the rest of the room in `llms.txt`. */
const MAX_INTRO_CHARS = 20_000;

const LLMS_FIELDS: Record<keyof LlmsOptions, Rule> = {
  // A reader of llms.txt takes every heading for the start of a list of links.
  intro: must(
    `text of at most ${MAX_INTRO_CHARS} characters, without Markdown headings`,
    (value) => isText(value) && value.length <= MAX_INTRO_CHARS && !/^##|^# /m.test(value),
  ),
  sections(value) {
    const expected = 'a list such as [{ "title": "Guides", "include": "guides/**" }]';
    if (!Array.isArray(value) || !value.every((each) => each && typeof each === "object")) return expected;
    for (const each of value) checkKeys(each, { title: text.check, include: globs.check }, "section field");
    return value.every((each) => each.title && each.include) ? undefined : expected;
  },
  optional: globs.check,
  exclude: globs.check,
};

export const siteRules: ValueKind = {
  flag: "switch",
  check: must(
    'true, false or the paths that a rule file protects, such as { ".htaccess": ["staff/**"] }',
    (value) =>
      typeof value === "boolean" ||
      (value instanceof Object &&
        !Array.isArray(value) &&
        Object.values(value).every((each) => !globs.check(each))),
  ),
};

export const llms: ValueKind = {
  flag: "switch",
  check(value) {
    if (typeof value === "boolean") return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value))
      return 'true, false or an object such as { "optional": "blog/**" }';
    checkKeys(value, LLMS_FIELDS, "llms field");
    return undefined;
  },
};
