/** Finds where a page defines names, as opposed to where it uses them. */
import { BLOCK } from "../../core/format/passages.ts";
import { ANY_SPELLING, keyHashOf, STANDING, shardHashOf } from "../../core/format/postings.ts";
import { isIdentifier, MAX_NAME_CHARS, nameKeyOf, partsOfName } from "../../core/words/names.ts";
import { isStopWord } from "../../core/words/stop-words.ts";
import type { PageBody, Section } from "../model/page.ts";
import type { PagePassage } from "./passages.ts";
import {
  declaredInCode,
  leadingName,
  nameOfId,
  namesIn,
  ownersInItem,
  qualifiedBy,
  type WrittenName,
  withoutNumber,
  wordsOfFirstCell,
} from "./signatures.ts";

/** One key, and the passages of a page that define it. */
export type PageDefinition = [
  shardHash: number,
  keyHash: number,
  ...places: [passage: number, standing: number, spelling: number][],
];

/** What a declaration loses for each owner. */
const PER_OWNER = 3;
const MAX_OWNERS = 5;

/** A page is about each word of its title only if that is short. */
const MAX_TITLE_WORDS = 5;

const MAX_EQUAL_ROWS = 2;

/** A section with so many links, and this share of its text in them, is an index: it says where names are defined. */
const INDEX = { links: 50, share: 0.5 };

/** A heading that sorts members by their kind, and so stands between them and their owner. */
const GROUP = /\b(?:accessors|attributes|events|fields|functions|members|methods|properties)$/i;

/** `linkShares` are by section. */
export function definitionsOf(
  { sections, links }: PageBody,
  passages: PagePassage[],
  linkShares: number[],
): PageDefinition[] {
  const found = new Definitions(passages);
  const idsOf = ({ anchor, ids }: Section): string[] => (anchor ? [anchor, ...ids] : ids);
  const names = sections.map((section) => namesIn(section.heading, section.kind === "entry", idsOf(section)));
  const linked = sections.map(() => new Set<string>());
  for (const { section, text } of links) linked[section]?.add(text.replace("()", ""));
  for (const [number, passage] of passages.entries()) {
    const section = sections[passage.section] as Section;
    const own = names[passage.section] as WrittenName[];
    const around = ownersOf(section.parent, sections, names);
    found.passage = number;
    if (number === 0) found.addTitle(section.heading);
    const links = linked[passage.section] as Set<string>;
    const isListed = section.kind === "entry" && !section.anchor && links.has(own[0]?.text ?? "");
    if (number === passage.first && !isListed && !isLabelOfEntry(passage.section, sections, names))
      found.addHeading(section.heading, section.kind === "entry", own, idsOf(section), around);
    const isIndex = links.size >= INDEX.links && (linkShares[passage.section] ?? 0) >= INDEX.share;
    if (!passage.isBorrowed && !isIndex) found.addBlocks(passage, own.length > 0 ? own : around, links);
  }
  return [...found.byKey.values()];
}

/** A page whose file is named after an identifier, as `req_retry.html` is, has that name whatever its title. */
export function withFileName(definitions: PageDefinition[], path: string): PageDefinition[] {
  const name = /([^/]+?)(?:\.html?|\.mdx?|\/)?$/.exec(path)?.[1] ?? "";
  if (!isIdentifier(name) || name.includes("%")) return definitions;
  const { key, beside, spelling } = nameKeyOf(name);
  const [, , ...places] = definitions.find(([, keyHash]) => keyHash === keyHashOf(key)) ?? [];
  if (places.some(([, standing]) => standing >= STANDING.title)) return definitions;
  const others = definitions.filter(([, keyHash]) => keyHash !== keyHashOf(key));
  const below = places.filter(([passage]) => passage > 0);
  return [...others, [shardHashOf(beside), keyHashOf(key), [0, STANDING.title, spelling], ...below]];
}

/** A heading that only repeats the name of the entry below it leaves the definition to that. */
function isLabelOfEntry(index: number, sections: Section[], names: WrittenName[][]): boolean {
  const memberOf = (at: number): string | undefined => partsOfName(names[at]?.[0]?.text ?? "").at(-1);
  const [section, next] = [sections[index], sections[index + 1]];
  const isAbove = section?.kind === "heading" && next?.kind === "entry" && next.parent === index;
  return isAbove && !section.text && memberOf(index) !== "" && memberOf(index) === memberOf(index + 1);
}

/**
 * What may own the names in a section: its own heading, the one above if that only groups members, and the nearest one
 * at or above it that is code, or the title.
 */
