import type { Command } from "commander";
import { SitehandError } from "../core/failure.ts";
import { nearest } from "../core/nearest.ts";
import { counted } from "../core/text.ts";
import { type CachedSource, cachedSources, maxCacheBytes, removeFromCache } from "../node/cache/contents.ts";
import { cacheFolder } from "../pipeline/entry.ts";
import { size } from "./build-summary.ts";
import { print, printJson } from "./terminal.ts";

export function addMirrors(program: Command): void {
  program
    .command("mirrors")
    .description("list the mirrors and the packages in your cache")
    .option("--remove <name>", "delete one; a package's name without a version deletes all its versions")
    .option("--json", "print an array")
    .action(({ remove, json }: { remove?: string; json?: boolean }) => {
      const sources = remove === undefined ? cachedSources() : called(remove, cachedSources());
      if (remove !== undefined) for (const { dir } of sources) removeFromCache(dir);
      if (json) printJson(sources);
      else if (remove === undefined) print(listing(sources));
      else print(sources.map(({ name, bytes }) => `Removed ${name} (${size(bytes)}).`).join("\n"));
    });
}

function called(wanted: string, sources: CachedSource[]): CachedSource[] {
  const bare = (text = ""): string => text.replace(/\/$/, "");
  const exact = sources.filter(({ name, source, dir }) =>
    [name, source ?? name, dir].map(bare).includes(bare(wanted)),
  );
  const found =
    exact.length > 0
      ? exact
      : sources.filter(({ name, kind }) => kind === "package" && name.startsWith(`${wanted}@`));
  if (found.length > 0) return found;
  const near = nearest(
    wanted,
    sources.map(({ name }) => name),
    String,
    3,
  );
  throw new SitehandError(
    `The cache has nothing named ${wanted}; ${near.length > 0 ? `the nearest are ${near.join(", ")}` : "it is empty"}.`,
  );
}

function listing(sources: CachedSource[]): string {
  if (sources.length === 0) return `${cacheFolder()} has no mirrors and no packages.`;
  const rows = [
    ["Name", "Size", "Age", "Source"],
    ...sources.map(({ name, bytes, updated, source, kind }) => [
      name,
      size(bytes),
      ageOf(updated),
      source ?? kind,
    ]),
  ];
  const widths = [0, 1, 2].map((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const total = sources.reduce((sum, { bytes }) => sum + bytes, 0);
  return [
    ...rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")),
    "",
    `${size(total)} of at most ${size(maxCacheBytes())}, in ${cacheFolder()}`,
  ].join("\n");
}

function ageOf(time: string): string {
  const minutes = Math.max(0, Math.round((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60
    ? counted(Math.round(minutes / 60), "hour")
    : counted(Math.round(minutes / 60 / 24), "day");
}
