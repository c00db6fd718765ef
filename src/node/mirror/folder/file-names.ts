import { decodePath } from "../../../core/paths.ts";
import { hashText } from "../../../core/text.ts";

const MAX_NAME_BYTES = 150;
const MAX_PATH_BYTES = 600;

/** The endings that may stay in place of another. */
const SAME_FORMAT: Record<string, RegExp> = {
  ".html": /^\.html?$/i,
  ".md": /^\.(?:md|markdown|md\.txt)$/i,
  ".yaml": /^\.(?:json|ya?ml)$/i,
};

/** Names that some file system refuses or reads in its own way, and names that the build skips or owns. */
const UNSAFE_NAME =
  /^$|^\.|[. ]$|[\p{Cc}<>:"/\\|?*]|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^(?:node_modules|sitehand)$/iu;

/**
 * Gives each address a file of its own inside the mirror's folder. That is where a static host would keep it, if
 * that name is safe and free. Otherwise the name gets a hash. Names that differ only in case count as the same.
 */
export class FileNames {
  /** Each path in use, by its folded spelling. A folder's ends in a slash. */
  readonly #taken = new Map<string, string>();

  /** The file for a page, by its path below the site's root, with its query. Its `ending` tells a build its format. */
  forPage(sitePath: string, ending = ".html"): string {
    const [, path = "", query = ""] = /^([^?]*)(.*)$/s.exec(sitePath) ?? [];
    const names = path.split("/").map(decodePath);
    const last = names.pop() || "index";
    let folder = "";
    for (const name of Buffer.byteLength(names.join("/")) > MAX_PATH_BYTES ? [] : names)
      folder += this.#take(folder, name, "/", name);
    const [, stem = "", own = ""] = /^(.*?)(\.md\.txt|\.[a-z]+)?$/is.exec(last) ?? [];
    const isSame = SAME_FORMAT[ending]?.test(own) ?? own === ending;
    const [name, end] = isSame ? [stem, own] : [last, ending];
    return folder + this.#take(folder, name, end, sitePath, query !== "");
  }

  /** Takes exactly this name for a file that a page loads, or gives `false` if it cannot have it. */
  takeExactly(file: string): boolean {
    const names = file.split("/");
    if (!names.every(isSafe) || Buffer.byteLength(file) > MAX_PATH_BYTES || /\.html?$/i.test(file))
      return false;
    const paths = names.map(
      (_, index) => names.slice(0, index + 1).join("/") + (index < names.length - 1 ? "/" : ""),
    );
    if (paths.some((path) => (this.#taken.get(folded(path)) ?? path) !== path)) return false;
    for (const path of paths) this.#taken.set(folded(path), path);
    return true;
  }

  /** Takes a name in `folder`. An `ending` of "/" asks for a folder, which can be taken many times. */
  #take(folder: string, stem: string, ending: string, identity: string, needsHash = false): string {
    for (let attempt = isSafe(stem) && !needsHash ? 0 : 1; ; attempt++) {
      const plain = stem.replace(/[^\w-]+/g, "_").slice(0, 40);
      const hash = hashText(`${attempt} ${identity}`).toString(36);
      const name = (attempt === 0 ? stem : `${plain}-${hash}`) + ending;
      const holder = this.#taken.get(folded(folder + name));
      if (holder !== undefined && !(ending === "/" && holder === folder + name)) continue;
      this.#taken.set(folded(folder + name), folder + name);
      return name;
    }
  }
}

function isSafe(name: string): boolean {
  return !UNSAFE_NAME.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES;
}

function folded(path: string): string {
  return path.normalize("NFC").toLowerCase().replace(/\/$/, "");
}
