/** Reads class names and ids. All that is known about them is in this folder. */

import { type GeneratorTheme, type NameRow, NO_TRAITS, type Traits } from "../../model/traits.ts";
import { GENERAL_NAMES } from "./general.ts";
import { GENERATORS } from "./generators/all.ts";

/** Longer names are hashes or utility classes, and would only slow the patterns down. */
const MAX_NAME = 60;
const MAX_REMEMBERED = 20_000;

/** What CSS modules add to a name. */
const HASH = /(?:_+(?=[\w-]*[A-Z\d])[\w-]{4,5}|-(?=[\w-]*[A-Z])[\w-]{6})$/;
/** What Tailwind may be told to put before every name. A screen's size looks the same, and is a condition. */
const PREFIX = /^(?:(?!sm|md|lg|xl)[a-z]{1,2}:|(?:tw|nx|hx)-|_)/;

/** Rows, and one test that tells the many names that match none of them. */
class NameTable {
  readonly #rows: { trait: keyof Traits; pattern: RegExp }[];
  readonly #any: RegExp;

  constructor(rows: NameRow[]) {
    const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
    this.#rows = rows.map(([trait, pattern]) => ({ trait, pattern: whole(pattern) }));
    this.#any = whole(rows.map(([, pattern]) => pattern).join("|"));
  }

  traitsOf(name: string): (keyof Traits)[] {
    if (!this.#any.test(name)) return [];
    return this.#rows.filter(({ pattern }) => pattern.test(name)).map(({ trait }) => trait);
  }
}

const general = new NameTable(GENERAL_NAMES);
let generators = GENERATORS;
let particular = tableOf(generators);
/** A site repeats few names and few lists of them, so each is worked out once. */
const byName = new Map<string, (keyof Traits)[]>();
const byList = new Map<string, Traits>();
const bySet = new Map<string, Traits>([["", NO_TRAITS]]);

/** The traits of a `class` attribute or an id. */
export function traitsOf(names: string): Traits {
  if (names.length < 2) return NO_TRAITS;
  return byList.get(names) ?? remember(byList, names, traitsOfList(names));
}

/** The generators whose files are in use. */
export function knownGenerators(): GeneratorTheme[] {
  return generators;
}

/** Puts other generators' files in place of the usual ones, so that a test can show what each row is needed for. */
export function useGenerators(themes: GeneratorTheme[]): void {
  generators = themes;
  particular = tableOf(themes);
  byName.clear();
  byList.clear();
}

function tableOf(themes: GeneratorTheme[]): NameTable {
  return new NameTable(themes.flatMap(({ names = [] }) => names));
}

function traitsOfList(names: string): Traits {
  const found = [...new Set(names.split(/\s+/).flatMap(traitsOfName))];
  const key = found.join();
  const known = bySet.get(key);
  if (known) return known;
  const traits = { ...NO_TRAITS };
  for (const trait of found) traits[trait] = true;
  return remember(bySet, key, traits);
}

function traitsOfName(name: string): (keyof Traits)[] {
  if (name.length > MAX_NAME) return [];
  const known = byName.get(name);
  if (known) return known;
  const words = wordsOf(name);
  // A utility class with a condition or a value says how the element looks at times, and not what it is.
  const isUtility = /[:[(]/.test(words);
  const traits = general.traitsOf(isUtility ? "utility" : words).concat(particular.traitsOf(name));
  return remember(byName, name, traits);
}

function wordsOf(name: string): string {
  return name
    .replace(PREFIX, "")
    .replace(HASH, "")
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-_]+/g, "-")
    .replace(/--+/g, "-")
    .toLowerCase();
}

function remember<T>(memory: Map<string, T>, key: string, value: T): T {
  if (memory.size >= MAX_REMEMBERED) memory.clear();
  // A copy, as a slice of the page would keep the whole page in memory.
  memory.set(structuredClone(key), value);
  return value;
}
