import type { Section } from "../../model/page.ts";
import { ENTRY, HAS_ENTRY, HAS_HEADING, HAS_LINK, HAS_TEXT, NO_ENTRIES, SIGNATURE } from "../html/marks.ts";
import { type Node, TEXT } from "../html/node.ts";
import { plainText, previousElement } from "../html/walk.ts";
import { startSection } from "./headings.ts";
import { emphasis } from "./phrasing.ts";
import type { MarkdownWriter } from "./writer.ts";

/** Terms, and what describes them all. */
interface Group {
  terms: Node[];
  description: Node[];
}

/** A list inside an entry or a list item describes that, unless it has this many terms to look up. */
const MANY_TERMS = 8;

/** A definition list. A term with an id becomes a heading, and any other a list item. Both start a section. */
export function definitions(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const asList = writer.canNest && !(node.marks & (HAS_ENTRY | HAS_HEADING));
  let tight = writer.blocks.inItem;
  const groups = groupsOf(node);
  const isNested = writer.blocks.depth > 0 || writer.outline.current.section.kind === "entry";
  const holdsEntries = writer.inFlow && !(node.marks & NO_ENTRIES);
  for (const group of groups) {
    // Below an entry's heading, a term that was no heading itself would read as a part of that entry.
    const isAmongEntries = holdsEntries && node.marks & HAS_ENTRY && definesName(group, HAS_HEADING);
    if (writer.inFlow && (isAmongEntries || group.terms.some((term) => term.marks & ENTRY))) {
      entry(group, writer);
      continue;
    }
    const isItem = asList && group.terms.length > 0;
    if (isItem) writer.blocks.openItem("- ", tight);
    const standsAlone = !isNested || groups.length >= MANY_TERMS || (group.terms[0]?.marks ?? 0) & SIGNATURE;
    if (holdsEntries && standsAlone && definesName(group, HAS_HEADING | HAS_ENTRY))
      entryWithoutId(group, writer);
    else {
      writeTerms(group, writer);
      describe(group, writer);
    }
    if (isItem) tight = writer.blocks.close() || tight;
    else if (group.description.length > 0) tight = false;
  }
}

function groupsOf(list: Node): Group[] {
  let group: Group = { terms: [], description: [] };
  const groups = [group];
  for (const node of itemsOf(list)) {
    if (node.name !== "dt") group.description.push(node);
    // Terms that are links stand for themselves, as in a table of contents, and share no description.
    else if (group.description.length === 0 && !isLinkAlone(group.terms[0])) group.terms.push(node);
    else {
      group = { terms: [node], description: [] };
      groups.push(group);
    }
  }
  return groups;
}

function isLinkAlone(term: Node | undefined): boolean {
  return term !== undefined && (term.marks & (HAS_LINK | ENTRY | SIGNATURE)) === HAS_LINK;
}

/** A list's children; HTML lets a `<div>` wrap each group. */
function itemsOf(list: Node): Node[] {
  const items: Node[] = [];
  for (let child = list.first; child; child = child.next) {
    const isWrapper = child.name === "div" && list.name === "dl";
    const inner = isWrapper ? itemsOf(child) : [];
    const firstTerm = inner.find((node) => node.name === "dt");
    if (firstTerm) for (const node of inner) items.push(node);
    else if (child.tag !== TEXT || child.text.trim()) items.push(child);
  }
  return items;
}

function noteTerm(term: Node, writer: MarkdownWriter): void {
  if (term.parent?.name === "div" && !previousElement(term)) writer.noteTargets(term.parent);
  writer.noteTargets(term);
}

/** Whether the terms name something that a reader would look up, and are no number or label. `unless` are marks of the description that rule it out. */
function definesName({ terms, description }: Group, unless: number): boolean {
  const held = description.reduce((marks, node) => marks | (node.tag === TEXT ? HAS_TEXT : node.marks), 0);
  const [first] = terms;
  if (!first || !(first.marks & HAS_TEXT) || !(held & HAS_TEXT) || held & unless) return false;
  return !/^[\p{L} ]+[:：]$|^\[?\d+[.\]]$/u.test(plainText(first));
}

/** It is written like any other term. Its terms are the section's heading, and so no part of the section's text. */
function entryWithoutId(group: Group, writer: MarkdownWriter): void {
  const { outline } = writer;
  const { depth } = outline;
  const section = outline.start();
  writer.firstBlockAt = undefined;
  writeTerms(group, writer);
  section.start = writer.firstBlockAt ?? writer.offset;
  section.heading = section.text.replace(/,?\n+/g, ", ");
  Object.assign(section, { text: "", terms: [], items: [], code: [], tables: [] });
  describe(group, writer);
  outline.closeTo(depth, writer.offset);
}

/** The terms are one paragraph. Its place is noted, as it heads its description. */
function writeTerms({ terms, description }: Group, writer: MarkdownWriter): void {
  const { section } = writer.outline.current;
  const start = writer.outline.nextBlockAt;
  for (const term of terms) {
    writeTerm(term, writer);
    if (writer.inFlow) writer.paragraph.breakLine();
    else writer.endBlock();
  }
  writer.endBlock();
  const end = section.text.length;
  if (end > start && description.length > 0 && !isLinkAlone(terms[0])) section.terms.push([start, end]);
}

function writeTerm(term: Node, writer: MarkdownWriter): void {
  noteTerm(term, writer);
  if (term.marks & SIGNATURE) writer.oneLine(term);
  else if (term.marks & HAS_LINK) writer.children(term);
  else emphasis(term, writer, "**");
}

function describe(group: Group, writer: MarkdownWriter): void {
  for (const node of group.description) writer.write(node);
  writer.endBlock();
}

/**
 * The first term's section holds the description. Each further term with an id is a section inside it, so
 * that it is found under its own name and anchor, and it reaches to the end of the description too.
 */
function entry(group: Group, writer: MarkdownWriter): void {
  const { outline } = writer;
  const { depth } = outline;
  const sharers: Section[] = [];
  let main: Section | undefined;
  for (const term of group.terms) {
    if (!(term.marks & HAS_TEXT)) writer.write(term);
    else if (main && !(term.marks & ENTRY)) {
      writeTerm(term, writer);
      writer.endBlock();
    } else {
      noteTerm(term, writer);
      const section = startSection(term, writer, undefined, Math.min(6, depth + 2));
      if (main) sharers.push(section);
      main ??= section;
      outline.closeTo(depth + 1, writer.offset);
    }
  }
  const described = main?.text.length ?? 0;
  describe(group, writer);
  outline.closeTo(depth, writer.offset);
  const opening =
    sharers.length > 0
      ? (main?.text
          .slice(described, described + 500)
          .trimStart()
          .split("\n\n")[0] ?? "")
      : "";
  for (const section of sharers) {
    section.end = writer.offset;
    section.text = opening;
  }
}
