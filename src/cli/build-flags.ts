import { type Command, Option } from "commander";
import type { BuildOptions } from "../pipeline/entry.ts";
import { OPTION_ROWS, type OptionRow } from "../pipeline/entry.ts";
import { parseJson } from "./parse-json.ts";

/** What the flags of `build` give: its options, and two that only the command has. */
export type BuildFlags = Omit<BuildOptions, "dir"> & { config?: string; json?: boolean };

export function addBuildFlags(command: Command): Command {
  return addOptionFlags(command)
    .option("--dry-run", "write nothing; list what would be published, left out and edited")
    .option("--json", "print the report as JSON");
}

/** The flags that say how a site is read. */
export function addOptionFlags(command: Command): Command {
  for (const [name, row] of OPTION_ROWS) for (const flag of flagsOf(name, row)) command.addOption(flag);
  return command
    .option("--threads <count>", "threads to use (default: one for each core)", Number)
    .option("--config <file>", "config file (default: sitehand.config.js, .mjs or .json)");
}

/** Spells `--twins false` and `--twins=false` as `--no-twins`, since `--search false` leads people to type them. */
export function withPlainSwitches(args: string[]): string[] {
  const switches = OPTION_ROWS.filter(([, { takes }]) => takes.flag === "switch").map(([name]) =>
    kebab(name),
  );
  const result: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    const [, name = "", joined] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
    const value = joined ?? args[index + 1];
    const hasValue = switches.includes(name) && (value === "true" || value === "false");
    result.push(hasValue ? `--${value === "false" ? "no-" : ""}${name}` : arg);
    if (hasValue && joined === undefined) index++;
  }
  return result;
}

/** No flag has a default of its own, as that would overrule the config file. */
function flagsOf(name: string, { takes, help, default: preset }: OptionRow): Option[] {
  const flag = `--${kebab(name)}`;
  const negated = `--no-${kebab(name)}`;
  // A switch has both forms, so that a flag can overrule the config file either way.
  if (takes.flag === "switch") {
    return [
      new Option(flag, `turn on ${help}`).hideHelp(preset === true),
      new Option(negated, `leave out ${help}`).hideHelp(preset !== true),
    ];
  }
  const takesFalse = takes.check(false) === undefined;
  const parse = {
    single: (value: string) => (takesFalse && value === "false" ? false : value),
    repeated: (value: string, earlier: string[] = []) => [...earlier, value],
    commas: (value: string, earlier: string[] = []) => [
      ...earlier,
      ...value.split(",").map((each) => each.trim()),
    ],
    json: (value: string) => parseJson(value, flag),
  }[takes.flag] as (value: string, earlier: unknown) => unknown;
  const note = { single: "", repeated: "; may be repeated", commas: ", separated by commas", json: "" }[
    takes.flag
  ];
  const description = `${help}${note}${preset === undefined ? "" : ` (default: ${preset})`}`;
  const option = new Option(`${flag} <${takes.placeholder}>`, description).argParser(parse);
  return takesFalse ? [option, new Option(negated, `the same as ${flag} false`)] : [option];
}

function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
