import { readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { type Data, decodeText, isData } from "../../pipeline/entry.ts";

/** The `package.json` of a folder, or `undefined` if it has none. */
export function packageJsonIn(dir: string): Data | undefined {
  const path = join(dir, "package.json");
  try {
    const json: unknown = JSON.parse(decodeText(readFileSync(path)));
    return isData(json) ? json : {};
  } catch (error) {
    if (/^(?:ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw new SitehandError(`${path} cannot be read (${messageOf(error)}); mend it and try again.`);
  }
}

/** A name becomes part of a path, so one that could lead out of `node_modules` is no package's. */
const PACKAGE_NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

/** The packages that these fields of a `package.json` name. */
export function namesUnder(json: Data, ...fields: string[]): string[] {
  return fields
    .flatMap((field) => (isData(json[field]) ? Object.keys(json[field]) : []))
    .filter((name) => PACKAGE_NAME.test(name));
}
