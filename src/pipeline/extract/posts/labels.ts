import { looseName } from "../../../core/format/posts.ts";
import { decodePath } from "../../../core/paths.ts";
import { CATEGORY_FOLDERS, TAG_FOLDERS } from "../../model/post.ts";
import type { Document } from "../html/document.ts";
import { weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { closest, findOutermost, hasWord, plainText } from "../html/walk.ts";
import { isOwnPart } from "./own-parts.ts";

export interface Labels {
  tags: string[];
  categories: string[];
}

/** As in `/tags/tide/`, `/tag/tide.html`, `/tags/#tide` and `?tag=tide`. */
const LABEL_LINK = new RegExp(
  `(?:^|/)(?:(${TAG_FOLDERS})|${CATEGORY_FOLDERS})(?:/(?!index\\.)[^#?]|(?:/|\\.html)?#.)|[?&](?:(tag)|category)=.`,
  "i",
);

/** A paragraph with more prose than this only mentions a tag; it does not give the post that tag. */
const MAX_LABEL_PROSE = 60;
const MAX_LABEL_CHARS = 100;
const MAX_LINKS = 500;

/** The tags and categories that a post links to as its own. */
export function linkedLabels(document: Document, title: Node, canonical: string | undefined): Labels {
  // Other sites have tags too. The head's feed, icon and styles show which origin is this one.
  const ownUrls = [canonical ?? "", ...document.named("link").map((node) => node.attribute("href") ?? "")];
  const links = document
    .named("a")
    .flatMap((link) => {
      const kind = kindOf(link, ownUrls);
      return kind ? [{ link, kind }] : [];
    })
    .slice(0, MAX_LINKS)
    .filter(({ link }) => isOwnPart(link, title) && !isInProse(link));
  const article = closest(title, (node) => node.name === "article");
  const namesOf = (wanted: keyof Labels): string[] => {
    const all = links.filter(({ kind }) => kind === wanted).map(({ link }) => link);
    const inside = all.filter((link) => closest(link, (node) => node === article));
    return distinct((inside.length > 0 ? inside : all).map(nameOf));
  };
  return { tags: namesOf("tags"), categories: namesOf("categories") };
}

/** The names that are not blank, each in the first of its spellings. */
export function distinct(names: string[], except: string[] = []): string[] {
  const seen = new Set(["", ...except.map(looseName)]);
  return names
    .map((name) => name.replace(/^[#\s]+|[,\s]+$/g, ""))
    .filter(
      (name) => name.length <= MAX_LABEL_CHARS && !seen.has(looseName(name)) && seen.add(looseName(name)),
    );
}

function kindOf(link: Node, ownUrls: string[]): keyof Labels | undefined {
  const href = link.attribute("href") ?? "";
  const rel = link.attribute("rel");
  if (hasWord(rel, "category")) return "categories";
  const match = LABEL_LINK.exec(href.includes("%") ? decodePath(href) : href);
  const origin = /^(?:https?:)?\/\/[^/]+/.exec(href)?.[0];
  if (match && (!origin || ownUrls.some((url) => url.includes(origin))))
    return match[1] || match[2] ? "tags" : "categories";
  return hasWord(rel, "tag") ? "tags" : undefined;
}

function isInProse(link: Node): boolean {
  const paragraph = closest(link, (node) => node.name === "p");
  if (!paragraph || link.attribute("rel") || paragraph.traits.labels) return false;
  const { prose, links } = weigh(paragraph);
  return prose > MAX_LABEL_PROSE + 3 * links || /\p{L}[^.。]*[.。]$/u.test(link.next?.text.trim() ?? "");
}

/** A link's text, without the number of posts that some themes add in a `<sup>`. */
function nameOf(link: Node): string {
  const text = plainText(link);
  const count = findOutermost(link, (node) => node.name === "sup").map(plainText)[0];
  return count && text.endsWith(count) ? text.slice(0, -count.length) : text;
}
