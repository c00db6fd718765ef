/** Draws a JSDoc or TSDoc comment. */
import { htmlOf, parseMarkdown, redrawHeadings } from "../markdown/parser.ts";
import { codeBlock, heading } from "../viewer/markup.ts";
import { SILENT_TAGS } from "./comments.ts";

interface CommentTag {
  /** "" for the text before the first tag. */
  name: string;
  text: string;
}

/** These tags' text is the description itself. */
const PROSE =
  /^(?:|description|desc|summary|remarks|classdesc|module|file|fileoverview|packageDocumentation)$/;
const PARAMETER = /^(?:param|arg|argument|prop|property|typeParam|template)$/;
/** The heading and the signature say this already. */
const REPEATED = new RegExp(
  `^(?:${SILENT_TAGS}|name|function|method|class|constructor|static|async|type)$`,
  "i",
);
const LABELS: Record<string, string> = { return: "Returns", defaultValue: "Default", exception: "Throws" };

/** A type in braces, which may hold two more levels of them. */
const TYPE = /^\{(?!@)((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}\s*/;
const FENCE = /^\s*(?:```|~~~)(?!.*(?:```|~~~))/;
const INLINE_LINK = /\{@link(?:code|plain)?\s+([^\s|}]+)[\s|]*([^}]*)\}/g;

/** `level` is that of the headings in the text. */
export function commentHtml(comment: string, level: number): string {
  const tags = tagsOf(comment);
  const textsOf = (name: RegExp): string[] =>
    tags.filter((tag) => name.test(tag.name)).map(({ text }) => text);
  const prose = [...new Set(textsOf(PROSE))];
  const others = tags.filter(
    ({ name }) => ![PROSE, PARAMETER, REPEATED, /^(?:deprecated|example)$/].some((kind) => kind.test(name)),
  );
  const blocks = [
    ...textsOf(/^deprecated$/).map((text) => labelled("**Deprecated.**", text)),
    // A summary is often the description's first sentence again.
    ...prose.filter((text) => !prose.some((other) => other !== text && other.startsWith(text))),
    textsOf(PARAMETER).flatMap(parameterItem).join("\n"),
    ...others.map(otherTag),
  ];
  const examples = textsOf(/^example$/).map((text) => exampleHtml(text, level));
  return markdownHtml(blocks.join("\n\n"), level) + examples.join("");
}

function tagsOf(comment: string): CommentTag[] {
  const tags: CommentTag[] = [{ name: "", text: "" }];
  let isInFence = false;
  for (const line of linesOf(comment)) {
    const [, name, rest = line]: (string | undefined)[] =
      (!isInFence && /^\s?@([a-z]\w*)(?:[ \t:]+(.*)|$)/.exec(line)) || [];
    if (name) tags.push({ name, text: "" });
    (tags.at(-1) as CommentTag).text += `${name && rest === line ? "" : rest}\n`;
    if (FENCE.test(rest)) isInFence = !isInFence;
  }
  return tags.map(({ name, text }) => ({ name, text: name === "example" ? text.trimEnd() : text.trim() }));
}

/** Some authors start each line with a star, and others none, so that a star is a list's. */
function linesOf(comment: string): string[] {
  const [first = "", ...rest] = comment.slice(1).split(/\r?\n/);
  const filled = rest.filter((line) => line.trim());
  // On one line, a tag may follow the text.
  if (filled.length === 0) return first.trim().split(/ (?=@(?:default\w*|deprecated|since|see)\b)/);
  if (
    /^\s*\*/.test(filled[0] as string) &&
    2 * filled.filter((line) => /^\s*\*/.test(line)).length > filled.length
  )
    return [first.trim(), ...rest.map((line) => line.replace(/^\s*\* ?/, ""))];
  const indent = filled.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return [first.trim(), ...rest.map((line) => line.slice(indent))];
}

/** `{number} [delay=10] - How long.` The signature has the type, and a name of which nothing is said. */
function parameterItem(text: string): string | [] {
  const [, name = "", rest = ""] =
    /^(\[.*?\](?=\s|$)|\S*)\s*(?:-\s)?(.*)/s.exec(text.replace(TYPE, "")) ?? [];
  const [, optional, fallback] = /^\[([^=]*)(?:=(.*))?\]$/.exec(name) ?? [];
  const said = [rest.trim(), fallback && `Default: ${asCode(fallback)}`].filter(Boolean).join(" ");
  return said ? `- ${asCode(optional ?? name)}: ${said.replace(/\n[ \t]*/g, "\n  ")}` : [];
}

function otherTag({ name, text }: CommentTag): string {
  const label = LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
  const said = text.replace(TYPE, (_, type) => `${asCode(type)} `).replace(/^- /, "");
  if (!said) return `${label}.`;
  return labelled(`${label}:`, label === "Default" && !/[`\n]/.test(said) ? asCode(said) : said);
}

function labelled(label: string, text: string): string {
  return `${label}${FENCE.test(text.split("\n", 1)[0] as string) ? "\n\n" : " "}${text}`;
}

/** An example without a fence is all code, apart from its caption. */
function exampleHtml(text: string, level: number): string {
  const [, caption = "", rest = ""] = /^(?:\s*<caption>(.*?)<\/caption>)?(.*)/s.exec(text) ?? [];
  const label = caption ? `Example: ${caption}` : "Example:";
  if (rest.split("\n").some((line) => FENCE.test(line))) return markdownHtml(`${label}\n\n${rest}`, level);
  return rest.trim() && markdownHtml(label, level) + codeBlock(rest.replace(/^\n+/, ""), "ts");
}

function asCode(text: string): string {
  return text.includes("`") ? text : `\`${text}\``;
}

function markdownHtml(text: string, level: number): string {
  const linked = text.replace(INLINE_LINK, (_, target: string, label: string) => {
    if (/^https?:/.test(target)) return `[${label.trim() || target}](${target})`;
    return label.trim() || asCode(target);
  });
  const tokens = parseMarkdown(linked, { drawTag: () => undefined });
  // A heading in a comment must not end the entry that it is in.
  for (const token of tokens.flatMap((block) => block.children ?? block))
    if (token.type.startsWith("html_"))
      token.content = token.content.replace(/(?<=<\/?h)[1-6]\b/g, String(level));
  redrawHeadings(tokens, (_, html) => heading(level, html));
  return htmlOf(tokens);
}