function ownersOf(index: number, sections: Section[], names: WrittenName[][]): WrittenName[] {
  const section = sections[index];
  if (!section) return [];
  const above = section.parent > 0 && GROUP.test(section.heading) ? section.parent : index;
  let at = index;
  while (at > 0 && !names[at]?.some(({ isCode }) => isCode)) at = sections[at]?.parent ?? 0;
  return [...new Set([index, above, at])].flatMap((each) => names[each] ?? []);
}

/** An item whose name is a link, or that has little but a link after its name, says where the name is defined. */
function isPointer(item: string, name: string, linked: Set<string>): boolean {
  return linked.has(name) || linked.has(item.slice(name.length).replace(/^\W+|,.*/gs, ""));
}

function afterFirstCell(row: string): string {
  return row.slice(row.indexOf(" | ") + 1);
}

class Definitions {
  readonly byKey = new Map<string, PageDefinition>();
  /** The passage that is being read. */
  passage = 0;
  /** How many of the page's rows have each text after their first cell. */
  readonly #rowEnds = new Map<string, number>();
  /** The last list item at each depth. */
  readonly #items: PagePassage["blocks"] = [];

  constructor(passages: PagePassage[]) {
    for (const { kind, text } of passages.flatMap(({ blocks }) => blocks))
      if (kind === BLOCK.row)
        this.#rowEnds.set(afterFirstCell(text), (this.#rowEnds.get(afterFirstCell(text)) ?? 0) + 1);
  }

  addTitle(title: string): void {
    const whole = withoutNumber(title);
    // A page with a version in its title is about that version.
    this.#add(/(?<![\w.-])v?(\d+(?:\.\d+)+)(?![\w.-])/.exec(whole)?.[1] ?? "", STANDING.title, true);
    const words = whole
      .split(/[\s/(),:]+/)
      .filter((word) => /^\p{L}+$/u.test(word) && !isStopWord(word.toLowerCase()));
    // A title in capitals, such as "DROP USER", is one name.
    if (words.length <= MAX_TITLE_WORDS && (words.length === 1 || whole !== whole.toUpperCase()))
      for (const word of words) this.#add(word, STANDING.inTitle, true);
  }

