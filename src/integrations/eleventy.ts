import type { Options } from "../pipeline/entry.ts";
import { EleventyUrls, type WrittenTemplate } from "./eleventy/urls.ts";
import { optionsFor } from "./shared/options.ts";
import { withPageFacts } from "./shared/page-facts.ts";
import { run } from "./shared/run.ts";

interface EleventyConfig {
  pathPrefix?: string;
  logger: { log(message: string): void; warn(message: string): void };
  on(event: "eleventy.after", listener: (build: EleventyBuild) => Promise<void>): unknown;
}

interface EleventyBuild {
  directories: { output: string };
  runMode: "build" | "watch" | "serve";
  outputMode: string;
  results: WrittenTemplate[];
}

/**
 * The Eleventy plugin: `eleventyConfig.addPlugin(sitehand)`. Eleventy's dev server serves the output folder, so
 * running after every build covers that too.
 */
export default function sitehand(eleventy: EleventyConfig, given: Options = {}): void {
  const urls = new EleventyUrls();
  eleventy.on("eleventy.after", async ({ directories, runMode, outputMode, results }) => {
    // Eleventy does not tell its plugins of a dry run.
    if (outputMode !== "fs" || process.argv.includes("--dryrun")) return;
    const { pathPrefix: base, logger } = eleventy;
    urls.add(directories.output, results);
    const common = await optionsFor({ root: ".", dir: directories.output, base }, given);
    const options = withPageFacts(common, { urls: urls.distinct() });
    // The dev server mounts the site at the path prefix, wherever it is deployed.
    await run(runMode === "serve" ? { ...options, base } : options, {
      info: (message) => runMode === "build" && logger.log(message),
      warn: (message) => logger.warn(message),
    });
  });
}
