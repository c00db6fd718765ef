/** Finds where a page defines names, as opposed to where it uses them. */
import { BLOCK } from "../../core/format/passages.ts";
import { ANY_SPELLING, keyHashOf, shardHashOf } from "../../core/format/postings.ts";
import { MAX_NAME_CHARS, nameKeyOf, partsOfName } from "../../core/words/names.ts";
import type { Section } from "../model/page.ts";
import type { PagePassage } from "./passages.ts";
import {
  declaredInCode,
  leadingName,
  nameOfId,
  namesIn,
  qualifiedBy,
  type WrittenName,
  withoutNumber,
} from "./signatures.ts";

/** One key, and the passages of a page that define it. */
export type PageDefinition = [
  shardHash: number,
  keyHash: number,
  ...places: [passage: number, standing: number, spelling: number][],
];

/**
 * The order of the kinds of definition, as the highest standing that each can have. A declaration stands lower for
 * each owner that the key leaves out, and a little lower if no id has its name.
 */
export const STANDING = { opening: 1, mention: 2, row: 3, term: 4, heading: 5, title: 6, declaration: 24 };
const PER_OWNER = 3;
const MAX_OWNERS = 5;

/** `isList` tells the sections that are mostly links, whose items only lead to definitions. */
export function definitionsOf(
  sections: Section[],
  passages: PagePassage[],
  isList: boolean[],
): PageDefinition[] {
  const found = new Definitions();
  const names = sections.map(({ heading, kind, anchor, ids }) =>
    namesIn(heading, kind === "entry", anchor ? [anchor, ...ids] : ids),
  );
  for (const [number, passage] of passages.entries()) {
    const section = sections[passage.section] as Section;
    const own = names[passage.section] as WrittenName[];
    const around = ownersOf(section.parent, sections, names);
    found.passage = number;
    if (number === passage.first && !isLabelOfEntry(passage.section, sections, names)) {
      const ids = section.anchor ? [section.anchor, ...section.ids] : section.ids;
      found.addHeading(section.heading, own, ids, around, section.kind !== "entry" || !!section.anchor);
    }
    const owners = own.length > 0 ? own : around;
    for (const { kind, text, opensWithCode = false } of passage.isBorrowed ? [] : passage.blocks) {
      if (kind === BLOCK.heading) found.addHeading(text, namesIn(text, false, []), [], owners, false);
      else if (kind === BLOCK.term)
        for (const name of namesIn(text, true, [])) found.addMember(name.text, owners, STANDING.term);
      else if ((kind === BLOCK.row || kind === BLOCK.item) && !isList[passage.section]) {
        // A cell that starts in lower case does not start with a sentence.
        const start = leadingName(text, kind === BLOCK.row ? /^[a-z]/.test(text) : opensWithCode);
        if (start) found.addMember(start.name, owners, start.standsApart ? STANDING.row : STANDING.opening);
      }
    }
    const [synopsis] = passage.blocks;
    if (synopsis?.kind === BLOCK.code && (number === passage.first || passage.blocks.length === 1))
      for (const name of declaredInCode(synopsis.text)) found.addMember(name, [], STANDING.row);
  }
  return [...found.byKey.values()];
}

/** A heading that only repeats the name of the entry below it leaves the definition to that. */
function isLabelOfEntry(index: number, sections: Section[], names: WrittenName[][]): boolean {
  const memberOf = (at: number): string | undefined => partsOfName(names[at]?.[0]?.text ?? "").at(-1);
  const [section, next] = [sections[index], sections[index + 1]];
  const isAbove = section?.kind === "heading" && next?.kind === "entry" && next.parent === index;
  return isAbove && !section.text && memberOf(index) !== "" && memberOf(index) === memberOf(index + 1);
}

/** What may own the names in a section: the nearest heading or entry at or above it that has a name, and the title. */
function ownersOf(index: number, sections: Section[], names: WrittenName[][]): WrittenName[] {
  let at = index;
  while (at > 0 && !names[at]?.some(({ isCode }) => isCode)) at = sections[at]?.parent ?? 0;
  return [...new Set(index < 0 ? [] : [index, at, 0])].flatMap((each) => names[each] ?? []);
}

class Definitions {
  readonly byKey = new Map<string, PageDefinition>();
  /** The passage that is being read. */
  passage = 0;

  addHeading(
    heading: string,
    names: WrittenName[],
    ids: string[],
    owners: WrittenName[],
    hasId: boolean,
  ): void {
    const whole = withoutNumber(heading);
    const topic = this.passage === 0 && hasId ? STANDING.title : STANDING.heading;
    for (const name of ids.flatMap((id) => nameOfId(id) ?? [])) this.#add(name, STANDING.term);
    // Parameters are no part of what someone types.
    if (!/\w\(/.test(whole) && whole.length <= MAX_NAME_CHARS) this.#add(whole, topic, true);
    for (const { text, isDeclared, isCode } of names) {
      const qualified = qualifiedBy(ids, text);
      if (!isDeclared || !(isCode || qualified)) {
        this.addMember(
          text,
          isDeclared ? owners : [],
          isDeclared && text === whole ? topic : STANDING.mention,
        );
        continue;
      }
      const written = partsOfName(text);
      const parts = qualified && qualified.length > text.length ? partsOfName(qualified) : written;
      const isOwned = !qualified && parts.length === 1 && owners.some((owner) => owner.isCode);
      const standing = STANDING.declaration - (qualified || this.passage === 0 ? 0 : hasId ? 1 : 2);
      const standingOf = (given: number): number =>
        standing - PER_OWNER * Math.min(MAX_OWNERS, Math.max(0, parts.length + Number(isOwned) - given));
      for (const each of new Set([parts, written]))
        for (let given = 1; given <= each.length; given++)
          this.#add(each.slice(-given).join("."), standingOf(given));
      // The entries around a name are weaker evidence than its own signature and id.
      this.#addOwned(text, owners, standingOf(2) - 1);
    }
  }

  /** Adds a name whole, by its last parts, and as a member of each of the `owners`. */
  addMember(name: string, owners: WrittenName[], standing: number): void {
    const parts = partsOfName(name);
    for (let given = 1; given <= parts.length; given++)
      this.#add(parts.slice(-given).join("."), given < parts.length ? STANDING.opening : standing);
    this.#addOwned(name, owners, standing);
  }

  #addOwned(name: string, owners: WrittenName[], standing: number): void {
    const parts = partsOfName(name);
    const member = (parts.at(-1) as string).replace(/^\./, "");
    if (!/^[a-z_]/i.test(member)) return;
    // The `s` of `s.append(x)` stands for any owner on the page.
    if (parts.length === 2 && parts[0]?.length === 1) this.#add(`_.${member}`, standing);
    for (const { text } of owners) {
      const owner = partsOfName(text).at(-1) as string;
      if (owner !== member && /^\w+$/.test(owner)) this.#add(`${owner}.${member}`, standing);
    }
  }

  #add(name: string, standing: number, isAnySpelling = false): void {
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
