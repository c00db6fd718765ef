/** Reads class names and ids. All that is known about them is in this folder. */
import { type GeneratorTheme, type NameRow, Traits } from "../../model/traits.ts";
import { addToList } from "../../plumbing/collections.ts";
import { GENERAL_NAMES } from "./general.ts";
import { GENERATORS } from "./generators/all.ts";

type Trait = keyof Traits;

/** Longer names are hashes or utility classes, and would only slow the patterns down. */
const MAX_NAME = 60;
const MAX_REMEMBERED = 20_000;

/** What CSS modules add to a name. */
const HASH = /(?:_+(?=[\w-]*[A-Z\d])[\w-]{4,5}|-(?=[\w-]*[A-Z])[\w-]{6})$/;
/** What Tailwind may be told to put before every name. A screen's size looks the same, and is a condition. */
const PREFIX = /^(?:(?!sm|md|lg|xl)[a-z]{1,2}:|(?:tw|nx|hx)-|_)/;
const IS_NOT_WORDS = /[A-Z_:]|--|^..-/;
const WORD_BREAK = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-_]+/g;

const NO_TRAITS = new Traits();
const general = patternsOf(GENERAL_NAMES);
let generators = GENERATORS;
let particular = patternsOf(generators.flatMap(({ names = [] }) => names));
/** A site repeats few names and few lists of them, so each is worked out once. */
const byName = new Map<string, Trait[]>();
const byList = new Map<string, Traits>();
const bySet = new Map<string, Traits>();

/** The traits of a `class` attribute. */
export function traitsOf(names: string): Readonly<Traits> {
  if (names.length < 2) return NO_TRAITS;
  return byList.get(names) ?? remember(byList, names, traitsOfList(names));
}

/** Whether an id has a trait. Ids seldom repeat, so only that one is looked for. */
export function idHas(id: string, trait: Trait): boolean {
  if (id.length < 3 || id.length > MAX_NAME) return false;
  return Boolean(general.get(trait)?.test(wordsOf(id)) || particular.get(trait)?.test(id));
}

/** The generators whose files are in use. */
export function knownGenerators(): GeneratorTheme[] {
  return generators;
}

/** Puts other generators' files in place of the usual ones, so that a test can show what each row is needed for. */
export function useGenerators(themes: GeneratorTheme[]): void {
  generators = themes;
  particular = patternsOf(themes.flatMap(({ names = [] }) => names));
  byName.clear();
  byList.clear();
}

function patternsOf(rows: NameRow[]): Map<Trait, RegExp> {
  const byTrait = new Map<Trait, string[]>();
  for (const [trait, pattern] of rows) addToList(byTrait, trait, pattern);
  return new Map([...byTrait].map(([trait, patterns]) => [trait, new RegExp(`^(?:${patterns.join("|")})$`)]));
}

function traitsOfList(names: string): Traits {
  const found = [...new Set(names.split(/\s+/).flatMap(traitsOfName))];
  const key = found.join();
  const known = bySet.get(key);
  if (known) return known;
  const traits = new Traits();
  for (const trait of found) traits[trait] = true;
  return remember(bySet, key, traits);
}

function traitsOfName(name: string): Trait[] {
  if (name.length > MAX_NAME) return [];
  const known = byName.get(name);
  if (known) return known;
  const words = wordsOf(name);
  // A utility class with a condition or a value says how the element looks at times, and not what it is.
  const traits: Trait[] = /[:[(]/.test(words) ? ["telling"] : matching(general, words);
  return remember(byName, name, [...traits, ...matching(particular, name)]);
}

function matching(patterns: Map<Trait, RegExp>, name: string): Trait[] {
  const traits: Trait[] = [];
  for (const [trait, pattern] of patterns) if (pattern.test(name)) traits.push(trait);
  return traits;
}

function wordsOf(name: string): string {
  if (!IS_NOT_WORDS.test(name)) return name;
  return name.replace(PREFIX, "").replace(HASH, "").replace(WORD_BREAK, "-").toLowerCase();
}

function remember<T>(memory: Map<string, T>, key: string, value: T): T {
  if (memory.size >= MAX_REMEMBERED) memory.clear();
  // A copy, as a slice of the page would keep the whole page in memory.
  memory.set(Buffer.from(key).toString(), value);
  return value;
}
