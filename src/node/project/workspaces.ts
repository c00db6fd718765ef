/** Finds the workspaces of a project, as npm, Yarn and pnpm list them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import picomatch from "picomatch";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { type Data, decodeText, isData } from "../../pipeline/entry.ts";

export async function workspacesOf(dir: string, { workspaces }: Data): Promise<string[]> {
  const patterns = [isData(workspaces) ? workspaces.packages : workspaces, await pnpmPatterns(dir)]
    .flat()
    .filter((pattern) => typeof pattern === "string")
    .map((pattern) => pattern.replace(/(?<=^!?)\.\/|\/+$/g, ""));
  const isLeftOut = picomatch(patterns.filter((each) => each.startsWith("!")).map((each) => each.slice(1)));
  const folders = patterns
    .filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => foldersAt(dir, pattern.split("/")));
  return [...new Set(folders)].filter(
    (folder) => folder !== dir && !isLeftOut(relative(dir, folder).replaceAll(sep, "/")),
  );
}

async function pnpmPatterns(dir: string): Promise<unknown> {
  const path = join(dir, "pnpm-workspace.yaml");
  if (!existsSync(path)) return [];
  const { loadAll } = await import("js-yaml");
  try {
    const [settings] = loadAll(decodeText(readFileSync(path)));
    return isData(settings) && settings.packages;
  } catch (error) {
    throw new SitehandError(`${path} cannot be read (${messageOf(error)}); mend it and try again.`);
  }
}

/** Only the folders that a pattern can reach are listed, as a project may be huge. */
function foldersAt(dir: string, [segment, ...rest]: string[]): string[] {
  if (segment === undefined) return [dir];
  if (!picomatch.scan(segment).isGlob) return foldersAt(join(dir, segment), rest);
  const names = existsSync(dir)
    ? readdirSync(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
        .map(({ name }) => name)
        .filter((name) => picomatch.isMatch(name, segment))
    : [];
  if (segment !== "**") return names.flatMap((name) => foldersAt(join(dir, name), rest));
  return [
    ...foldersAt(dir, rest),
    ...names.flatMap((name) => foldersAt(join(dir, name), [segment, ...rest])),
  ];
}
