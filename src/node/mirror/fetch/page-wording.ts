/** What a page says, as far as that tells a real page from one that a host gives in its place. */
import { plainText } from "../../../pipeline/entry.ts";
import { parseOrSkip } from "./page-links.ts";

const PASSWORD_FIELD = /<input\s[^<>]*\btype\s*=\s*["']?password\b/i;

/** A page with more text than this has content of its own, and a login box beside it. */
const MAX_SIGN_IN_CHARS = 1000;

/** A page's text, less what may differ in each answer: markup, scripts, and words such as addresses, times and ids. */
export function wordingOf(page: Buffer): string {
  const document = parseOrSkip(page);
  if (!document) return page.toString();
  for (const node of [...document.named("script"), ...document.named("style")]) node.remove();
  return plainText(document.body).replace(/[!-~]+/g, (word) => (/[\d/%]/.test(word) ? "" : word));
}

export function isSignIn(page: Buffer): boolean {
  return PASSWORD_FIELD.test(page.toString("latin1")) && wordingOf(page).length <= MAX_SIGN_IN_CHARS;
}
