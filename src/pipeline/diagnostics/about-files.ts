import type { Diagnostic } from "../model/report.ts";

/** One diagnostic for all of `files`, naming the first few; none if there are no files. */
export function aboutFiles<Code extends string>(
  code: Code,
  files: string[],
  say: (files: string) => string,
): Diagnostic<Code>[] {
  const more = files.length > 3 ? ` and ${files.length - 3} more` : "";
  return files.length === 0 ? [] : [{ code, message: say(files.slice(0, 3).join(", ") + more), files }];
}
