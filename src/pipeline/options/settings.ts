import { resolve } from "node:path";
import { normalBase } from "../../core/paths.ts";
import { checkBuildOptions } from "./check.ts";
import type { BuildOptions } from "./types.ts";

type Defaulted =
  "preset" | "search" | "polyfill" | "twins" | "llms" | "discovery" | "inject" | "strict" | "dryRun";

/** The options of one build: checked, with their defaults, and each in one spelling. */
export interface Settings extends Omit<BuildOptions, Defaulted>, Required<Pick<BuildOptions, Defaulted>> {
  /** Starts and ends with a slash, and is percent-encoded. */
  base?: string;
  content?: string;
  ignore?: string;
}

export function settingsOf(options: BuildOptions): Settings {
  checkBuildOptions(options);
  const sitePath = options.site === undefined ? "/" : new URL(options.site).pathname;
  const base = options.base ?? (sitePath === "/" ? undefined : sitePath);
  return {
    ...options,
    dir: resolve(options.dir),
    base: base === undefined ? undefined : normalBase(base),
    content: selectorOf(options.content),
    ignore: selectorOf(options.ignore),
    preset: options.preset ?? "auto",
    search: options.search ?? "builtin",
    polyfill: options.polyfill ?? false,
    twins: options.twins ?? true,
    llms: options.llms ?? true,
    discovery: options.discovery ?? true,
    inject: options.inject ?? true,
    strict: options.strict ?? false,
    dryRun: options.dryRun ?? false,
  };
}

function selectorOf(selectors: string | string[] = []): string | undefined {
  return [selectors].flat().join(", ") || undefined;
}
