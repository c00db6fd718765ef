/** `llms.txt` and `llms-full.txt`. All their parts lie in the root folder, so relative links hold in each. */
import { encodePath } from "../../core/paths.ts";
import { escapeText } from "../markdown/escape.ts";
import { destinationOf } from "../plan/links.ts";
import type { Plan, PlannedPage } from "../plan/types.ts";
import type { Spool, Spooled } from "../work/spool.ts";
import type { PublicFiles } from "./public-files.ts";

/** Leaves room for a title and a summary under the limit of 50,000 characters. */
const MAX_LIST_CHARS = 46_000;
const MAX_FULL_BYTES = 20_000_000;

/** A line of an index, under its heading. */
interface Item {
  heading: string;
  line: string;
  /** The titles of the first and the last page that it covers, and how many. */
  first: string;
  last: string;
  count: number;
}

/** Writes the index of twins. One that is too long becomes an index of indexes. */
export function writeLlms(plan: Plan, twins: Map<string, string>, files: PublicFiles): void {
  let items = byHeading(plan.pages.filter(({ inLlms }) => inLlms).map((page) => itemOf(page, twins, plan)));
  for (let number = 1; list(items).length > MAX_LIST_CHARS && items.length > 1; ) {
    if (!files.isFree("llms.txt")) break;
    items = runsWithin(items, MAX_LIST_CHARS, ({ heading, line }) => heading.length + line.length + 8).map(
      (part) => {
        const name = files.freeName(`llms-${number++}`, ".txt");
        files.write(name, preamble(plan) + list(part));
        const [first, last] = [part[0]?.first ?? "", part.at(-1)?.last ?? ""];
        const count = part.reduce((sum, item) => sum + item.count, 0);
        const headings = [...new Set(part.map(({ heading }) => heading))].slice(0, 12).join(", ");
        return {
          heading: "Indexes",
          line: `- [${headings}](${urlOf(name, plan)}): ${count} pages, from ${first} to ${last}`,
          first,
          last,
          count,
        };
      },
    );
  }
  files.write("llms.txt", preamble(plan) + list(items));
}

/** Writes all twins joined. Past the limit they go into parts, and the file itself links to those. */
export function writeLlmsFull(
  plan: Plan,
  texts: Spooled<Uint8Array>[],
  spool: Spool,
  files: PublicFiles,
): void {
  const join = (part: Spooled<Uint8Array>[]): Buffer =>
    Buffer.concat([
      Buffer.from(preamble(plan)),
      ...part.flatMap((text) => [Buffer.from("\n"), spool.getBytes(text)]),
    ]);
  const parts = runsWithin(texts, MAX_FULL_BYTES - 10_000, ({ length }) => length + 1);
  if (parts.length <= 1 || !files.isFree("llms-full.txt")) {
    files.write("llms-full.txt", join(parts[0] ?? []));
    return;
  }
  const lines = parts.map((part, index) => {
    const name = files.freeName(`llms-full-${index + 1}`, ".txt");
    files.write(name, join(part));
    return `- [Part ${index + 1}](${urlOf(name, plan)}): ${part.length} pages\n`;
  });
  files.write("llms-full.txt", `${preamble(plan)}\n## Full text\n\n${lines.join("")}`);
}

function preamble({ profile, site }: Plan): string {
  const summary = site.description ?? `The pages of ${profile.title}, as Markdown.`;
  return `# ${escapeText(profile.title)}\n\n> ${escapeText(summary)}\n`;
}

function itemOf(page: PlannedPage, twins: Map<string, string>, plan: Plan): Item {
  const group = plan.groups[page.group];
  const variant = [group?.version, plan.profile.languages && group?.lang].filter(Boolean).join(", ");
  const twin = twins.get(page.file);
  const title = escapeText(page.title);
  const note = page.description ? `: ${escapeText(page.description)}` : "";
  return {
    heading: escapeText(`${page.section || "Pages"}${variant && ` (${variant})`}`),
    line: `- [${title}](${urlOf(twin ? encodePath(twin) : page.path, plan)})${note}`,
    first: title,
    last: title,
    count: 1,
  };
}

function urlOf(path: string, { address }: Plan): string {
  return destinationOf({ own: true, url: path }, "", address.root);
}

/** Gathers each heading's items where the heading first comes up. */
function byHeading(items: Item[]): Item[] {
  const places = new Map<string, number>();
  for (const { heading } of items) places.set(heading, places.get(heading) ?? places.size);
  return items.sort((a, b) => (places.get(a.heading) ?? 0) - (places.get(b.heading) ?? 0));
}

function list(items: Item[]): string {
  return items
    .map(
      ({ heading, line }, index) =>
        `${heading === items[index - 1]?.heading ? "" : `\n## ${heading}\n\n`}${line}\n`,
    )
    .join("");
}

/** Cuts items into runs whose sizes add up to at most `limit`. An item that is larger stands alone. */
function runsWithin<T>(items: T[], limit: number, sizeOf: (item: T) => number): T[][] {
  const runs: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (sizeOf(item) > room) {
      runs.push([]);
      room = limit;
    }
    runs.at(-1)?.push(item);
    room -= sizeOf(item);
  }
  return runs;
}
