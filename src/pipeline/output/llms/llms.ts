/** `llms.txt` and `llms-full.txt`. All their parts lie in the root folder, so relative links hold in each. */

import { decodePath, encodePath, folderOf } from "../../../core/paths.ts";
import { codeSpan, escapeLineStart, escapeText } from "../../extract/markdown/escape.ts";
import { destinationOf } from "../../model/links.ts";
import type { Plan, PlannedPage } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import type { Extent, Store } from "../../plumbing/storage/store.ts";
import { withoutControls } from "../../plumbing/text.ts";
import type { PublicFiles } from "../public-files.ts";
import { llmsSections, noteOf } from "./llms-entries.ts";
import { type IndexedPage, indexOf, runsWithin } from "./llms-index.ts";

const MAX_INDEX_CHARS = 49_999;
const MAX_FULL_BYTES = 20_000_000;

/** A file that is named but not yet written. Its content is made on demand, as it may be large. */
interface PendingFile {
  name: string;
  content(): Uint8Array | string;
}

/** Writes both files. `fullTexts` has each listed page's twin, by the page's file. */
export function writeLlms(
  plan: Plan,
  settings: Settings,
  {
    twins,
    fullTexts,
    store,
  }: { twins: Map<string, string>; fullTexts: Map<string, Extent | undefined>; store: Store },
  files: PublicFiles,
): void {
  const sections = llmsSections(plan, settings);
  const entries = sections.flatMap(({ heading, pages }) =>
    pages.map((page) => entryOf(page, heading, twins, plan)),
  );
  writeIndex(plan, entries, settings.llmsOptions.intro, files);
  const texts = sections.flatMap(({ pages }) => pages.flatMap(({ file }) => fullTexts.get(file) ?? []));
  writeFullText(plan, texts, store, files);
}

/** Writes the index of twins. One that is too long links to further indexes. */
function writeIndex(plan: Plan, entries: IndexedPage[], intro: string | undefined, files: PublicFiles): void {
  const head = preamble(plan) + (intro ? `\n${withoutControls(intro).trim()}\n` : "") + details(plan);
  const parts: PendingFile[] = [];
  const top = indexOf(entries, MAX_INDEX_CHARS - head.length, (list) => {
    const part = partOf(`llms-${parts.length + 1}`, () => preamble(plan) + list, files);
    parts.push(part);
    return urlOf(part.name, plan);
  });
  writeWithParts("llms.txt", head + top, parts, files);
}

/** Writes all twins joined. Past the limit they go into parts, and the file itself links to those. */
function writeFullText(plan: Plan, texts: Extent[], store: Store, files: PublicFiles): void {
  const head = Buffer.from(preamble(plan));
  const join = (run: Extent[]): Buffer =>
    Buffer.concat([head, ...run.flatMap((text) => [Buffer.from("\n"), store.getBytes(text)])]);
  const runs = runsWithin(texts, MAX_FULL_BYTES - head.length, ({ length }) => length + 1);
  if (runs.length <= 1) {
    files.write("llms-full.txt", join(texts));
    return;
  }
  const parts = runs.map((run, index) => partOf(`llms-full-${index + 1}`, () => join(run), files));
  const lines = parts.map(
    ({ name }, index) => `- [Part ${index + 1}](${urlOf(name, plan)}): ${runs[index]?.length} pages\n`,
  );
  writeWithParts("llms-full.txt", `${head}\n## Full text\n\n${lines.join("")}`, parts, files);
}

function partOf(stem: string, content: PendingFile["content"], files: PublicFiles): PendingFile {
  return { name: files.freeName(stem, ".txt", content), content };
}

/** If the owner has a file of that name, nothing would link to the parts, so none is written. */
function writeWithParts(name: string, content: string, parts: PendingFile[], files: PublicFiles): void {
  if (files.isFree(name, content)) for (const part of parts) files.write(part.name, part.content());
  files.write(name, content);
}

function preamble({ profile, site }: Plan): string {
  const summary = site.description || `The pages of ${profile.title}, as Markdown.`;
  return `# ${escapeText(profile.title)}\n\n> ${escapeLineStart(escapeText(summary))}\n`;
}

/** The other ways in. They are not links, which a tool that expands the index would follow. */
function details(plan: Plan): string {
  const { mcpUrl } = plan.site;
  const search = mcpUrl
    ? ` To search them, connect to the MCP server at ${codeSpan(new URL(mcpUrl).href)}.`
    : "";
  return `\nAll pages are joined in ${codeSpan(urlOf("llms-full.txt", plan))}.${search}\n`;
}

function entryOf(page: PlannedPage, heading: string, twins: Map<string, string>, plan: Plan): IndexedPage {
  const { title, section } = page;
  const twin = twins.get(page.file) ?? page.ownTwin?.file;
  // A page at `a/b/` is in the folder `a`, as one at `a/b.html` is.
  const folders = decodePath(folderOf(page.path.replace(/\/$/, "")))
    .split("/")
    .slice(0, -1);
  return {
    heading,
    title,
    url: urlOf(twin ? encodePath(twin) : page.path, plan),
    description: noteOf(page),
    topic: folders.includes(section) ? folders[folders.indexOf(section) + 1] : undefined,
  };
}

function urlOf(path: string, { address }: Plan): string {
  return destinationOf({ own: true, url: path }, "", address.root);
}
