/** Finds where a project's direct dependencies are installed. It reads files, and runs no package manager. */
import { sep } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { findPackage, packagesBehind } from "./find-package.ts";
import { namesUnder, packageJsonIn } from "./package-json.ts";
import { workspacesOf } from "./workspaces.ts";

/** One folder with docs of a dependency. There are several if it has `@types`, or is installed in two versions. */
export interface Installation {
  /** The dependency's name, as the project imports it. */
  site: string;
  /** The dependency's version, also where this folder is another package's. */
  packageVersion?: string;
  description?: string;
  /** The folder as the project reaches it. With pnpm that is a symbolic link. */
  dir: string;
  realDir: string;
  /** The name and the version of the package in this folder. */
  id: string;
}

export interface Dependencies {
  installed: Installation[];
  /** Those that the project needs and lacks. */
  missing: string[];
}

const NEEDED = ["dependencies", "devDependencies"];
const OPTIONAL = ["optionalDependencies", "peerDependencies"];

export async function dependenciesOf(project: string): Promise<Dependencies> {
  const json = packageJsonIn(project);
  if (!json)
    throw new SitehandError(`${project} has no package.json; name the project's folder after --project.`);
  const byFolder = new Map<string, Installation>();
  const missing = new Set<string>();
  for (const dir of [project, ...(await workspacesOf(project, json))]) {
    const own = dir === project ? json : (packageJsonIn(dir) ?? {});
    const needed = new Set(namesUnder(own, ...NEEDED).map(ownerOf));
    for (const site of new Set([...needed, ...namesUnder(own, ...OPTIONAL).map(ownerOf)])) {
      const installations = installationsOf(site, dir);
      if (installations.length === 0 && needed.has(site)) missing.add(site);
      for (const each of installations) if (!byFolder.has(keyOf(each))) byFolder.set(keyOf(each), each);
    }
  }
  const installed = [...byFolder.values()];
  for (const { site } of installed) missing.delete(site);
  return { installed, missing: [...missing] };
}

function keyOf({ site, realDir }: Installation): string {
  return `${site} ${realDir}`;
}

/** Whether it is a folder that someone works in, such as a workspace, and no copy that a package manager made. */
export function isLinked({ realDir }: Installation): boolean {
  return !realDir.split(sep).includes("node_modules");
}

/** `@types/babel__core` describes `@babel/core`. */
function ownerOf(name: string): string {
  return name.replace(/^@types\/(.+)__/, "@$1/").replace(/^@types\//, "");
}

function installationsOf(site: string, from: string): Installation[] {
  const types = `@types/${site.replace(/^@(.+)\//, "$1__")}`;
  const found = [site, types].flatMap((name) => findPackage(name, from) ?? []);
  const { version, description } = found[0]?.json ?? {};
  return [...found, ...found.flatMap(packagesBehind)].map(({ name, dir, realDir, json }) => ({
    site,
    packageVersion: typeof version === "string" ? version : undefined,
    description: typeof description === "string" ? description : undefined,
    dir,
    realDir,
    id: `${json.name ?? name}@${json.version ?? ""}`,
  }));
}
