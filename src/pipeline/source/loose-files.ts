/** A folder or a single file that is only read, as a source. */
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { decodePath, NOWHERE, parseUrl } from "../../core/paths.ts";
import { formatOfFile } from "../extract/readers.ts";
import { LLMS_INDEX } from "../extract/text-pages.ts";
import { emptyFolder } from "../folder/site-folder.ts";
import type { FormatName, Source, SourceDocument } from "../model/source.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import { decodeText } from "../plumbing/text.ts";
import { documentsAmong, htmlDocuments } from "./documents.ts";
import { withLinkedMarkdown } from "./linked-markdown.ts";
import { scanFolder } from "./scan.ts";
import { withoutTwins } from "./twins.ts";

/** A file with no ending or with `.txt`, such as `README`, reads well enough as Markdown. */
const PLAIN_TEXT = /^[^.]+$|\.txt$/i;
const FILE_REFERENCE = /(?:\$ref|externalValue)["']?\s*:\s*["']?([^"'#\s,}]+)/g;
const LISTED_LINK = /^\s*[-*+] +\[.*?\]\(<?([^\s)>]+)/gm;

export function looseSource(location: string): Source {
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats)
    throw new SitehandError(`There is no folder or file ${location}; name one, or a URL with https://.`);
  const found = stats.isDirectory()
    ? inFolder(withLinkedMarkdown(scanFolder(location)))
    : inFile(realpathSync(location));
  return { ...found, mirrorOf: location };
}

function inFolder({ folder, problems }: Pick<Source, "folder" | "problems">): Source {
  const among = (...formats: FormatName[]): SourceDocument[] =>
    documentsAmong(folder.files, formats, folder).filter(({ file }) => !LLMS_INDEX.test(file));
  // Beside HTML pages, a PDF is most often the same manual again, and a description has a page that shows it.
  const others =
    folder.pages.length > 0 ? among("markdown", "mdx") : among("markdown", "mdx", "openapi", "pdf");
  const documents = withoutTwins([...htmlDocuments(folder), ...others]);
  // The full text repeats the pages, so it is read only where there are none. So are declarations.
  const rest = documents.length > 0 ? [] : among("llms-full", "declarations");
  return { folder, documents: [...documents, ...rest], problems };
}

/** The file, and those in its folder and below that it needs. The rest of the folder is never listed. */
function inFile(path: string): Source {
  const first = basename(path);
  const source: Source = { folder: emptyFolder(dirname(path)), documents: [], problems: [] };
  const { files, pages, dir } = source.folder;
  const format = formatOfFile(first) ?? (PLAIN_TEXT.test(first) ? "markdown" : undefined);
  // A set's loop also reaches what is added on the way.
  for (const file of files.add(first)) {
    const own = file === first ? format : formatOfFile(file);
    if (own && (file === first || format !== "openapi")) source.documents.push({ file, format: own });
    if (own === "html") pages.push(file);
    for (const href of referencesIn(file, own, dir)) {
      const found = filesMeantBy(href, file).find((each) => typeof contentAt(dir, each) !== "string");
      if (found) files.add(found);
      else if (own !== "openapi") source.problems.push({ file, problem: notBeside(href) });
    }
  }
  return source;
}

/** What a description refers to, the pages of an `llms.txt`, and the parts of a long `llms-full.txt`. */
function referencesIn(file: string, format: FormatName | undefined, dir: string): string[] {
  const matches = (pattern: RegExp): string[] => {
    const bytes = contentAt(dir, file);
    return typeof bytes === "string"
      ? []
      : [...decodeText(bytes).matchAll(pattern)].flatMap(([, href]) => href ?? []);
  };
  if (format === "openapi") return matches(FILE_REFERENCE);
  if (format === "llms-full") return matches(LISTED_LINK).filter((href) => /llms-full-\d+\.txt$/.test(href));
  return LLMS_INDEX.test(file) ? matches(LISTED_LINK) : [];
}

/** A link to the published site may start with folders that the site is mounted under, so it is tried without each. */
function filesMeantBy(href: string, from: string): string[] {
  const url = parseUrl(href, `${NOWHERE}/${posix.dirname(from)}/`);
  const segments = decodePath(url?.pathname.replace(/\/$/, "/index.html") ?? "")
    .split("/")
    .filter(Boolean);
  const isRelative = url?.origin === NOWHERE && !href.startsWith("/");
  return segments.map((_, start) => segments.slice(start).join("/")).slice(0, isRelative ? 1 : undefined);
}

function notBeside(href: string): string {
  return `It lists ${href}, which is not in its folder. To have the pages fetched, give the list's URL.`;
}
