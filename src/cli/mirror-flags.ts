/** The flags that say how a site is fetched. `mirror` has them, and so have the commands that take `--mirror`. */
import { type Command, InvalidArgumentError } from "commander";
import { parseUrl } from "../core/paths.ts";
import type { HeaderList } from "../node/mirror/fetch/request.ts";
import { DEFAULT_LIMITS, type Reach } from "../node/mirror/model/limits.ts";
import { isWebUrl } from "../node/open-site.ts";
import { UsageError } from "./terminal.ts";

export interface FetchFlags extends Reach {
  header?: string[];
}

const HEADER = /^\s*(?:(https?:\/\/\S+)\s+)?([\w!#$%&'*+.^`|~-]+):([\t\x20-\x7e\x80-\xff]*)$/;
const BYTES_PER_UNIT: Record<string, number> = { "": 1, k: 1e3, m: 1e6, g: 1e9 };

export function addFetchFlags(command: Command): Command {
  const { maxPages, maxBytes, maxDepth } = DEFAULT_LIMITS;
  return command
    .option(
      "--header <header>",
      '"Name: value", sent to the site\'s origin alone; may be repeated',
      // Checked later, as Commander would print a value that it refuses.
      (value: string, earlier: string[] = []) => [...earlier, value],
    )
    .option("--under <path>", "the folder to keep to (default: where the docs begin)")
    .option("--max-pages <count>", `the most pages to fetch (default: ${maxPages})`, countFrom(1))
    .option("--max-bytes <size>", `the most that they may weigh (default: ${maxBytes / 1e6}MB)`, parseSize)
    .option("--max-depth <count>", `the most links from the first page (default: ${maxDepth})`, countFrom(0));
}

export function limitsOf(flags: FetchFlags): Reach {
  return Object.fromEntries(
    Object.entries(flags).filter(([name]) => name in DEFAULT_LIMITS || name === "under"),
  );
}

/** The headers for each origin among `locations`. No message repeats a header, as it may be a secret. */
export function headersOf({ header = [] }: FetchFlags, locations: string[]): Map<string, HeaderList> {
  const origins = locations.filter(isWebUrl).flatMap((url) => parseUrl(url)?.origin ?? []);
  const headers = new Map(origins.map((origin): [string, HeaderList] => [origin, []]));
  for (const text of header) {
    const [, url, name, value] = HEADER.exec(text) ?? [];
    if (!name || value === undefined)
      throw new UsageError('A --header is not written as "Name: value" on one line; put it in quotes.');
    if (!url && headers.size > 1) {
      throw new UsageError(
        `With several hosts, a --header must say which one it is for, as in --header "${origins[0]} Name: value".`,
      );
    }
    const list = headers.get((url ? parseUrl(url)?.origin : origins[0]) ?? "");
    if (!list) throw new UsageError("A --header is for none of the URLs that were given; check its host.");
    list.push([name, value.trim()]);
  }
  return headers;
}

export function countFrom(min: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${min} or more.`);
  };
}

function parseSize(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*([kmg]?)b?$/.exec(text.toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * (BYTES_PER_UNIT[unit] ?? 1));
  if (bytes >= 1) return bytes;
  throw new InvalidArgumentError("Give a number of bytes, or a size such as 800MB or 2GB.");
}
