/** Finds an installed package, and the packages that it is a front for. */
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Data } from "../../pipeline/entry.ts";
import { namesUnder, packageJsonIn } from "./package-json.ts";

interface FoundPackage {
  name: string;
  dir: string;
  realDir: string;
  json: Data;
}

const MAX_STEPS = 3;
const MAX_TYPES_BYTES = 1_000_000;
const RE_EXPORT = /^export (?:type )?(\*|\{[^{}]*\}) from ["']((?:@[^/"']+\/)?[^/"'.][^/"']*)/gm;

/** What each file of declarations exports from other packages. Every call asks, and some of the files are large. */
const reExports = new Map<string, { changedAt: number; found: { from: string; isWhole: boolean }[] }>();

/** Looks where Node would: in the `node_modules` of the folder, and of each folder above it. */
export function findPackage(name: string, from: string): FoundPackage | undefined {
  const dir = join(from, "node_modules", name);
  if (!existsSync(join(dir, "package.json")))
    return dirname(from) === from ? undefined : findPackage(name, dirname(from));
  try {
    return { name, dir, realDir: realpathSync(dir), json: packageJsonIn(dir) ?? {} };
  } catch {
    // An install is under way, or one package is damaged. That must not take the others' docs away.
    return undefined;
  }
}

/**
 * The packages whose API a package offers as its own, as `vue` does with `@vue/runtime-dom`. `@types/express` has most
 * of its text in `@types/express-serve-static-core`.
 */
export function packagesBehind(front: FoundPackage): FoundPackage[] {
  const found = new Map<string, FoundPackage>();
  let step = [front];
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    step = step.flatMap((each) => passedOnBy(each).flatMap((name) => findPackage(name, each.realDir) ?? []));
    for (const each of step) found.set(each.realDir, each);
  }
  return [...found.values()];
}

function passedOnBy({ name, realDir, json }: FoundPackage): string[] {
  const needed = namesUnder(json, "dependencies");
  if (needed.length === 0) return [];
  const exported = reExportsIn(join(realDir, String(json.types ?? json.typings ?? "index.d.ts")));
  // A few names from a stranger's package do not make that one's docs its own.
  const isPassedOn = (other: string): boolean =>
    exported.some(({ from, isWhole }) => from === other && (isWhole || other.startsWith(`@${name}/`)));
  return needed.filter(
    (other) => isPassedOn(other) || (name.startsWith("@types/") && other.startsWith(`${name}-`)),
  );
}

function reExportsIn(path: string): { from: string; isWhole: boolean }[] {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile() || stats.size > MAX_TYPES_BYTES) return [];
  if (reExports.get(path)?.changedAt !== stats.ctimeMs) {
    const matches = readFileSync(path, "utf8").matchAll(RE_EXPORT);
    const found = Array.from(matches, ([, names, from = ""]) => ({ from, isWhole: names === "*" }));
    reExports.set(path, { changedAt: stats.ctimeMs, found });
  }
  return reExports.get(path)?.found ?? [];
}
