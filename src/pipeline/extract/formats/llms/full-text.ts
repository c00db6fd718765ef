/** Cuts an `llms-full.txt` into its pages. No standard says how they are joined, so each generator has its own way. */
import { parseUrl } from "../../../../core/paths.ts";
import { withoutControls } from "../../../plumbing/text.ts";
import { splitFrontMatter } from "../markdown/front-matter.ts";
import { headingText } from "../markdown/headings.ts";
import { parseMarkdown } from "../markdown/parser.ts";

export interface FullTextPage {
  /** Its address as the file writes it, which may be relative. */
  url?: string;
  /** Plain text. It is empty if the page has no heading. */
  title: string;
  /** With its title and any front matter. */
  markdown: string;
  /** It is the text above the first page, and has only the site's name and description. */
  isPreamble?: boolean;
}

/** A line at which a page may start. */
interface PageStart {
  line: number;
  /** The line after its heading, address or front matter. */
  end: number;
  /** What is written in the place of those lines. */
  opening: string;
  url?: string;
  /** An address or front matter tells that a page starts here. A heading, or one under a rule, only suggests it. */
  sign: "stated" | "title" | "rule";
}

const FENCE = /^[\s>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}(?!.*`)|~{3,})(.*)/;
const RULE = /^(?:-{3,}|={10,})\s*$/;
const HEADING = /^(##?) +(.*)/;
/** Fumadocs puts the address after the title. */
const TITLE_WITH_ADDRESS = /^(.*) \(((?:https?:\/)?\/[^\s()]*)\)$/;
/** Mintlify's `Source: …` and its like, or the note of our own twins. */
const ADDRESS_LINE =
  /^[>* ]*(?:source|url)(?: url)?\**:[* ]*<?((?:https?:\/)?\/[^\s>]*)>?\s*$|^> \[Source\]\((\S*)\)(?: · .*)?$/i;
const ADDRESS_FIELDS = ["url", "canonical_url", "source_url", "source"];
const MAX_FRONT_MATTER_LINES = 100;
/** Lines that only part one page from the next. */
const BETWEEN_PAGES = /^(?:-{3,}|={10,}|<\/?page>)?\s*$/;
const ONLY_NAMES_THE_SITE = /^(?:# |> |<SYSTEM>.*<\/SYSTEM>$|\s*$)/;

export function pagesOfFullText(text: string): FullTextPage[] {
  const lines = withoutControls(text.replace(/^\ufeff/, "")).split("\n");
  const starts = chooseStarts(findStarts(lines), lines);
  const above = { line: 0, end: 0, opening: "", url: undefined };
  const pages = [above, ...starts].flatMap(({ end, opening, url }, index): FullTextPage[] => {
    const body = lines.slice(end, starts[index]?.line);
    while (body.length > 0 && BETWEEN_PAGES.test(body.at(-1) ?? "")) body.pop();
    const markdown = [opening, ...body].join("\n").replace(/^\n+/, "");
    return markdown ? [{ url, title: titleOf(markdown), markdown: `${markdown}\n` }] : [];
  });
  const [first, second] = pages;
  const mayBePreamble =
    first && second && !first.url && (second.url || first.markdown.startsWith("<SYSTEM>"));
  if (mayBePreamble && first.markdown.split("\n").every((line) => ONLY_NAMES_THE_SITE.test(line)))
    first.isPreamble = true;
  return pages;
}

function findStarts(lines: string[]): PageStart[] {
  const starts: PageStart[] = [];
  let fence = "";
  let origin: string | undefined;
  for (let line = 0; line < lines.length; line++) {
    const [, mark = "", info = ""] = FENCE.exec(lines[line] ?? "") ?? [];
    if (!fence) fence = mark;
    else if (mark.startsWith(fence) && !info.trim()) fence = "";
    const start = frontMatterAt(lines, line) ?? headingAt(lines, line);
    // In code it is an example, unless it has the site's own address: then a page has left its fence open.
    if (!start || (fence && (!origin || originOf(start) !== origin))) continue;
    fence = "";
    origin ??= originOf(start);
    starts.push(start);
    line = start.end - 1;
  }
  return starts;
}

function originOf({ url }: PageStart): string | undefined {
  return parseUrl(url ?? "")?.origin;
}

/** The strongest sign that the file uses throughout. A page may hold further top headings of its own. */
function chooseStarts(starts: PageStart[], lines: string[]): PageStart[] {
  // The title under a front matter belongs to it.
  const own = starts.filter(({ line }, index) => {
    const before = starts[index - 1];
    return !before?.opening.startsWith("---") || textLineFrom(lines, before.end, 1) !== line;
  });
  const [stated = [], titles = [], ruled = []] = (["stated", "title", "rule"] as const).map((sign) =>
    own.filter((start) => start.sign === sign),
  );
  if (stated.length > 0 && stated.length * 4 >= titles.length) return stated;
  return titles.length <= 1 && ruled.length > 0 ? own : own.filter(({ sign }) => sign !== "rule");
}

function frontMatterAt(lines: string[], line: number): PageStart | undefined {
  if (!RULE.test(lines[line] ?? "") || !/^[\w-]+:(?: |$)/.test(lines[line + 1] ?? "")) return undefined;
  const below = lines.slice(line + 1, line + MAX_FRONT_MATTER_LINES);
  const length = below.findIndex((each) => RULE.test(each));
  const opening = ["---", ...below.slice(0, Math.max(length, 0)), "---"].join("\n");
  const { fields } = splitFrontMatter(opening);
  const url = ADDRESS_FIELDS.map((key) => fields[key]).find((value) => /^(?:https?:\/)?\//.test(value ?? ""));
  return url || fields.title ? { line, end: line + length + 2, opening, url, sign: "stated" } : undefined;
}

function headingAt(lines: string[], line: number): PageStart | undefined {
  const [, hashes, written = ""] = HEADING.exec(lines[line] ?? "") ?? [];
  if (!hashes) return undefined;
  const isUnderRule = RULE.test(lines[textLineFrom(lines, line - 1, -1)] ?? "");
  if (hashes === "##" && !isUnderRule) return undefined;
  const next = textLineFrom(lines, line + 1, 1);
  const below = ADDRESS_LINE.exec(lines[next] ?? "");
  if (below)
    return {
      line,
      end: next + 1,
      opening: written && `# ${written}`,
      url: below.slice(1).join(""),
      sign: "stated",
    };
  const [, title = written, url] = TITLE_WITH_ADDRESS.exec(written) ?? [];
  const sign = url ? "stated" : hashes === "#" ? "title" : "rule";
  return { line, end: line + 1, opening: `# ${title}`, url, sign };
}

/** The nearest line that is not blank, going down (1) or up (-1). */
function textLineFrom(lines: string[], from: number, step: 1 | -1): number {
  let line = from;
  while (lines[line]?.trim() === "") line += step;
  return line;
}

function titleOf(markdown: string): string {
  const { fields, body } = splitFrontMatter(markdown);
  return fields.title || headingText(parseMarkdown(/^#{1,6} .*/m.exec(body)?.[0] ?? "")[1]);
}
