/** What a page looks like, as far as that tells a real one from one that a host gives in its place. */
import { createHash } from "node:crypto";
import { withoutQuery } from "../../../core/paths.ts";
import type { Node } from "../../../pipeline/entry.ts";
import {
  closest,
  type Document,
  decodeText,
  findOutermost,
  formatOf,
  plainText,
} from "../../../pipeline/entry.ts";
import { type PageLinks, pageLinksOf, parseOrSkip } from "./page-links.ts";

/** A page with more text than this has content of its own, whatever else it holds. */
const MAX_NOTICE_CHARS = 1000;
/** A stand-in may be in the site's theme, whose menu is not always marked as one. */
const MAX_STAND_IN_CHARS = 10_000;
/** Such as "Loading…" or "You need to enable JavaScript to run this app." */
const MAX_SHELL_CHARS = 60;
const MENU_LINKS = 3;

const NOT_TEXT = ["script", "style", "noscript", "template"];
const AROUND_CONTENT = new Set(["nav", "header", "footer", "aside"]);
const BOT_CHECK =
  /just a moment|checking (?:your browser|if the site)|(?:you are|you['’]re|are you) (?:a |not a )?(?:human|(?:ro)?bot)\b|(?:bot|human|browser) (?:check|verification)|unusual traffic|attention required|enable javascript and cookies|(?:complete|solve) the (?:captcha|security check)/i;
/** The titles that nginx, Apache, Python and `serve` give to a folder's list of files. */
const FILE_LIST = /^(?:Index of \/|Directory listing for \/|Files within )/;

export interface Look {
  /** Its title and its first heading. */
  heading: string;
  /** A hash of its heading and its content. */
  text: string;
  /** The same, less the words that may differ in each answer, such as addresses, times and ids. */
  wording: string;
  /** False for a page that scripts have yet to fill. */
  hasText: boolean;
  /** Whether it is short, shows no code, and leads to no other page of its host. */
  isNotice: boolean;
  /** Whether it leads to several other pages of its host, as a page in the site's theme does. */
  hasMenu: boolean;
  /** What it asks for in place of showing content. */
  demand?: "a password" | "a bot check";
  /** Whether its scripts may load an OpenAPI description or Markdown. */
  isViewer: boolean;
  /** Whether it is a file server's list of a folder. */
  isFileList: boolean;
  refresh?: string;
}

export function readPage(page: Buffer, url: string): PageLinks & { look: Look } {
  const document = parseOrSkip(page);
  if (!document) return { links: [], look: lookOfFile(page) };
  const found = pageLinksOf(document, url);
  return { ...found, look: lookOf(document, url, found) };
}

/** For what is not HTML. Its first line stands for its heading. */
export function lookOfFile(bytes: Buffer): Look {
  const start = decodeText(bytes.subarray(0, MAX_NOTICE_CHARS)).trim();
  const text = hashOf(bytes);
  return {
    heading: /^[^\n]*\p{L}.*/mu.exec(start)?.[0] ?? "",
    text,
    wording: text,
    hasText: start !== "" || bytes.length > MAX_NOTICE_CHARS,
    isNotice: false,
    hasMenu: false,
    isViewer: false,
    isFileList: false,
  };
}

/** This takes the document apart. */
function lookOf(document: Document, url: string, { links, refresh }: PageLinks): Look {
  const has = (tag: string): boolean => document.named(tag).length > 0;
  const firstText = (tag: string): string => document.named(tag).slice(0, 1).map(plainText).join().trim();
  const isViewer = formatOf(document) !== undefined;
  const heading = `${firstText("title")}\n${firstText("h1")}`.trim();
  const hasPasswordField = document.named("input").some((input) => isPasswordInContent(input, document));
  for (const tag of NOT_TEXT) for (const node of document.named(tag)) node.remove();
  const margins = findOutermost(document.body, ({ name }) => AROUND_CONTENT.has(name));
  for (const node of margins) node.remove();
  const content = plainText(document.body).trim();
  const isBrief = content.length <= MAX_NOTICE_CHARS && !has("pre") && !isViewer;
  const { origin } = new URL(url);
  const self = withoutQuery(url);
  const linkCount = links.filter(
    (link) => link.startsWith(`${origin}/`) && withoutQuery(link) !== self,
  ).length;
  const isNotice = isBrief && !has("code") && linkCount === 0;
  const isShell =
    content.length <= MAX_SHELL_CHARS && has("script") && !["h1", "h2", "p", "li", "pre"].some(has);
  const around = `${heading}\n${withoutQuery(refresh ?? "")}\n`;
  // A page with no content can only be told from others by its margins.
  const said = content || margins.map(plainText).join("").trim();
  const text = hashOf(around + said);
  return {
    heading,
    text,
    wording: said.length > MAX_STAND_IN_CHARS ? text : hashOf(around + withoutFigures(said)),
    hasText: said !== "" && !isShell,
    isNotice,
    hasMenu: linkCount >= MENU_LINKS,
    demand:
      isBrief && hasPasswordField
        ? "a password"
        : isNotice && BOT_CHECK.test(`${heading} ${content}`)
          ? "a bot check"
          : undefined,
    isViewer,
    isFileList: FILE_LIST.test(heading),
    refresh,
  };
}

/** Many themes have a login box in the margin of every page. */
function isPasswordInContent(input: Node, document: Document): boolean {
  if (input.attribute("type")?.toLowerCase() !== "password") return false;
  const isBesideMain = document.named("main").length > 0 && !closest(input, ({ name }) => name === "main");
  return !isBesideMain && !closest(input, ({ name }) => AROUND_CONTENT.has(name));
}

/** Whether a page is still about the same thing. A version's number in its title may have changed. */
export function hasSameHeading(a: Look, b: Look): boolean {
  return a.heading !== "" && a.heading.replace(/[\d.]+/g, "") === b.heading.replace(/[\d.]+/g, "");
}

function withoutFigures(text: string): string {
  return text.replace(/[!-~]+/g, (word) => (/[\d/%]/.test(word) ? "" : word));
}

function hashOf(content: string | Buffer): string {
  return createHash("sha1").update(content).digest("base64");
}
