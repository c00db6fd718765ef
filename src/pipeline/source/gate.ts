/**
 * Decides which of a source's files agents may have. A file that is closed is never opened, be it a document or what
 * another one loads. Only an HTML page is, as it gets our tags and tells where the site is; the plan leaves it out.
 */
import { resolve } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { decodePath, NOWHERE, withoutQuery } from "../../core/paths.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { fileAt, publishedPathOf, type SiteAddress, sitePathOf } from "../model/links.ts";
import type { LeftOutReason } from "../model/report.ts";
import { type ServedFile, type SiteRule, UnclearRule } from "../model/site-rule.ts";
import { globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import { addToList } from "../plumbing/collections.ts";
import { loadedBytes } from "./file-bytes.ts";

/** One of each kind of file that holds the site's text. A rule that covers them all protects that text by itself. */
const WHOLE_SITE = [
  "index.html",
  "index.md",
  "llms.txt",
  "llms-full.txt",
  "api/posts.json",
  "sitehand/manifest.json",
  "sitehand/data/text-0.00000000.bin",
];

/** The rules of one list, as they apply if the site is under `mount`. */
interface MountedRules {
  rules: SiteRule[];
  mount: string;
}

export class Gate {
  /** The rules that cover our own files too, as on a preview. They are put aside, and the rest apply. */
  readonly wholeSiteRules: SiteRule[] = [];
  readonly #isInExclude: (file: string) => boolean;
  readonly #folder: SiteFolder;
  readonly #address: SiteAddress;
  readonly #host: string | undefined;
  readonly #statedPaths: Settings["statedPaths"];
  readonly #lists: MountedRules[] = [];
  readonly #byList = new Map<string, SiteRule[]>();
  readonly #verdicts = new Map<string, SiteRule | undefined>();

  constructor(rules: SiteRule[], folder: SiteFolder, address: SiteAddress, settings: Settings) {
    const { origin, hostname, pathname } = new URL(address.root ?? address.mount, NOWHERE);
    this.#folder = folder;
    this.#address = address;
    this.#host = origin === NOWHERE ? undefined : hostname;
    this.#isInExclude = globMatcher(settings.exclude ?? [], settings.base);
    this.#statedPaths = settings.statedPaths;
    for (const rule of [...rules, ...statedRules(settings)]) addToList(this.#byList, rule.list, rule);
    for (const list of this.#byList.values()) list.sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0));
    for (const list of this.#byList.values()) {
      if (!list.some(({ reason }) => reason)) continue;
      // On a site that is mounted under a path, owners write their rules both with that path and without it.
      const mounts = new Set([decodePath(pathname), "/", ...list.flatMap(({ mount }) => mount ?? [])]);
      for (const mount of mounts) this.#lists.push(this.#withoutWholeSite({ rules: list, mount }));
    }
  }

  isExcluded(file: string): boolean {
    return this.#namesOf(file).some(this.#isInExclude);
  }

  /** The rule that keeps a file from agents. One that closes the file counts before one for robots. */
  ruleAgainst(file: string): SiteRule | undefined {
    if (this.#lists.length === 0 || this.isExcluded(file)) return undefined;
    if (!this.#verdicts.has(file)) {
      const rules = this.#namesOf(file).flatMap((name) =>
        this.#lists.flatMap((list) => this.#ruleIn(list, name) ?? []),
      );
      this.#verdicts.set(file, rules.find(({ reason }) => closes(reason)) ?? rules.at(-1));
    }
    return this.#verdicts.get(file);
  }

  /** Why a file is closed, as the end of a sentence about it. `undefined` if it is open. */
  whyClosed(file: string): string | undefined {
    if (this.isExcluded(file)) return "is excluded";
    const rule = this.ruleAgainst(file);
    if (!rule || !closes(rule.reason)) return undefined;
    return `is behind a password or otherwise kept back, by line ${rule.line} of ${rule.file}`;
  }

  /** The bytes of a file that a document loads, or `undefined` if there is no such file. A closed file has none. */
  read(file: string): Buffer | undefined {
    return this.#folder.files.has(file) && this.whyClosed(file)
      ? Buffer.of()
      : loadedBytes(this.#folder, file);
  }

  /**
   * A page that is in no file, as a record's is, also goes by whatever would answer at its address. A query or a route
   * does not change that, and `a` may be a script, a page or a folder.
   */
  #namesOf(file: string): string[] {
    if (this.#folder.files.has(file)) return [file];
    const path = withoutQuery(publishedPathOf(file, this.#address));
    const name = decodePath(path);
    const served = fileAt(path, this.#folder.files);
    if (served) return [file, served];
    if (/(?:^|\/)$/.test(name)) return [file, `${name}index.html`];
    return /\.html?$/i.test(name) ? [file, name] : [file, name, `${name}.html`, `${name}/index.html`];
  }

  /** A page that is no HTML file is kept back with its file, and also with the address at which it is shown. */
  #ruleIn(list: MountedRules, file: string): SiteRule | undefined {
    const path = publishedPathOf(file, this.#address).replace(/#.*/s, "");
    if (/\.html?$/i.test(file)) return this.#decide(list.rules, this.#served(file, list.mount, path));
    const rules = file.endsWith(".md")
      ? list.rules.filter((rule) => !this.#isForTwins(rule, file, list))
      : list.rules;
    const own = this.#decide(rules, this.#served(file, list.mount));
    if (own || path === sitePathOf(file)) return own;
    return this.#decide(
      rules,
      this.#served(decodePath(path).replace(/(?<=^|\/)$/, "index.html"), list.mount, path),
    );
  }

  /** A rule for robots about all `*.md` is meant for the twins, and not for pages whose sources are Markdown. */
  #isForTwins(rule: SiteRule, file: string, { mount }: MountedRules): boolean {
    const covers = (name: string): boolean =>
      this.#matches(rule, this.#served(file.replace(/[^/]*$/, name), mount));
    return rule.reason !== undefined && !closes(rule.reason) && covers("any.md") && !covers("any.html");
  }

  #decide(rules: SiteRule[], served: ServedFile): SiteRule | undefined {
    const rule = rules.find((each) => this.#matches(each, served));
    return rule?.reason && rule;
  }

  #matches(rule: SiteRule, served: ServedFile): boolean {
    try {
      if (!rule.matches(served)) return false;
      const other = this.#byList.get(rule.tiedTo ?? "")?.find((each) => this.#matches(each, served));
      return !other || (other.file === rule.file && other.line === rule.line);
    } catch (error) {
      if (!(error instanceof UnclearRule)) throw error;
      if (Object.hasOwn(this.#statedPaths, rule.file)) return false;
      throw new SitehandError(whyUnclear(rule, this.#folder.dir), { cause: error });
    }
  }

  #withoutWholeSite(list: MountedRules): MountedRules {
    const { rules, mount } = list;
    const rule = this.#wholeSiteRuleIn(list);
    if (!rule) return list;
    if (!this.wholeSiteRules.some(({ file, text }) => file === rule.file && text === rule.text))
      this.wholeSiteRules.push(rule);
    return this.#withoutWholeSite({ rules: rules.filter((each) => each !== rule), mount });
  }

  #wholeSiteRuleIn(list: MountedRules): SiteRule | undefined {
    const probes = WHOLE_SITE.map((file) => this.#served(file, list.mount));
    try {
      const rule = list.rules.find(
        (each) => each.reason && probes.every((probe) => this.#matches(each, probe)),
      );
      if (!rule) return undefined;
      // An earlier rule may open one of our files to the public, though not the home page, which has only its own text.
      if (closes(rule.reason))
        return probes.slice(1).every((probe) => this.#decide(list.rules, probe)) ? rule : undefined;
      // A site that lets robots have some pages means what it says of the others.
      return this.#folder.pages.every((file) => this.#ruleIn(list, file)) ? rule : undefined;
    } catch (error) {
      // An unclear rule stops the build only when a file that would be published depends on it.
      if ((error as Error).cause instanceof UnclearRule) return undefined;
      throw error;
    }
  }

  #served(written: string, mount: string, path = sitePathOf(written)): ServedFile {
    const file = written.normalize("NFC");
    const main = mount + decodePath(path).normalize("NFC");
    const short = (mount + file).replace(/(?:\/index)?\.html?$/i, "");
    return { file, mount, host: this.#host, addresses: [main, mount + file, ...(short ? [short] : [])] };
  }
}

/** Whether the host does not give such a file to the public. The other reasons only ask robots to stay away. */
export function closes(reason: LeftOutReason | undefined): boolean {
  return reason === "basic-auth" || reason === "restricted" || reason === "not-deployed";
}

/** The paths that the owner gives for the rule files that we cannot follow. */
function statedRules({ statedPaths, base }: Settings): SiteRule[] {
  return Object.entries(statedPaths).map(([file, globs]) => {
    const isStated = globMatcher(globs, base);
    const matches = (served: ServedFile): boolean => isStated(served.file);
    return {
      list: `stated ${file}`,
      reason: "restricted",
      file,
      line: 1,
      text: [globs].flat().join(", "),
      matches,
    };
  });
}

function whyUnclear({ file, line, text }: SiteRule, dir: string): string {
  return (
    `Line ${line} of ${resolve(dir, file)} restricts access in a way that sitehand cannot follow: ${text}\n` +
    `  State the paths that it protects in sitehand.config.json, as in "siteRules": { ${JSON.stringify(file)}: ["staff/**"] }, or give [] if it protects no page.\n` +
    "  Or name all private pages with --exclude, and turn all rule files off with --no-site-rules."
  );
}
