/** A folder of docs often links to Markdown elsewhere in its project, as with `index.md` for `../README.md`. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { compareText } from "../../core/text.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { MARKDOWN_FILE } from "../model/generated-paths.ts";
import type { FileProblem, Source } from "../model/source.ts";

const NOT_FOLLOWED = "It is a symbolic link that does not lead to a Markdown file in the same project.";

/**
 * Lists such links as files. The folder may be a stranger's, so one that leads to another kind of file, or out of the
 * project, is not followed.
 */
export function withLinkedMarkdown(folder: SiteFolder): Pick<Source, "folder" | "problems"> {
  const links = folder.links.filter((link) => MARKDOWN_FILE.test(link));
  if (links.length === 0) return { folder, problems: [] };
  const project = join(projectOf(folder.dir), sep);
  const files = [...folder.files];
  const problems: FileProblem[] = [];
  for (const file of links) {
    const path = join(folder.dir, file);
    const target = existsSync(path) && statSync(path).isFile() ? realpathSync(path) : "";
    if (target.startsWith(project) && MARKDOWN_FILE.test(target)) files.push(file);
    else problems.push({ file, problem: NOT_FOLLOWED });
  }
  return { folder: { ...folder, files: new Set(files.sort(compareText)) }, problems };
}

/** The nearest repository that holds the folder, or else the folder's parent. */
function projectOf(dir: string): string {
  for (let folder = dir; folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, ".git"))) return folder;
  return dirname(dir);
}
