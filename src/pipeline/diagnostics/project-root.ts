import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SiteFolder } from "../folder/site-folder.ts";
import type { BuildReport } from "../model/report.ts";

/** Files that belong to a project's sources. */
const PROJECT_FILES = [
  ...["package.json", "deno.json", "Gemfile", "pyproject.toml", "requirements.txt", "Cargo.toml", "go.mod"],
  ...["mkdocs.yml", "hugo.toml", "hugo.yaml", "config.toml", "_config.yml", "book.toml", "conf.py"],
];

/** Where generators put a site. These names mean nothing else, so `.git` beside one is enough of a sign. */
const OUTPUT_FOLDERS = [
  "dist",
  "_site",
  "_build/html",
  "docs/_build/html",
  ".vitepress/dist",
  "docs/.vitepress/dist",
];

/** These are also names of a site's sections, and a published site may be a git checkout. */
const LIKELY_OUTPUT_FOLDERS = ["build/html", "build", "out", "site", "public", "book", "output"];

/** Warns if the folder is a project's root. Its HTML files are then sources, which a build would edit. */
export function projectRootWarnings({ dir, files, folders }: SiteFolder): BuildReport["warnings"] {
  const projectFile = PROJECT_FILES.find((file) => files.has(file));
  const sign = projectFile ?? (existsSync(join(dir, ".git")) ? ".git" : undefined);
  const holdsPages = (name: string): boolean =>
    folders.has(name) && [...files].some((file) => file.startsWith(`${name}/`) && /\.html?$/i.test(file));
  const names = projectFile ? [...OUTPUT_FOLDERS, ...LIKELY_OUTPUT_FOLDERS] : OUTPUT_FOLDERS;
  const output = sign && names.find(holdsPages);
  if (!output) return [];
  const message =
    `This folder looks like a project's root, as it has ${sign} and ${output}/. Its HTML may be source files. ` +
    `Run sitehand on ${join(dir, output)} instead; "sitehand clean" undoes a build here.`;
  return [{ code: "project-root", message, files: [`${output}/`] }];
}