  addHeading(
    heading: string,
    isEntry: boolean,
    names: WrittenName[],
    ids: string[],
    owners: WrittenName[],
  ): void {
    const whole = withoutNumber(heading);
    const topic = this.passage === 0 ? STANDING.title : STANDING.topic;
    for (const id of ids) this.#add(nameOfId(id) ?? "", STANDING.label);
    // Parameters are no part of what someone types.
    const isName = !/\w\(/.test(whole) && whole.length <= MAX_NAME_CHARS;
    // The terms of a glossary are topics that other pages treat at length.
    if (isName && !(isEntry && /^[A-Z][a-z]+ [a-z]/.test(whole))) this.#add(whole, topic, true);
    for (const name of names) {
      const { text, isDeclared, isCode, isTyped } = name;
      const isInId = /^[A-Z]/.test(text)
        ? qualifiedBy(ids, text) !== undefined
        : ids.some((id) => id.toLowerCase().includes(text));
      if (!isDeclared) this.#addMember(text, [], STANDING.mention);
      // A plain word that no id has, such as an argument of one command, is a name only there.
      else if (isIdentifier(text) || isTyped || (isCode && (isInId || this.passage === 0)))
        this.#addDeclaration(text, ids, owners);
      else this.#addMember(text, owners, isCode || text === whole ? topic : STANDING.mention);
    }
  }

  /** `linked` are the texts of the section's links. */
  addBlocks({ blocks, first }: PagePassage, owners: WrittenName[], linked: Set<string>): void {
    if (this.passage === first) this.#items.length = 0;
    for (const block of blocks) {
      const { kind, text, opensWithCode = false, depth = 0 } = block;
      if (kind === BLOCK.item) this.#items[depth] = block;
      if (kind === BLOCK.heading) this.addHeading(text, false, namesIn(text, false, []), [], owners);
      else if (kind === BLOCK.term)
        for (const name of namesIn(text, true, [])) this.#addMember(name.text, owners, STANDING.label);
      else if (kind === BLOCK.row || kind === BLOCK.item) {
        const cell = kind === BLOCK.row ? wordsOfFirstCell(text) : undefined;
        if (cell && !linked.has(cell)) this.#add(cell, STANDING.label);
        const start = leadingName(text, kind === BLOCK.row, opensWithCode);
        if (!start || isPointer(text, start.name, linked) || this.#isInMatrix(text)) continue;
        // A function in a table, with nothing above it that could own it, is as good as an entry.
        const isFree =
          kind === BLOCK.row &&
          start.form === "call" &&
          !start.name.includes(".") &&
          !owners.some(({ isCode }) => isCode);
        this.#addMember(start.name, owners, isFree ? STANDING.declaration - 2 : STANDING[start.form]);
        if (depth > 1) this.#addOwned([start.name], this.#ownersAt(depth - 1), STANDING[start.form]);
      }
    }
    // A synopsis opens its section, or follows a short line that is no sentence.
    const synopsis =
      blocks[/^[^.:]{0,40}$/.test(blocks[0]?.text ?? "") && blocks[0]?.kind === BLOCK.text ? 1 : 0];
    if (synopsis?.kind === BLOCK.code && (this.passage === first || blocks.length === 1))
      for (const name of declaredInCode(synopsis.text)) this.#addMember(name, [], STANDING.call);
  }

  /** An item that names nothing, such as "Choice 1", passes on the owners of the one around it. */
  #ownersAt(depth: number): WrittenName[] {
    const item = this.#items[depth];
    const owners = item ? ownersInItem(item.text, item.opensWithCode ?? false) : [];
    return item && owners.length === 0 ? this.#ownersAt(depth - 1) : owners;
  }

  /** A row that says the same as several others, as in a table of what is supported, does not describe its word. */
  #isInMatrix(row: string): boolean {
    return /^\p{L}+ \| /u.test(row) && (this.#rowEnds.get(afterFirstCell(row)) ?? 0) > MAX_EQUAL_ROWS;
  }

  #addDeclaration(name: string, ids: string[], owners: WrittenName[]): void {
    const qualified = qualifiedBy(ids, name);
    const written = partsOfName(name);
    const parts = qualified && qualified.length > name.length ? partsOfName(qualified) : written;
    const isOwned = !qualified && parts.length === 1 && owners.some(({ isCode }) => isCode);
    const standing = STANDING.declaration - (qualified || this.passage === 0 ? 0 : 1);
    const standingOf = (given: number): number =>
      standing - PER_OWNER * Math.min(MAX_OWNERS, Math.max(0, parts.length + Number(isOwned) - given));
    for (const each of parts.join(".").endsWith(name) ? [parts] : [parts, written])
      for (let given = 1; given <= each.length; given++)
        this.#add(each.slice(-given).join("."), standingOf(given));
    // The entries around a name are weaker evidence than its own signature and id.
    const isOwnerKnown = qualified !== undefined && parts.length > 1;
    const around = owners.filter(({ isTyped }) => isTyped || !isOwnerKnown);
    this.#addOwned(parts, around, standingOf(2) - 1);
  }

  /** Adds a name whole, by its last parts, and as a member of each of the `owners`. */
  #addMember(name: string, owners: WrittenName[], standing: number): void {
    const parts = partsOfName(name);
    for (let given = 1; given <= parts.length; given++)
      this.#add(parts.slice(-given).join("."), given < parts.length ? STANDING.opening : standing);
    this.#addOwned(parts, owners, standing);
  }

  #addOwned(parts: string[], owners: WrittenName[], standing: number): void {
    const member = (parts.at(-1) as string).replace(/^\./, "");
    if (!/^[a-z_]/i.test(member)) return;
    // The `s` of `s.append(x)` stands for any owner on the page.
    if (parts.length === 2 && parts[0]?.length === 1) this.#add(`_.${member}`, standing);
    for (const { text } of owners) {
      const owner = text.slice(text.lastIndexOf(".") + 1);
      if (owner !== member && owner !== parts.at(-2) && /^\w+$/.test(owner))
        this.#add(`${owner}.${member}`, standing);
    }
  }

  #add(name: string, standing: number, isAnySpelling = false): void {
    if (!name) return;
    const { key, beside, spelling } = nameKeyOf(name);
    if (!beside) return;
    const definition = this.byKey.get(key) ?? [shardHashOf(beside), keyHashOf(key)];
    this.byKey.set(key, definition);
    const place: PageDefinition[2] = [this.passage, standing, isAnySpelling ? ANY_SPELLING : spelling];
    const last = definition.at(-1);
    if (typeof last !== "object" || last[0] !== this.passage) definition.push(place);
    else if (standing > last[1]) definition[definition.length - 1] = place;
  }
}
