/** Tells what an answer holds, and gives the bytes to store for it. */
import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { withoutQuery } from "../../../core/paths.ts";
import { decodeText } from "../../../pipeline/entry.ts";
import type { FetchedFormat } from "../folder/state.ts";
import { isFullText, isHtml, isLlmsTxt, isMarkdownUrl } from "./addresses.ts";

const STARTS_AS_PAGE = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|title|meta|script|form)\b/i;
const NAMES_ITS_VERSION = /(?:^|["'{] ?)(?:openapi|swagger)["']?\s*:\s*["']?\d/m;
const EMPTY_ELEMENT = /<([a-z][\w:-]*)((?:\s+[^\s<>=/]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*\/>/gi;
const VOID_ELEMENT = /^(?:area|base|br|col|embed|frame|hr|img|input|link|meta|param|source|track|wbr)$/i;

/** Whether a page with this address and `Content-Type` is one that a crawl keeps. */
export function isPageType(url: string, type: string): boolean {
  return isHtml(type) || textFormatOf(url, type) !== undefined;
}

/** Hosts call Markdown anything from HTML to a download, so the bytes and the name count for more than the type. */
export function formatOfContent(url: string, type: string, body: Buffer): FetchedFormat | undefined {
  if (body.toString("latin1", 0, 5) === "%PDF-") return "pdf";
  if (isHtmlPage(type, body)) return "html";
  const format = textFormatOf(url, type);
  if (format || isHtml(type)) return format ?? "html";
  if (NAMES_ITS_VERSION.test(decodeText(body))) return "openapi";
  // A file such as `README` reads well enough as Markdown.
  return /^text\/plain/i.test(type) && /\/[^./]*(?:\.txt)?$/i.test(withoutQuery(url))
    ? "markdown"
    : undefined;
}

/** Of a file that a page loads, it only matters whether it is a page in the file's place, or a description. */
export function formatOfLoaded(url: string, type: string, body: Buffer): FetchedFormat | undefined {
  if (isHtmlPage(type, body)) return "html";
  return NAMES_ITS_VERSION.test(decodeText(body)) && !isMarkdownUrl(url) ? "openapi" : undefined;
}

/** Whether the answer is a whole HTML page, and not only labelled as one. */
function isHtmlPage(type: string, body: Buffer): boolean {
  const start = decodeText(body.subarray(0, 1024)).replace(/<!--.*?-->/gs, "");
  return isHtml(type) && STARTS_AS_PAGE.test(start);
}

function textFormatOf(url: string, type: string): FetchedFormat | undefined {
  if (isLlmsTxt(url)) return "llms";
  if (isFullText(url)) return "llms-full";
  if (/\.mdx$/i.test(withoutQuery(url))) return "mdx";
  return isMarkdownUrl(url) || /^text\/(?:x-)?markdown/i.test(type) ? "markdown" : undefined;
}

/**
 * A file keeps no `Content-Type`. So text whose encoding only that header tells is saved as UTF-8 with a BOM, and
 * XHTML gets the end tags that HTML needs: there, `<script/>` would swallow the rest of the page.
 */
export function bytesToStore(body: Buffer, type: string, isPage: boolean): Buffer {
  const asSaved = isPage ? { defaultEncoding: "utf-8" } : { transportLayerEncodingLabel: "utf-8" };
  const charset = /charset="?([\w:.-]+)/i.exec(type)?.[1];
  const asSent = charset ? { ...asSaved, transportLayerEncodingLabel: charset } : asSaved;
  const isXhtml = isPage && /xhtml/i.test(type);
  if (!isXhtml && getEncoding(body, asSent) === getEncoding(body, asSaved)) return body;
  const text = decodeBuffer(body, asSent);
  return Buffer.from(`\uFEFF${isXhtml ? withEndTags(text) : text}`);
}

function withEndTags(xhtml: string): string {
  return xhtml.replace(EMPTY_ELEMENT, (tag, name: string, attributes: string) =>
    VOID_ELEMENT.test(name) ? tag : `<${name}${attributes}></${name}>`,
  );
}
