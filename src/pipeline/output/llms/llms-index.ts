/** The lists of links in `llms.txt`, and how lists that are too long move into files of their own. */

import { clip } from "../../../core/text.ts";
import { codeSpan, escapeText } from "../../extract/markdown/escape.ts";
import { addToList, byFrequency } from "../../plumbing/collections.ts";
import { cleanLine } from "../../plumbing/text.ts";

/** In an index that is too long, a section of this many characters gets files of its own. */
const LARGE_SECTION_CHARS = 5000;
const MAX_TOPICS = 20;
const MAX_LABEL_CHARS = 200;

/** A page, as an index lists it. All but the URL is plain text. */
export interface IndexedPage {
  heading: string;
  title: string;
  url: string;
  description?: string;
  /** The folder that it is in, below its section's. */
  topic?: string;
}

/** A line of an index, under its heading, and the pages that it leads to. */
interface IndexLine {
  heading: string;
  line: string;
  entries: IndexedPage[];
}

/** Puts a list in a file, and gives the file's URL. */
type StoreList = (list: string) => string;

/** The top list, of at most `room` characters like each one that goes to `store`. */
export function indexOf(entries: IndexedPage[], room: number, store: StoreList): string {
  const sections = new Map<string, IndexLine[]>();
  for (const entry of entries) {
    const heading = escapeText(clip(entry.heading, MAX_LABEL_CHARS));
    const line = lineOf(entry.title, entry.url, entry.description);
    addToList(sections, heading, { heading, line, entries: [entry] });
  }
  const fold = (items: IndexLine[], heading: string): IndexLine[] =>
    runsWithin(items, room, costOf).map((run) => pointerTo(run, store(listOf(run)), heading));

  let items = [...sections.values()].flat();
  if (listOf(items).length <= room) return listOf(items);
  // Small sections stay in view, unless there are so many that they leave no room for the links to the others.
  const isLarge = (section: IndexLine[]): boolean => listOf(section).length >= LARGE_SECTION_CHARS;
  const small = [...sections.values()].filter((section) => !isLarge(section));
  if (listOf(small.flat()).length <= 0.8 * room)
    items = [...sections].flatMap(([heading, section]) =>
      isLarge(section) ? fold(section, heading) : section,
    );
  while (listOf(items).length > room) items = fold(items, "Indexes");
  return listOf(items);
}

/** The line that stands for a run of lines. It says enough of them for an agent to pick the right file. */
function pointerTo(run: IndexLine[], url: string, heading: string): IndexLine {
  const entries = run.flatMap((item) => item.entries);
  const headings = commonest(entries.map((entry) => entry.heading));
  const topics = commonest(entries.flatMap(({ topic }) => topic ?? []));
  const about =
    headings.length === 1 && topics.length > 0 ? `, in ${clip(topics.join(", "), MAX_LABEL_CHARS)}` : "";
  const note = `Index of ${entries.length} pages${about}; from “${entries[0]?.title}” to “${entries.at(-1)?.title}”`;
  return { heading, line: lineOf(clip(headings.join(", "), MAX_LABEL_CHARS), url, note), entries };
}

/** The most frequent names, the commonest first. */
function commonest(names: string[]): string[] {
  return byFrequency(names)
    .slice(0, MAX_TOPICS)
    .map(({ value }) => value);
}

/**
 * The convention's own parser ends a label at the first "]", even after a backslash. So a label has the full-width
 * forms of square brackets, and the note then starts with the title as it is.
 */
function lineOf(title: string, url: string, note = ""): string {
  const label = title.replaceAll("[", "［").replaceAll("]", "］");
  const notes = [label !== title && codeSpan(cleanLine(title)), escapeText(note)].filter(Boolean).join(". ");
  return `- [${escapeText(label)}](${url})${notes && `: ${notes}`}\n`;
}

/** An item as it is written after `previous`. */
function textOf({ heading, line }: IndexLine, previous: IndexLine | undefined): string {
  return heading === previous?.heading ? line : `\n## ${heading}\n\n${line}`;
}

function costOf(item: IndexLine, previous: IndexLine | undefined): number {
  return textOf(item, previous).length;
}

function listOf(items: IndexLine[]): string {
  return items.map((item, index) => textOf(item, items[index - 1])).join("");
}

/** Cuts items into runs whose sizes add up to at most `limit`. An item that is larger stands alone. */
export function runsWithin<T>(items: T[], limit: number, sizeOf: (item: T, previous?: T) => number): T[][] {
  const runs: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (sizeOf(item, runs.at(-1)?.at(-1)) > room) {
      runs.push([]);
      room = limit;
    }
    room -= sizeOf(item, runs.at(-1)?.at(-1));
    runs.at(-1)?.push(item);
  }
  return runs;
}
