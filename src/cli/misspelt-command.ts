import { existsSync } from "node:fs";
import type { Command } from "commander";
import { nearest } from "../core/nearest.ts";
import { UsageError } from "./terminal.ts";

/** `build` is the default command, so in `sitehand clena dist` it would take "clena" for its folder. */
export function assertNoMisspeltCommand(program: Command, [first = "", second = "-"]: string[]): void {
  const names = program.commands.map((command) => command.name());
  if (!/^\w[\w-]*$/.test(first) || second.startsWith("-")) return;
  if ([...names, "help"].includes(first) || existsSync(first)) return;
  const [meant] = nearest(first, names, String, 1);
  throw new UsageError(`There is no command or folder "${first}"; did you mean "sitehand ${meant}"?`);
}
