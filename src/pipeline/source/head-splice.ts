/** Puts our tags into a page's bytes and takes them out again. No other byte is touched. */
import { getEncoding, ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { scanHead, TAG_MARK } from "./head-scanner.ts";

/** How far a browser looks for a page's charset. */
const SNIFFED_BYTES = 1024;

/** UTF-16 shows in a byte order mark or in `<?x`. A `<meta>` cannot declare it. */
const UTF16_SIGN_BYTES = 6;

/**
 * The page with `tags` at the end of its head, in place of any that it had from us. The tags must be ASCII,
 * which every charset but UTF-16 writes alike. `isXml` says whether void tags must close themselves.
 */
export function spliceTags(page: Buffer, tags: (isXml: boolean) => string): Buffer {
  const encoding = getEncoding(page, { maxBytes: UTF16_SIGN_BYTES });
  const unit = encoding.startsWith("UTF-16") ? 2 : 1;
  const inOrder = (bytes: Buffer): Buffer => (encoding === "UTF-16BE" ? Buffer.from(bytes).swap16() : bytes);
  // One character for each unit, so that the tokenizer's offsets are offsets in the file.
  const source =
    unit === 2 ? inOrder(page.subarray(0, page.length & ~1)).toString("utf16le") : page.toString("latin1");
  const { end, ours } = scanHead(source);
  const head: Buffer[] = [];
  let from = 0;
  for (const [start, stop] of [...ours, [end, end] as const]) {
    head.push(page.subarray(from * unit, start * unit));
    from = stop;
  }
  const withText = (text: string, length?: number): Buffer =>
    Buffer.concat(
      [...head, inOrder(Buffer.from(text, unit === 2 ? "utf16le" : "latin1")), page.subarray(end * unit)],
      length,
    );
  const isXml = /<\?xml|<html[^>]*\sxmlns=/i.test(
    source.slice(0, Math.min(ours[0]?.[0] ?? end, SNIFFED_BYTES)),
  );
  const text = tags(isXml);
  // A charset that is declared after the head has ended would be pushed out of the browser's sight.
  const endsInSight = head.reduce((sum, { length }) => sum + length, 0) < SNIFFED_BYTES;
  const declared = text && endsInSight && declaredCharset(withText("", SNIFFED_BYTES));
  const isPushedOut = declared && declaredCharset(withText(text, SNIFFED_BYTES)) !== declared;
  return withText(isPushedOut ? `<meta charset="${declared}" ${TAG_MARK}=""/>${text}` : text);
}

function declaredCharset(start: Buffer): string | undefined {
  const sniffer = new Sniffer();
  sniffer.write(start);
  return sniffer.resultType === ResultType.DEFAULT ? undefined : sniffer.encoding;
}
