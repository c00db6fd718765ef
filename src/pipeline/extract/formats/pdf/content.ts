/** Takes the text and the outline out of a PDF. */

import { addToList } from "../../../plumbing/collections.ts";
import { cleanLine } from "../../../plumbing/text.ts";
import { linesOf, type OpenPdfPage } from "./lines.ts";
import { Pdfium } from "./pdfium.ts";
import type { PdfBookmark, PdfContent, PdfFont } from "./types.ts";

/** PDFium's numbers for errors, kinds of objects and kinds of views. */
const [NEEDS_PASSWORD, UNKNOWN_ENCRYPTION] = [4, 5];
const [PATH, IMAGE, FORM] = [2, 3, 5];
const [VIEW_XYZ, VIEW_FIT_WIDTH] = [1, 3];
const MAX_RULE_POINTS = 10;

export async function readContent(bytes: Uint8Array): Promise<PdfContent> {
  const pdfium = await Pdfium.start();
  const { api } = pdfium;
  const document = api.FPDF_LoadMemDocument(pdfium.put(bytes), bytes.length, "");
  if (!document) {
    if ([NEEDS_PASSWORD, UNKNOWN_ENCRYPTION].includes(api.FPDF_GetLastError()))
      throw new Error("It is encrypted, and cannot be opened without a password.");
    throw new Error("It is a broken PDF, or no PDF at all.");
  }
  const field = (name: string): string =>
    cleanLine(pdfium.text((...buffer) => api.FPDF_GetMetaText(document, name, ...buffer)));
  return {
    title: field("Title"),
    subject: field("Subject"),
    lang: cleanLine(pdfium.text((...buffer) => api.FPDFCatalog_GetLanguage(document, ...buffer))),
    outline: readOutline(pdfium, document),
    ...readPages(pdfium, document),
  };
}

function readPages(pdfium: Pdfium, document: number): Pick<PdfContent, "pages" | "picturePages"> {
  const { api } = pdfium;
  const fonts = new Map<string, PdfFont>();
  const picturePages = new Set<number>();
  const pages = Array.from({ length: api.FPDF_GetPageCount(document) }, (_, index) => {
    const page = api.FPDF_LoadPage(document, index);
    if (!page) throw new Error(`It is a broken PDF: page ${index + 1} cannot be read.`);
    const text = api.FPDFText_LoadPage(page);
    const objects = objectsOf(pdfium, page);
    const lines = linesOf(pdfium, { page: index + 1, text, rules: shortRules(pdfium, objects) }, fonts);
    const isPicture = (object: number): boolean => [IMAGE, FORM].includes(api.FPDFPageObj_GetType(object));
    if (lines.length === 0 && objects.some(isPicture)) picturePages.add(index + 1);
    api.FPDFText_ClosePage(text);
    api.FPDF_ClosePage(page);
    return lines;
  });
  return { pages, picturePages };
}

function objectsOf({ api }: Pdfium, page: number): number[] {
  return Array.from({ length: api.FPDFPage_CountObjects(page) }, (_, index) =>
    api.FPDFPage_GetObject(page, index),
  );
}

function shortRules(pdfium: Pdfium, objects: number[]): OpenPdfPage["rules"] {
  const { api, scratch } = pdfium;
  const rules: OpenPdfPage["rules"] = new Map();
  for (const object of objects) {
    if (api.FPDFPageObj_GetType(object) !== PATH) continue;
    api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const [left, bottom, right, top] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
    const isShort = right - left > 2 && right - left < MAX_RULE_POINTS && right - left > 2.5 * (top - bottom);
    if (isShort) addToList(rules, Math.round((top + bottom) / 2), (left + right) / 2);
  }
  return rules;
}

/** The bookmarks that lead to a page, in the outline's order. */
function readOutline(pdfium: Pdfium, document: number): PdfBookmark[] {
  const { api } = pdfium;
  const outline: PdfBookmark[] = [];
  // A damaged outline may run in a ring.
  const seen = new Set([0]);
  const waiting = [{ bookmark: api.FPDFBookmark_GetFirstChild(document, 0), depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { bookmark, depth } = next;
    if (seen.has(bookmark)) continue;
    seen.add(bookmark);
    const title = cleanLine(pdfium.text((...buffer) => api.FPDFBookmark_GetTitle(bookmark, ...buffer)));
    const destination = api.FPDFBookmark_GetDest(document, bookmark);
    const page = destination ? api.FPDFDest_GetDestPageIndex(document, destination) + 1 : 0;
    if (title && page > 0) outline.push({ title, depth, page, y: topOf(pdfium, destination) });
    waiting.push(
      { bookmark: api.FPDFBookmark_GetNextSibling(document, bookmark), depth },
      { bookmark: api.FPDFBookmark_GetFirstChild(document, bookmark), depth: depth + 1 },
    );
  }
  return outline;
}

/** The height on its page that a destination shows at the top, if it names one. */
function topOf(pdfium: Pdfium, destination: number): number | undefined {
  const view = pdfium.api.FPDFDest_GetView(destination, pdfium.scratch, pdfium.scratch + 4);
  return (view === VIEW_XYZ ? pdfium.float(2) : view === VIEW_FIT_WIDTH && pdfium.float(1)) || undefined;
}
