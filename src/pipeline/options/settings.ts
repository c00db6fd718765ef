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
  dryRun: boolean;
}

export function settingsOf(options: BuildOptions): Settings {
  checkBuildOptions(options);
  const sitePath = options.site === undefined ? "/" : new URL(options.site).pathname;
  const base = options.base ?? (sitePath === "/" ? undefined : sitePath);
  const defaults = OPTION_ROWS.map(([name, row]) => [name, row.default]);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return {
    ...(Object.fromEntries([...defaults, ...given]) as WithDefaults),
    dir: resolve(options.dir),
    base: base === undefined ? undefined : normalBase(base),
    content: selectorOf(options.content),
    ignore: selectorOf(options.ignore),
    llms: options.llms !== false,
    llmsOptions: typeof options.llms === "object" ? options.llms : {},
    dryRun: options.dryRun ?? false,
  };
}

function selectorOf(selectors: string | string[] = []): string | undefined {
  return [selectors].flat().join(", ") || undefined;
}
