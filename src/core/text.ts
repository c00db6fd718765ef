/** Small string helpers that every layer shares. */

/** `index`, or the one before it if cutting there would split a surrogate pair. */
export function characterBoundary(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** At most `max` UTF-16 units of `text`, ending in an ellipsis if it was cut. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, characterBoundary(text, max - 1)).trimEnd()}…`;
}

/** 32-bit FNV-1a over UTF-16 units. It spreads keys and catches accidents; it does not resist forgery. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Orders by UTF-16 unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** "1 page", "2,000 pages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Whether a text says anything: it is more than spaces, signs and icons. */
export function hasLetterOrDigit(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** One UTF-16 unit as the `\uXXXX` that JSON and YAML read. */
export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
