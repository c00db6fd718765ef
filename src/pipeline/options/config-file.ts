import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { decodePage } from "../plumbing/text.ts";
import { type ConfigFile, checkConfigFile } from "./check.ts";
import type { Options } from "./types.ts";

const CONFIG_NAMES = ["sitehand.config.js", "sitehand.config.mjs", "sitehand.config.json"];

/** The options in `file` or, without one, in the config file of `folder`, if it has one. */
export async function loadConfig(file: string | undefined, folder = "."): Promise<Options> {
  const { sources: _, ...options } = await contentOf(file, folder);
  return options;
}

/** The sources that a config file names for a server, each with its URL or path. A build has no use for them. */
export async function loadSources(file: string): Promise<Record<string, string>> {
  return (await contentOf(file, ".")).sources ?? {};
}

async function contentOf(file: string | undefined, folder: string): Promise<ConfigFile> {
  const found =
    file === undefined ? CONFIG_NAMES.map((name) => join(folder, name)).filter(existsSync) : [file];
  const [path, second] = found;
  if (path === undefined) return {};
  if (second)
    throw new SitehandError(`Both ${path} and ${second} exist; remove one, or name one with --config.`);
  if (!existsSync(path)) throw new SitehandError(`The config file ${path} does not exist; check the path.`);
  const config = await evaluate(path);
  if (config === undefined)
    throw new SitehandError(`The config file ${path} has no default export; write "export default { ... }".`);
  const options = checkConfigFile(config, path);
  // A path with a garbled letter matches no page, and so would keep none back.
  if (JSON.stringify(options).includes("\ufffd") && !isUtf8(readFileSync(path)))
    throw new SitehandError(
      `The config file ${path} is not in UTF-8. It may be in Windows-1252; save it as UTF-8.`,
    );
  return options;
}

async function evaluate(path: string): Promise<unknown> {
  try {
    if (/\.json$/i.test(path)) return JSON.parse(decodePage(readFileSync(path)));
    return (await import(pathToFileURL(path).href)).default;
  } catch (error) {
    const reason = messageOf(error).replace(/\s+/g, " ");
    throw new SitehandError(`The config file ${path} cannot be read (${reason}); mend it and run again.`);
  }
}
