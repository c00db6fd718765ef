/** Reads an owner's questions, in the forms that people write them in. */
import { readFileSync } from "node:fs";
import { CORE_SCHEMA, load } from "js-yaml";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { clip } from "../../core/text.ts";
import { type Data, dataOf, decodeText, isData, textOf } from "../../pipeline/entry.ts";

const QUERY_KEYS = ["query", "question", "q"];
const PAGE_KEYS = ["pages", "page", "relevant", "expected", "expect", "urls", "url"];
/** What a question may pass on to the search tool. */
const INPUT_KEYS = ["alternatives", "version", "lang", "limit"];
/** Their separators, quotes and columns vary, and a wrong guess would ask other questions than were meant. */
const SPREADSHEET = /\.(?:csv|xlsx?|ods)$/i;
const EXAMPLE = '{ "query": "rotate keys", "pages": ["/guide/keys.html"] }';

export interface Question {
  query: string;
  /** Any one of these is a right answer. */
  expected: string[];
  input: Record<string, unknown>;
}

export function readQuestions(file: string): Question[] {
  try {
    const questions = entriesIn(parse(decodeText(readFileSync(file)), file)).map(questionOf);
    if (questions.length === 0) throw new Error("it holds no questions");
    return questions;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    const cause = isMissing ? "there is no such file" : messageOf(error).split("\n")[0];
    throw new SitehandError(
      `The questions in ${file} cannot be read (${cause}). Write a list of questions such as ${EXAMPLE}.`,
    );
  }
}

function parse(text: string, file: string): unknown {
  if (SPREADSHEET.test(file)) throw new Error("spreadsheets are not read; use JSON, YAML or text");
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line: line.trim(), number: index + 1 }));
  const filled = lines.filter(({ line }) => line && !/^(?:#|\/\/)(?:\s|$)/.test(line));
  const first = filled[0]?.line;
  if (first === undefined) return [];
  if (/\.ya?ml$/i.test(file)) return load(text, { schema: CORE_SCHEMA });
  const isJson = /\.json$/i.test(file) || /^[[{]/.test(first);
  const isJsonLines = /^\{.*\}$/.test(first) && filled.length > 1;
  if (isJson && !isJsonLines) return JSON.parse(filled.map(({ line }) => line).join("\n"));
  return filled.flatMap(({ line, number }, index) => {
    try {
      return isJsonLines ? [JSON.parse(line)] : questionsOnLine(line, index === 0);
    } catch (error) {
      throw new Error(`line ${number}: ${messageOf(error)}`);
    }
  });
}

/** A line such as `rotate keys -> /guide/keys.html`. The first line may only name the two sides. */
function questionsOnLine(line: string, isFirst: boolean): Data[] {
  // The query may hold an arrow of its own, so the last one counts.
  const [, left, right = ""] = /^(.*?)\t+(.*)$/.exec(line) ?? /^(.*)\s(?:->|=>|→)\s(.*)$/.exec(line) ?? [];
  if (left === undefined) throw new Error('it has no " -> " or tab between the query and its pages');
  const query = left.trim();
  const pages = right.trim().split(/,?\s+/);
  const namesQuery = (word: string): boolean => QUERY_KEYS.includes(word.toLowerCase());
  if (isFirst && pages.some(namesQuery)) throw new Error("the query must come first, and its pages after it");
  return isFirst && namesQuery(query) ? [] : [{ query, pages }];
}

/** A list of questions, one question, an object that has the list, or an object with the queries as its keys. */
function entriesIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isData(value)) throw new Error("it holds no list");
  const list = value.questions ?? value.queries;
  if (typeof list === "object") return entriesIn(list);
  if (QUERY_KEYS.some((key) => key in value) && PAGE_KEYS.some((key) => key in value)) return [value];
  return Object.entries(value).map(([query, pages]) => ({ query, pages }));
}

function questionOf(entry: unknown, index: number): Question {
  const fields: Data = Array.isArray(entry)
    ? { query: entry[0], pages: entry.slice(1).flat() }
    : dataOf(entry);
  const query = QUERY_KEYS.map((key) => textOf(fields[key])).find((text) => text.trim());
  if (!query) throw new Error(`question ${index + 1} has no "query"`);
  const expected = PAGE_KEYS.flatMap((key) => fields[key])
    .map(textOf)
    .filter(Boolean);
  if (expected.length === 0)
    throw new Error(`question ${index + 1}, ${JSON.stringify(clip(query, 60))}, has no "pages"`);
  const input = Object.fromEntries(
    INPUT_KEYS.filter((key) => key in fields).map((key) => [key, fields[key]]),
  );
  return { query, expected, input };
}
