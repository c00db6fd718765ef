import { wordsIn } from "../../../core/word-pairs.ts";
import type { PageBody, Section } from "../../model/page.ts";
import type { OutlineSection } from "../../model/page-store.ts";
import { addToList } from "../../plumbing/collections.ts";

/**
 * Gives a twin's sections the anchors that the page has, as those are what a URL can lead to. Sections are matched by
 * their headings, in order. An id of the page that has no section here leads to the one before it.
 */
export function withAnchorsOf(shown: OutlineSection[], body: PageBody): PageBody {
  const sections = body.sections.map((section): Section => ({ ...section, anchor: undefined, ids: [] }));
  const places = new Map<string, number[]>();
  for (const [at, section] of sections.entries()) addToList(places, keyOf(section), at);
  let last = 0;
  for (const section of shown) {
    const { anchor, ids, kind } = section;
    const at = kind === "lead" ? undefined : places.get(keyOf(section))?.find((place) => place > last);
    last = at ?? last;
    const own = sections[last] as Section;
    if (at !== undefined) own.anchor = anchor;
    else if (anchor) own.ids.push(anchor);
    for (const id of ids) own.ids.push(id);
  }
  return { ...body, sections, figures: [] };
}

function keyOf({ heading }: OutlineSection): string {
  return wordsIn(heading).join(" ");
}
