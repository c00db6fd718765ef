import { decodeBuffer } from "encoding-sniffer";
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const CONTROLS = /[\0-\x08\v-\x1f\x7f-\x9f]/g;

/** Leaves "\n" and tab as the only control characters, so that nothing later has to look for others. */
export function withoutControls(text: string): string {
  return (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text).replace(CONTROLS, (control) =>
    control === "\f" ? " " : "",
  );
}

/** A page's text, in the encoding that it declares. Node 20's own TextDecoder reads windows-1252 wrongly. */
export function decodePage(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: "utf-8" });
}

/** The text of a file that is not HTML: UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Buffer): string {
  return decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" });
}

export function decodeEntities(raw: string): string {
  return raw.includes("&") ? withoutControls(decodeHTML(raw)) : raw;
}

export function decodeAttribute(raw: string): string {
  return raw.includes("&") ? withoutControls(decodeHTMLAttribute(raw)) : raw;
}

const UNEVEN_SPACE = /[\t\n\xa0\xad\u200b\u2028\u2029\ufeff]| {2}/;
const INVISIBLE = /[\xad\u200b\ufeff]/g;
const SPACES = /[\t\n\xa0\u2028\u2029][ \t\n\xa0\u2028\u2029]*| [ \t\n\xa0\u2028\u2029]+/g;
/** Chinese and Japanese have no spaces, so a line of the source may end inside a word. */
const WRAP_IN_UNSPACED =
  /([\u3001-\u30ff\u3400-\u9fff\uff01-\uff60])[ \t]*\n[ \t\n]*(?=[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60])/g;
const MAY_JOIN = /[\xad\u200b\u3001-\uff60]/;

/** Text as a browser lays it out: each run of white space is one space, and hints for wrapping are gone. */
export function collapseSpace(text: string): string {
  if (!UNEVEN_SPACE.test(text)) return text;
  const joined = MAY_JOIN.test(text) ? text.replace(INVISIBLE, "").replace(WRAP_IN_UNSPACED, "$1") : text;
  return joined.replace(SPACES, " ");
}

export function oneLine(text: string): string {
  return collapseSpace(text).trim();
}

/** Like `oneLine`, for text that did not come through the parser and so may hold control characters. */
export function cleanLine(text: string): string {
  return oneLine(withoutControls(text));
}
