import type { Options } from "../pipeline/options/types.ts";
import { optionsFor } from "./shared/options.ts";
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
}

/**
 * The Eleventy plugin: `eleventyConfig.addPlugin(sitehand)`. Eleventy's dev server serves the output folder, so
 * running after every build covers that too.
 */
export default function sitehand(eleventy: EleventyConfig, given: Options = {}): void {
  eleventy.on("eleventy.after", async ({ directories, runMode, outputMode }) => {
    // Eleventy does not tell its plugins of a dry run.
    if (outputMode !== "fs" || process.argv.includes("--dryrun")) return;
    const { pathPrefix: base, logger } = eleventy;
    const options = await optionsFor({ root: ".", dir: directories.output, base }, given);
    // The dev server mounts the site at the path prefix, wherever it is deployed.
    await run(runMode === "serve" ? { ...options, base } : options, {
      info: (message) => runMode === "build" && logger.log(message),
      warn: (message) => logger.warn(message),
    });
  });
}
