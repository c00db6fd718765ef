/** The ids that Docsify gives to headings. Tests hold them to the real Docsify 4 and 5. */

const PUNCTUATION = /[\u2000-\u206f\u2e00-\u2e7f]|(?![\w-])[!-~]/g;
const EMOJI = /[\p{Emoji_Presentation}\p{Extended_Pictographic}]|\ufe0f/gu;
const IGNORE_MARK = /<!-- \{docsify-ignore(?:-all)?\} -->|\{docsify-ignore(?:-all)?\}/g;
const SETTING = /(?:^|\s):([\w-]+)(?![\w-]*:)=?([\w%-]*)/g;

/** Takes settings such as `:id=intro` or `:include` out of a heading or a link's title. */
export function takeSettings(text: string): { text: string; settings: Map<string, string> } {
  const settings = new Map([...text.matchAll(SETTING)].map(([, key = "", value = ""]) => [key, value]));
  return { text: text.replace(SETTING, "").trim(), settings };
}

export function withoutIgnoreMarks(text: string): string {
  return text.replace(IGNORE_MARK, "");
}

/** The ids of one page. */
export class HeadingIds {
  readonly #counts = { 4: new Map<string, number>(), 5: new Map<string, number>() };

  /** Docsify 4 makes an id from a heading's HTML, and Docsify 5 from its Markdown. */
  next(markdown: string, html: string): { 4: string; 5: string } {
    const { text, settings } = takeSettings(html);
    const given = settings.get("id");
    const source = markdown
      .trim()
      .normalize("NFC")
      .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
      .replace(EMOJI, "");
    return {
      4: this.#numbered(4, slugOf(given || asDocsifyWrites(text, markdown)).replace(/-+/g, "-")),
      5: this.#numbered(5, slugOf(given || source)),
    };
  }

  #numbered(release: 4 | 5, slug: string): string {
    const count = this.#counts[release].get(slug) ?? 0;
    this.#counts[release].set(slug, count + 1);
    return count > 0 ? `${slug}-${count}` : slug;
  }
}

/** Docsify's parser escapes apostrophes, and takes a placeholder such as `<name>` for a tag. */
function asDocsifyWrites(html: string, markdown: string): string {
  const isTag = (inner: string): boolean =>
    markdown.includes(`<${inner}>`) && !markdown.includes(`\\<${inner}>`);
  return withoutIgnoreMarks(html)
    .trim()
    .replace(/<code>.*?<\/code>|&lt;(\/?[a-z][^&]*)&gt;/gi, (whole, inner) =>
      inner && isTag(inner) ? "" : whole,
    )
    .replaceAll("'", "&#39;");
}

function slugOf(text: string): string {
  return text
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/<[^>]+>/g, "")
    .replace(PUNCTUATION, "")
    .replace(/\s/g, "-")
    .replace(/^\d/, "_$&");
}

/** A heading's id as an anchor. It is the end of the page's URL, as Docsify keeps the hash for the route. */
export function anchorOf(id: string): string {
  return `?id=${encodeURIComponent(id)}`;
}
