/** The ids of headings: the one that the author gives, else the one that GitHub would make. */
import GithubSlugger from "github-slugger";
import type { MarkdownIt, StateCore, Token } from "markdown-it";

/** `{#id}`, also with escaped braces or with classes, MDX's comment with `#id` in it, and Nextra's `[#id]`. */
const GIVEN_ID = /\\?\{(?::|\/\*)? *#([^\s{}\\*]+)(?:[\s\\*][^{}]*)?\}$|\[#([^\s[\]]+)\]$/;

export function headings(md: MarkdownIt): void {
  md.core.ruler.before("inline", "given_ids", takeGivenIds);
  md.core.ruler.push("slugs", addSlugs);
}

/** The plain text of a heading's content. */
export function headingText(inline: Token | undefined): string {
  const textOf = ({ type, content, info }: Token): string =>
    type === "text" || type === "code_inline"
      ? content
      : type === "drawn"
        ? info
        : type === "softbreak"
          ? " "
          : "";
  return (inline?.children ?? []).map(textOf).join("").trim();
}

function takeGivenIds({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    const inline = token.type === "heading_open" && tokens[index + 1];
    const match = inline && GIVEN_ID.exec(inline.content);
    if (!inline || !match) continue;
    token.attrSet("id", match.slice(1).join(""));
    inline.content = inline.content.slice(0, match.index).trimEnd();
  }
}

function addSlugs({ tokens }: StateCore): void {
  const slugger = new GithubSlugger();
  // No slug takes an id that the author has given to another heading.
  for (const token of tokens) if (token.attrs) slugger.occurrences[String(token.attrGet("id"))] = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open" || token.attrs) continue;
    token.attrSet("id", slugger.slug(headingText(tokens[index + 1])) || slugger.slug("section"));
  }
}
