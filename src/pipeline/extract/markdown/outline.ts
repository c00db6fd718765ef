import type { Section } from "../../model/page.ts";

/** An entry outranks no heading, and is closed by its list alone. */
const ENTRY_RANK = 0;

interface OpenSection {
  index: number;
  section: Section;
  rank: number;
}

/** The sections of a page, as its blocks are written. */
export class Outline {
  readonly sections: Section[];
  private readonly lead: OpenSection;
  private readonly open: OpenSection[] = [];

  constructor(title: string) {
    const section = emptySection("lead", -1, title);
    this.lead = { index: 0, section, rank: ENTRY_RANK };
    this.sections = [section];
  }

  get current(): OpenSection {
    return this.open.at(-1) ?? this.lead;
  }

  get depth(): number {
    return this.open.length;
  }

  /** The Markdown heading level of a section that starts now. The page's title has level 1. */
  get level(): number {
    return Math.min(6, this.open.length + 2);
  }

  /** Ends the sections that a heading of this rank (1 for `<h1>`) follows rather than belongs to. */
  closeForHeading(rank: number, end: number): void {
    while (this.current.rank >= rank) this.closeTo(this.depth - 1, end);
  }

  closeTo(depth: number, end: number): void {
    for (const { section } of this.open.splice(depth)) section.end = end;
  }

  /** Starts a section under the current one: an entry, unless it has a heading's rank. */
  start(rank = ENTRY_RANK): Section {
    const kind = rank === ENTRY_RANK ? "entry" : "heading";
    const section = emptySection(kind, this.current.index);
    this.open.push({ index: this.sections.length, section, rank });
    this.sections.push(section);
    return section;
  }

  addText(text: string): void {
    const { section } = this.current;
    if (text) section.text += section.text ? `\n\n${text}` : text;
  }

  /** Where the next block of the current section's text will start. */
  get nextBlockAt(): number {
    const { length } = this.current.section.text;
    return length > 0 ? length + 2 : 0;
  }

  /** The next block opens a list item. */
  addItem(isCode: boolean, depth: number): void {
    this.current.section.items.push([this.nextBlockAt, isCode, depth]);
  }

  addCode(code: string): void {
    this.addText(code);
    const { section } = this.current;
    section.code.push([section.text.length - code.length, section.text.length]);
  }

  addTable(rows: string[], hasHeader: boolean): void {
    const text = rows.join("\n\n");
    this.addText(text);
    const { section } = this.current;
    const start = section.text.length - text.length;
    section.tables.push([start, start + (hasHeader ? (rows[0]?.length ?? 0) : 0), section.text.length]);
  }

  finish(end: number): Section[] {
    this.closeTo(0, end);
    this.lead.section.end = end;
    return this.sections;
  }
}

function emptySection(kind: Section["kind"], parent: number, heading = ""): Section {
  return {
    heading,
    kind,
    parent,
    ids: [],
    start: 0,
    end: 0,
    text: "",
    terms: [],
    items: [],
    code: [],
    tables: [],
  };
}
