import { counted } from "../../core/text.ts";
import { harmless } from "../../node/terminal-text.ts";
import type { BuildOptions } from "../../pipeline/entry.ts";
import { build } from "../../pipeline/entry.ts";

export interface Logger {
  info(message: string): void;
  warn(message: string): void;
}

/** Builds, and reports through the generator's logger. A failure rejects, and so fails the generator's build. */
export async function run(options: BuildOptions, logger: Logger, label = "[sitehand] "): Promise<void> {
  const { warnings, notices, pages, tools } = await build(options);
  const line = (text: string): string => harmless(label + text);
  for (const { code, message } of warnings) logger.warn(line(`${code}: ${message}`));
  for (const { message } of notices) logger.info(line(message));
  logger.info(
    line(`Agents can read ${counted(pages.length, "page")}. Tools: ${tools.join(", ") || "none"}.`),
  );
}
