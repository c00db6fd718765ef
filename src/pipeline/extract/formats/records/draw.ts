/** The records of one address as a page. */
import { drawMarkdown } from "../markdown/draw.ts";
import { privacyOf, splitFrontMatter } from "../markdown/front-matter.ts";
import { escapeHtml, heading, htmlPage } from "../viewer/markup.ts";
import type { DrawnPage } from "../viewer/types.ts";

export interface PageRecords {
  file: string;
  /** The page's site path. */
  path: string;
  /** The file that the host answers with. It is not `file` where the address adds a query or a route to a page's. */
  shownBy: string;
  records: { title: string; content: string; lang?: string; anchor?: string; filters: string[] }[];
}

/**
 * Each record is a section under its title, apart from the one that has the page's title. `ownTitle` is that of the
 * HTML page at this address, if there is one.
 */
export function drawRecords({ file, path, records: all }: PageRecords, ownTitle?: string): DrawnPage {
  const records = all.filter(
    ({ content }) => !Object.values(privacyOf(splitFrontMatter(content).fields)).includes(true),
  );
  const main = records.find(({ anchor }) => !anchor);
  const title = ownTitle ?? (main ?? records[0])?.title ?? "";
  const isLead = (record: (typeof records)[number]): boolean => record === main && record.title === title;
  const sections = records
    .toSorted((a, b) => Number(isLead(b)) - Number(isLead(a)))
    .map((record) => {
      const { html } = drawMarkdown(withoutTitle(record.content, record.title), { isMdx: false });
      const ids = record.anchor ? [record.anchor] : [];
      return isLead(record) ? html : heading(2, escapeHtml(record.title), ids) + demoted(html);
    });
  return {
    file,
    path: ownTitle === undefined ? path : undefined,
    html: htmlPage(title, heading(1, escapeHtml(title)) + sections.join("")),
    lang: records.find(({ lang }) => lang)?.lang,
    filters: records.flatMap(({ filters }) => filters),
    draft: records.length === 0 && ownTitle === undefined,
    followsOwnText: ownTitle !== undefined,
  };
}

/** Content often opens with its title again. */
function withoutTitle(content: string, title: string): string {
  return content.replace(/^\s*#+ +(.*)/, (line, text: string) => (text.trim() === title.trim() ? "" : line));
}

/** Puts a record's own headings below the one that it stands under. */
function demoted(html: string): string {
  const steps = /<h1\b/.test(html) ? 2 : 1;
  return html.replace(
    /(<\/?h)([1-6])\b/g,
    (_, tag: string, level: string) => tag + Math.min(6, Number(level) + steps),
  );
}
