/** The formats, and the reader of each. A format's parsers are large, so they are loaded only where it occurs. */
import { posix } from "node:path";
import type { ExtractOptions, ReadPage } from "../model/page.ts";
import type { FormatName } from "../model/source.ts";
import { decodeText } from "../plumbing/text.ts";
import { extractPage } from "./html-page.ts";
import { pageOfText, pagesOfJoinedText } from "./text-pages.ts";

/** A pure function from one document to its pages. It throws a sentence that says why it cannot read it. */
type DocumentReader = (bytes: Buffer, file: string, options: ExtractOptions) => Promise<ReadPage[]>;

interface DocumentFormat {
  /** Matches the names of its files. */
  name: RegExp;
  /** A format without one refers to other files, and is read with the viewers that load those. */
  read?: DocumentReader;
}

const markdownReader =
  (isMdx: boolean): DocumentReader =>
  async (bytes, file, options) => {
    const { drawMarkdown } = await import("./formats/markdown/draw.ts");
    return [pageOfText(drawMarkdown(decodeText(bytes), { isMdx }), file, options)];
  };

export const READERS: Record<FormatName, DocumentFormat> = {
  html: {
    name: /\.html?$/i,
    read: async (bytes, file, options) => [{ file, ...extractPage(bytes, file, options) }],
  },
  markdown: { name: /\.(?:md|markdown|md\.txt)$|(?:^|\/)llms(?:-\d+)?\.txt$/i, read: markdownReader(false) },
  mdx: { name: /\.mdx$/i, read: markdownReader(true) },
  "llms-full": {
    // Those who save several such files put the project's name before each.
    name: /(?:^|[/_. -])llms[-_][^/]+\.txt$/i,
    read: (bytes, file, options) => pagesOfJoinedText(decodeText(bytes), file, options),
  },
  pdf: {
    name: /\.pdf$/i,
    async read(bytes, file, options) {
      const { drawPdf } = await import("./formats/pdf/draw.ts");
      const page = pageOfText(await drawPdf(bytes, posix.parse(file).name), file, options);
      // Headings on one page share its anchor. As entries, the later ones are still results of their own.
      for (const section of page.body.sections.slice(1)) if (!section.anchor) section.kind = "entry";
      return [page];
    },
  },
  declarations: {
    name: /\.d\.[cm]?ts$/,
    async read(bytes, file, options) {
      const { drawDeclarations, OTHERS_ID } = await import("./formats/declarations/draw.ts");
      const page = pageOfText(drawDeclarations(decodeText(bytes), file), file, options);
      for (const section of page.body.sections)
        if (section.anchor && section.anchor !== OTHERS_ID) section.kind = "entry";
      return [page];
    },
  },
  openapi: { name: /\.(?:json|ya?ml)$/i },
};

/** The format that a file's name speaks for. The first row that matches is taken. */
export function formatOfFile(file: string): FormatName | undefined {
  return (Object.keys(READERS) as FormatName[]).find((format) => READERS[format].name.test(file));
}
