import { resolve } from "node:path";
import { normalBase } from "../../core/paths.ts";
import { checkBuildOptions } from "./check.ts";
import { type Defaulted, OPTION_ROWS } from "./table.ts";
import type { BuildOptions, LlmsOptions } from "./types.ts";

type WithDefaults = Omit<BuildOptions, Defaulted> & Required<Pick<BuildOptions, Defaulted>>;

/** The options of one build: checked, with their defaults, and each in one spelling. */
export interface Settings extends WithDefaults {
  /** Starts and ends with a slash, and is percent-encoded. */
  base?: string;
  content?: string;
  ignore?: string;
  llms: boolean;
  llmsOptions: LlmsOptions;
  siteRules: boolean;
  /** What the rule files that we cannot follow protect, by file. */
  statedPaths: Record<string, string | string[]>;
  dryRun: boolean;
}

/** `presets` hold where `given` says nothing. */
export function settingsOf(given: BuildOptions, presets: Partial<BuildOptions> = {}): Settings {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...presets, ...Object.fromEntries(stated) } as BuildOptions;
  checkBuildOptions(options);
  const sitePath = options.site === undefined ? "/" : new URL(options.site).pathname;
  const base = options.base ?? (sitePath === "/" ? undefined : sitePath);
  const defaults = OPTION_ROWS.map(([name, row]) => [name, row.default]);
  return {
    ...(Object.fromEntries([...defaults, ...Object.entries(options)]) as WithDefaults),
    dir: resolve(options.dir),
    base: base === undefined ? undefined : normalBase(base),
    content: selectorOf(options.content),
    ignore: selectorOf(options.ignore),
    llms: options.llms !== false,
    llmsOptions: typeof options.llms === "object" ? options.llms : {},
    siteRules: options.siteRules !== false,
    statedPaths: typeof options.siteRules === "object" ? options.siteRules : {},
    dryRun: options.dryRun ?? false,
  };
}

function selectorOf(selectors: string | string[] = []): string | undefined {
  return [selectors].flat().join(", ") || undefined;
}
