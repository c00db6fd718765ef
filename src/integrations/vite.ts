import { resolve } from "node:path";
import type { BuildOptions, Options } from "../pipeline/options/types.ts";
import { optionsFor } from "./shared/options.ts";
import { type Logger, run } from "./shared/run.ts";
import { type ViteDevHooks, viteDevHooks } from "./shared/vite-dev.ts";

interface ViteConfig {
  root: string;
  base: string;
  build: { outDir: string };
  logger: Logger;
}

interface VitePlugin extends ViteDevHooks {
  name: string;
  configResolved(config: ViteConfig): Promise<void>;
  writeBundle(output: unknown, bundle: object): void;
  closeBundle: { sequential: true; handler(): Promise<void> };
}

/** The Vite plugin: `plugins: [sitehand()]`. */
export default function sitehand(given: Options = {}): VitePlugin {
  let options: BuildOptions;
  let logger: Logger;
  let wrotePages = false;
  return {
    name: "sitehand",
    ...viteDevHooks(() => options),
    async configResolved({ root, base, build, logger: viteLogger }) {
      logger = viteLogger;
      // A relative base, or the URL of a CDN, does not say where the pages are.
      const facts = {
        root,
        dir: resolve(root, build.outDir),
        base: /^\/(?!\/)/.test(base) ? base : undefined,
      };
      options = await optionsFor(facts, given);
    },
    writeBundle(_output, bundle) {
      wrotePages ||= Object.keys(bundle).some((file) => file.endsWith(".html"));
    },
    // Vite also closes a bundle that failed, a server's bundle, and the dev server.
    closeBundle: {
      sequential: true,
      async handler() {
        if (!wrotePages) return;
        wrotePages = false;
        await run(options, logger);
      },
    },
  };
}
