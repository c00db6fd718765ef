/** All output goes through here, so that a site's text cannot act on the terminal. */
import { SitehandError } from "../core/failure.ts";

/** A command was called wrongly. */
export class UsageError extends SitehandError {}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** The escapes that `harmless` writes are JSON's own, so the value stays what it was. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** "1 page", "2,000 pages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Spells out control characters other than the line feed, and those that reorder text. */
function harmless(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
