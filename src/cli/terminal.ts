/** All output goes through here, so that a site's text cannot act on the terminal. */
import { SitehandError } from "../core/failure.ts";
import { harmless } from "../node/terminal-text.ts";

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
