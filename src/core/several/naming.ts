/** Finds the sites and the libraries that a query names. */
import { isCommon } from "../words/stop-words.ts";
import { LIBRARY_NAMES } from "./library-names.ts";

export interface Naming {
  /** As the query writes it. */
  written: string;
  /** The sites that go by this name. There are none if it is a library that the server does not have. */
  sites: string[];
  /** Whether it can only be a name. `debug` and `form data` may be there for what they mean. */
  isSure: boolean;
}

export interface NamedQuery {
  namings: Naming[];
  /** The query without the sites' names that stand alone. Every page of a site is about that, whether it says so or not. */
  rest: string;
}

/** `@aws-sdk/client-s3` may be typed as "aws sdk client s3". */
const MAX_WORDS = 4;

/** The parts of an address or a folder's name that do not tell whose docs it has. */
const NOT_THE_SUBJECT =
  /^(?:the|www|docs?|documentation|developers?|manual|html|api|wiki|github|readthedocs|[a-z]{2}|v?[\d.]*)$/;

/** What follows the subject in names such as `git-doc`, `python3/html` and `highlight.js`. */
const NO_PART_OF_NAME = /(?:[-_.]?(?:docs?|documentation|manual|js)|[-_]?\d[\d.]*)?(?:-docs?)?(?:\/.*)?$/i;

export function namedIn(query: string, siteNames: string[], titles = new Map<string, string>()): NamedQuery {
  const known = sitesByKey(siteNames, titles);
  const tokens = query.split(/\s+/).filter(Boolean);
  const words = tokens.map((token) => token.replace(/^[^\p{L}\p{N}_@-]+|(?:['’]s)?[^\p{L}\p{N}]*$/gu, ""));
  const namings: Naming[] = [];
  const rest: string[] = [];
  for (let at = 0; at < tokens.length; ) {
    const whole = longestName(words.slice(at, at + MAX_WORDS), known);
    const naming = whole?.naming ?? nameAtStart(words[at] as string, known);
    if (naming) namings.push(naming);
    const count = whole?.count ?? 1;
    // In quotes or before a bracket, the name is part of the text that is looked for.
    const isPlain = tokens.slice(at, at + count).every((token) => !/["`(]/.test(token));
    if (!whole || !isPlain) rest.push(...tokens.slice(at, at + count));
    at += count;
  }
  const saysSomething = rest.some((token) => !isCommon(token.toLowerCase()));
  return { namings, rest: saysSomething ? rest.join(" ") : query };
}

/** `Day.js`, `dayjs` and `day-js` have one key. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A site's whole name counts before the short forms of other sites' names. */
function sitesByKey(names: string[], titles: Map<string, string>): Map<string, string[]> {
  const known = new Map<string, string[]>();
  const whole = new Set(names.map(keyOf));
  for (const name of names) {
    const short = [...shortFormsOf(name), ...subjectsOf(titles.get(name) ?? "")]
      .map(keyOf)
      .filter((key) => !whole.has(key));
    for (const key of new Set([keyOf(name), ...short]))
      if (key) known.set(key, [...(known.get(key) ?? []), name]);
  }
  return known;
}

/** "prisma" for `@prisma/client`, "drizzle" for `drizzle-orm`, "python" for `docs.python.org/3`, "git" for `git-doc`. */
function shortFormsOf(name: string): string[] {
  const starts = Array.from(name.matchAll(/[-./]|css$/g), ({ index }) => name.slice(0, index));
  const libraries = starts.filter(isLibrary);
  const [, scope, own = ""] = /^@([^/]+)\/(.*)/.exec(name) ?? [];
  if (scope) {
    const bare = scope.replace(/js$/, "");
    return [...libraries, scope, bare, bare + own, ...(own.includes("-") || isLibrary(own) ? [own] : [])];
  }
  const isAddress = /\.[a-z]+(?:\/|$)/.test(name) && !name.endsWith(".js") && !isLibrary(name);
  const parts = isAddress
    ? name.replace(/\.[a-z]+(?=\/|$)/, "").split(/[./]/)
    : [name.replace(NO_PART_OF_NAME, "")];
  return [...libraries, `${name}js`, ...parts.filter((part) => !NOT_THE_SUBJECT.test(part))];
}

/** "Django" for "Django 3.2 documentation". Of a longer title, only the libraries that it names count. */
function subjectsOf(title: string): string[] {
  const words = title.split(/\s+/).filter((word) => !NOT_THE_SUBJECT.test(word.toLowerCase()));
  return words.length === 1 ? words : words.filter(isLibrary);
}

function isLibrary(name: string): boolean {
  return LIBRARY_NAMES.has(keyOf(name));
}

function longestName(
  words: string[],
  known: Map<string, string[]>,
): { naming: Naming; count: number } | undefined {
  for (let count = words.length; count > 0; count--) {
    const own = words.slice(0, count);
    const written = own.join(" ");
    const sites = own.every(Boolean) ? known.get(keyOf(written)) : undefined;
    // `fs.extra` and `--debug` are code that only looks like a name.
    const isCode =
      written.includes(".") && !/\.js$/i.test(written) && !sites?.some((site) => site.includes("."));
    if (!sites || isCode || written.startsWith("-") || isCommon(written.toLowerCase())) continue;
    const isSure = isLibrary(written) || (count === 1 && /[^a-z]/i.test(written));
    return { naming: { written, sites, isSure }, count };
  }
  return undefined;
}

/** The name that a longer word starts with, as in `fastify.inject`, `zod/v4` and `ZodError`, or a library's name. */
function nameAtStart(word: string, known: Map<string, string[]>): Naming | undefined {
  const scoped = /^@[a-z][\w-]*\/[\w.-]+/.exec(word)?.[0];
  const start = scoped ?? /^[a-z][\w-]*?(?=[./(]|Error$|Exception$)/i.exec(word)?.[0] ?? word;
  if (!/^[a-z@]/i.test(start)) return undefined;
  const sites = start === word ? undefined : known.get(keyOf(start));
  if (sites) return { written: start, sites, isSure: Boolean(scoped) || isLibrary(start) };
  const library = scoped ?? [word, start].find(isLibrary);
  return library ? { written: library, sites: [], isSure: true } : undefined;
}
