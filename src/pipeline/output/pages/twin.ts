import type { PageRecord, SectionRecord } from "../../../core/format/records.ts";
import { folderOf } from "../../../core/paths.ts";
import { countBelow } from "../../../core/sorted.ts";
import { clip, hashText } from "../../../core/text.ts";
import { escapeText } from "../../extract/markdown/escape.ts";
import { anchorHoldersOf, MAX_HEADING_CHARS } from "../../index/passages.ts";
import {
  destinationOf,
  escapeUrl,
  type LinkTarget,
  linkResolver,
  publishedPathOf,
} from "../../model/links.ts";
import { DESTINATION, type PageBody } from "../../model/page.ts";
import { FIGURES, LINKS, MARKDOWN, OUTLINE, type OutlineSection } from "../../model/page-store.ts";
import type { Store, StoredRecord } from "../../plumbing/storage/store.ts";
import type { PageContext } from "./page-context.ts";

/** What it takes to find and title a page's Markdown. */
export interface TwinInput {
  file: string;
  title: string;
  baseHref?: string;
  record: StoredRecord;
}

/** The part of a page's record that describes its twin. */
export type TwinLayout = Pick<PageRecord, "check" | "links" | "ids" | "figures" | "sections">;

/** A page as Markdown. Relative links depend on where the text stands, so it can be rendered for any folder. */
export class Twin {
  readonly #root: string | undefined;
  readonly #folder: string;
  readonly #sections: OutlineSection[];
  readonly #figures: PageBody["figures"];
  readonly #headerLength: number;
  /** The text around the links' destinations: one piece more than there are targets. */
  readonly #pieces: string[];
  readonly #targets: LinkTarget[];

  constructor({ file, title, baseHref, record }: TwinInput, { address, llms }: PageContext, store: Store) {
    const markdown = store.get(record, MARKDOWN);
    const hrefs = store.get(record, LINKS);
    const path = escapeUrl(publishedPathOf(file, address));
    const pointer = llms ? ` · Index of all pages: [llms.txt](${DESTINATION})` : "";
    const header = `# ${escapeText(title)}\n\n> [Source](${DESTINATION})${pointer}\n${markdown && "\n"}`;
    const headerTargets = (llms ? [path, "llms.txt"] : [path]).map((url) => ({ own: true, url }));
    this.#root = address.root;
    this.#folder = folderOf(path);
    this.#sections = store.get(record, OUTLINE);
    this.#figures = store.get(record, FIGURES);
    this.#headerLength = header.length;
    this.#pieces = `${header}${markdown}${markdown && "\n"}`.split(DESTINATION);
    this.#targets = [...headerTargets, ...hrefs.map(linkResolver(file, baseHref, address))];
  }

  /** Whether the text is the same in the site's root folder as beside its page. */
  get readsTheSameAtRoot(): boolean {
    return this.#root !== undefined || this.#folder === "";
  }

  /** The text as it stands in the site's root folder. */
  renderAtRoot(): string {
    return this.#join(this.#destinations(""));
  }

  /** The text as it stands beside its page, and where its links and sections lie. */
  render(): { text: string; layout: TwinLayout } {
    const destinations = this.#destinations(this.#folder);
    const text = this.#join(destinations);
    const links: number[] = [];
    // For each destination: where its placeholder stood, and how far the text after it has moved.
    const places: number[] = [];
    const shifts: number[] = [];
    let place = -1;
    let shift = 0;
    let lastOwn = 0;
    destinations.forEach((destination, index) => {
      place += (this.#pieces[index]?.length ?? 0) + 1;
      if (this.#targets[index]?.own) {
        links.push(place + shift - lastOwn);
        lastOwn = place + shift;
      }
      shift += destination.length - 1;
      places.push(place);
      shifts.push(shift);
    });
    const offsetOf = (inBody: number): number => {
      const offset = inBody + this.#headerLength;
      return offset + (shifts[countBelow(places, offset) - 1] ?? 0);
    };
    const ids = this.#sections[0]?.ids;
    const sections = sectionRecords(this.#sections, offsetOf);
    const figures = this.#figures.map(({ id, start }): [string, number] => [id, offsetOf(start)]);
    const optional = { ids: ids?.length ? ids : undefined, figures: figures.length ? figures : undefined };
    return { text, layout: { check: hashText(text), links, ...optional, sections } };
  }

  #destinations(folder: string): string[] {
    return this.#targets.map((target) => destinationOf(target, folder, this.#root));
  }

  #join(destinations: string[]): string {
    return this.#pieces.map((piece, index) => piece + (destinations[index] ?? "")).join("");
  }
}

function sectionRecords(sections: OutlineSection[], offsetOf: (inBody: number) => number): SectionRecord[] {
  const holders = anchorHoldersOf(sections);
  const depths: number[] = [];
  const records = sections.map(({ heading, parent, start, end, ids }, index) => {
    const depth = (depths[parent] ?? -1) + 1;
    depths.push(depth);
    const record: SectionRecord = [
      clip(heading, MAX_HEADING_CHARS),
      sections[holders[index] ?? 0]?.anchor ?? "",
      depth,
      offsetOf(start),
      offsetOf(end),
    ];
    for (const id of ids) record.push(id);
    return record;
  });
  // A section without an id is found under another's anchor, so reading that anchor must reach it.
  for (const [index, record] of records.entries()) {
    const holder = records[holders[index] ?? 0] ?? record;
    holder[4] = Math.max(holder[4], record[4]);
  }
  return records.slice(1);
}
