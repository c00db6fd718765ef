/** Tells doc comments from the others. It needs no parser, so a source can use it to choose its files. */

const LEGAL = /@(?:license|preserve|copyright)\b|^[\s*]*(?:copyright\b|\(c\)|SPDX-)/i;
/** A comment that only speaks to a tool. */
const DIRECTIVE = /^[\s*]*(?:@ts-\w+|eslint-|tslint:|biome-ignore|prettier-ignore|@jsx|[@#]__)/;
/** Tags that say how an export is released or typed, and nothing about what it does. */
export const SILENT_TAGS = "public|override|sealed|virtual|readonly|inheritdoc|packageDocumentation";
const SAYS_NOTHING = new RegExp(`^(?:[\\s*]|\\{?@(?:${SILENT_TAGS})\\b\\}?)*$`, "i");

/** `value` is what stands between a comment's marks. */
export function isDocComment({ type, value }: { type: string; value: string }): boolean {
  const isDoc = type === "CommentBlock" && value.startsWith("*");
  return isDoc && !SAYS_NOTHING.test(value) && !DIRECTIVE.test(value) && !LEGAL.test(value);
}

export function isAboutFile(comment: string): boolean {
  return /(?:^|\s)@(?:module|packageDocumentation|file|fileoverview)(?=\s|$)/.test(comment);
}

/** Whether the author says that what it describes is not for users. */
export function isWithheld(comment: string): boolean {
  return /^[ \t*]*@(?:internal|private|hidden|ignore)(?=\s|$)/m.test(comment);
}

/** Each doc comment with the name that follows it, in a form that is the same in every build of a module. */
export function documentedIn(source: string): string[] {
  const found: string[] = [];
  const name = /\s*(?:(?:export|declare|default)\s+)*([\w$ ]*)/y;
  for (let start = source.indexOf("/**"); start >= 0; ) {
    const end = source.indexOf("*/", start + 2);
    if (end < 0) break;
    const value = source.slice(start + 2, end);
    name.lastIndex = end + 2;
    if (isDocComment({ type: "CommentBlock", value }) && !isWithheld(value))
      found.push(`${value} ${name.exec(source)?.[1]}`.replace(/\s+/g, ""));
    start = source.indexOf("/**", end + 2);
  }
  return found;
}
