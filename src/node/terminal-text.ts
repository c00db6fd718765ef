/** Text for a terminal, whether the command prints it or a generator's logger does. */

import { escapeUnit } from "../core/text.ts";

/** Spells out control characters other than the line feed, and those that reorder text. */
export function harmless(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, escapeUnit);
}
