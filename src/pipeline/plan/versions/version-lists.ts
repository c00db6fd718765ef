/** Reads the files from which version switchers take their choices. Tools agree on the name, but not on the shape. */
import type { SiteFolder } from "../../folder/site-folder.ts";
import { contentAt } from "../../plumbing/files/content-at.ts";
import { decodeText } from "../../plumbing/text.ts";

export interface ListedFolder {
  /** The names that its folder may have, its own first. */
  names: string[];
  /** Other folders that hold the same version, as mike's `latest` does. */
  aliases: string[];
  isPreferred: boolean;
}

const LIST_NAMES = ["versions.json", "switcher.json"];

/** The versions that a list in `parent` names. A file that is not such a list names none. */
export function versionListIn(parent: string, { dir, files }: SiteFolder): ListedFolder[] {
  const file = LIST_NAMES.map((name) => parent + name).find((each) => files.has(each));
  const bytes = file && contentAt(dir, file);
  if (!bytes || typeof bytes === "string") return [];
  try {
    const list = JSON.parse(decodeText(bytes));
    return [list.versions ?? list].flat().map(entryOf);
  } catch {
    return [];
  }
}

function entryOf(entry: string | Record<string, unknown>): ListedFolder {
  const { version, name, url, path, aliases, preferred } =
    typeof entry === "string" ? ({ version: entry } as Record<string, unknown>) : entry;
  const lastFolder = textsOf([url ?? path])[0]
    ?.replace(/\/(?:index\.html)?$/, "")
    .split("/")
    .at(-1);
  return {
    names: textsOf([lastFolder, version, name]),
    aliases: textsOf([aliases].flat()),
    isPreferred: preferred === true,
  };
}

function textsOf(values: unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}
