/** Finds a site's rule files, and has each one read. To follow another host, write its reader and give it a row. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { messageOf, SitehandError } from "../../../core/failure.ts";
import type { SiteFolder } from "../../folder/site-folder.ts";
import type { HostRule, RuleFile, SiteRule } from "../../model/site-rule.ts";
import { decodeText } from "../../plumbing/text.ts";
import { readHtaccess } from "./apache.ts";
import { readStaticWebAppConfig } from "./azure.ts";
import { readFirebaseJson } from "./firebase.ts";
import { readIgnoreFile } from "./ignore-file.ts";
import { ASKS_FOR_PASSWORD, readMiddleware } from "./middleware.ts";
import { readHeadersFile, readNetlifyToml, readRedirectsFile } from "./netlify.ts";
import { readRobotsTxt } from "./robots.ts";
import { readVercelJson } from "./vercel.ts";

/** A path where a rule file may be, and the folder of the site that it would be about. */
type RuleFilePlace = [path: string, folder: string];

type FindRuleFiles = (site: SiteFolder) => RuleFilePlace[];

/** A file that does not match `mentions` has no rules for us, and is not parsed. */
type RuleFileRow = [
  find: FindRuleFiles,
  read: (file: RuleFile) => HostRule[] | Promise<HostRule[]>,
  mentions?: RegExp,
];

const RULE_FILES: RuleFileRow[] = [
  [atTop("robots.txt"), readRobotsTxt],
  [atTop("_headers"), readHeadersFile],
  [atTop("_redirects"), readRedirectsFile],
  [inProject("netlify.toml"), readNetlifyToml, /headers|redirects|edge_functions/],
  [inProject("vercel.json"), readVercelJson, /headers|redirects|routes/],
  [inProject("firebase.json"), readFirebaseJson, /hosting/],
  [inProject("staticwebapp.config.json"), readStaticWebAppConfig],
  [atTop("routes.json"), readStaticWebAppConfig, /allowedRoles/],
  // In the project, `.vercelignore` is about the sources that are uploaded, and not about what is built from them.
  [atTop(".assetsignore", ".vercelignore", ".surgeignore"), readIgnoreFile],
  [inAnyFolder(/(?<=^|\/)\.htaccess$/), readHtaccess],
  [inAnyFolder(/(?<=^|\/)web\.config$/i), async (file) => (await import("./iis.ts")).readWebConfig(file)],
  [middlewareFiles, readMiddleware, ASKS_FOR_PASSWORD],
];

/** Rules that we do not see would let private pages through, so a file that cannot be read fails the build. */
export async function readSiteRules(site: SiteFolder): Promise<SiteRule[]> {
  let rules: SiteRule[] = [];
  for (const [find, read, mentions = /\S/] of RULE_FILES) {
    for (const [path, folder] of find(site)) {
      try {
        const text = textAt(path);
        if (!mentions.test(text)) continue;
        const mountIn = (dir: unknown): string | undefined => mountOf(site.dir, dir, dirname(path));
        const file = slashed(relative(site.dir, path));
        const found = await read({ text, folder, mountIn });
        rules = rules.concat(
          found.map((rule) => ({ ...rule, file, line: rule.line ?? lineOf(rule.text, text) })),
        );
      } catch (error) {
        const reason = messageOf(error).split("\n")[0];
        throw new SitehandError(`Could not read ${path} (${reason}), which may keep pages private; mend it.`);
      }
    }
  }
  const garbled = rules.find(({ text }) => text.includes("\ufffd"));
  if (!garbled) return rules;
  throw new SitehandError(
    `Line ${garbled.line} of ${resolve(site.dir, garbled.file)} may keep pages private, but it is not in UTF-8. It may be in Windows-1252; save the file as UTF-8.`,
  );
}

/** A symbolic link is followed, as the host would. */
function textAt(path: string): string {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? decodeText(readFileSync(path)).replace(/\r\n?/g, "\n") : "";
}

function lineOf(part: string, text: string): number {
  const at = [JSON.stringify(part), part].map((each) => text.indexOf(each)).find((index) => index >= 0);
  return text.slice(0, at ?? 0).split("\n").length;
}

function atTop(...names: string[]): FindRuleFiles {
  return ({ dir }) => names.map((name) => [join(dir, name), ""]);
}

/** The deepest comes first, as it overrules those above it. */
function inAnyFolder(name: RegExp): FindRuleFiles {
  return ({ dir, files, links }) =>
    [...files, ...links]
      .filter((file) => name.test(file))
      .sort((a, b) => b.length - a.length)
      .map((file) => [join(dir, file), file.replace(name, "").normalize("NFC")]);
}

function inProject(name: string): FindRuleFiles {
  return ({ dir }) => projectFolders(dir).map((folder) => [join(folder, name), ""]);
}

/** The site's folder and its parent, the folder that the build runs in, and those between them. */
function projectFolders(dir: string): string[] {
  const folders = new Set([dir, dirname(dir)]);
  for (let folder = dir; pathFrom(process.cwd(), folder); folder = dirname(folder)) folders.add(folder);
  return [...folders.add(process.cwd())];
}

/** Where Cloudflare Pages, Vercel and Netlify look for code that runs before a file is served. */
function middlewareFiles({ dir, folders }: SiteFolder): RuleFilePlace[] {
  const scripts = (stem: string, folder = ""): RuleFilePlace[] =>
    [".js", ".ts"].map((ending) => [stem + ending, folder]);
  const entriesOf = (path: string): string[] => (existsSync(`${path}/`) ? readdirSync(path) : []);
  return projectFolders(dir).flatMap((project) => {
    const [functions, edge] = [join(project, "functions"), join(project, "netlify/edge-functions")];
    const guarded = ["", ...[...folders].map((folder) => `${folder}/`)];
    return [
      ...scripts(join(project, project === dir ? "_worker" : "middleware")),
      ...entriesOf(edge).map((name): RuleFilePlace => [join(edge, name), ""]),
      ...(existsSync(`${functions}/`) ? guarded : [])
        .filter((folder) => existsSync(join(functions, folder, "/")))
        .flatMap((folder) => scripts(join(functions, folder, "_middleware"), folder)),
    ];
  });
}

function mountOf(siteDir: string, published: unknown, from: string): string | undefined {
  const path = typeof published === "string" ? pathFrom(join(from, published), siteDir) : undefined;
  return path === undefined ? undefined : `/${path && `${path}/`}`;
}

/** The way from a folder down to `path`: empty for the folder itself, and `undefined` if `path` is outside it. */
function pathFrom(folder: string, path: string): string | undefined {
  const way = slashed(relative(folder, path));
  return /^\.\.(?:\/|$)/.test(way) || isAbsolute(way) ? undefined : way;
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}
