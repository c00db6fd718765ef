import { resolve } from "node:path";
import type { BuildOptions, Options } from "../pipeline/entry.ts";
import { optionsFor } from "./shared/options.ts";
import { type Logger, run } from "./shared/run.ts";
import { type ViteDevHooks, viteDevHooks } from "./shared/vite-dev.ts";

interface ViteBuild {
  outDir: string;
  rollupOptions?: { output?: { dir?: string } | { dir?: string }[] };
}

interface ViteConfig {
  root: string;
  base: string;
  build: ViteBuild;
  environments?: Record<string, { build: ViteBuild }>;
  logger: Logger;
}

interface VitePlugin extends ViteDevHooks {
  name: string;
  configResolved(config: ViteConfig): Promise<void>;
  writeBundle(output: { dir?: string }, bundle: object): void;
  closeBundle: { sequential: true; handler(): Promise<void> };
}

/** The Vite plugin: `plugins: [sitehand()]`. */
export default function sitehand(given: Options = {}): VitePlugin {
  let options: BuildOptions;
  let logger: Logger;
  const foldersWithPages = new Set<string>();
  return {
    name: "sitehand",
    ...viteDevHooks(() => options),
    async configResolved({ root, base, build, environments, logger: viteLogger }) {
      logger = viteLogger;
      // A relative base, or the URL of a CDN, does not say where the pages are.
      const facts = {
        root,
        dir: expectedFolder(root, environments?.client?.build ?? build),
        base: /^\/(?!\/)/.test(base) ? base : undefined,
      };
      options = await optionsFor(facts, given);
    },
    writeBundle({ dir }, bundle) {
      if (dir && Object.keys(bundle).some((file) => file.endsWith(".html")))
        foldersWithPages.add(resolve(dir));
    },
    // Vite also closes a bundle that failed, a server's bundle, and the dev server.
    closeBundle: {
      sequential: true,
      async handler() {
        const folders = [...foldersWithPages];
        foldersWithPages.clear();
        for (const dir of folders) await run({ ...options, dir }, logger);
      },
    },
  };
}

/** Where the dev server looks for the last build. A build itself goes by the folder that it really wrote. */
function expectedFolder(root: string, { outDir, rollupOptions }: ViteBuild): string {
  const dir = [rollupOptions?.output].flat()[0]?.dir;
  // The bundler takes its own option from the working directory, and not from Vite's root.
  return dir ? resolve(dir) : resolve(root, outDir);
}
