import { fileURLToPath } from "node:url";
import type { BuildOptions, Options } from "../pipeline/entry.ts";
import { type PagesConfig, pageFactsOf } from "./astro/pages.ts";
import { type DevServer, devMiddleware, devScriptUrl } from "./shared/dev-server.ts";
import { optionsFor } from "./shared/options.ts";
import { withPageFacts } from "./shared/page-facts.ts";
import { type Logger, run } from "./shared/run.ts";

interface AstroConfig extends PagesConfig {
  root: URL;
  outDir: URL;
  build: { client: URL };
  site?: string;
  base: string;
}

interface AstroIntegration {
  name: string;
  hooks: {
    "astro:config:setup"(setup: {
      command: string;
      config: AstroConfig;
      injectScript(stage: "head-inline", code: string): void;
    }): void;
    "astro:config:done"(done: { config: AstroConfig; buildOutput: string }): Promise<void>;
    "astro:server:setup"(setup: { server: DevServer }): void;
    "astro:build:done"(done: { dir: URL; logger: Logger }): Promise<void>;
  };
}

/** The Astro integration: `integrations: [sitehand()]`. */
export default function sitehand(given: Options = {}): AstroIntegration {
  let options: BuildOptions;
  let resolved: AstroConfig;
  return {
    name: "sitehand",
    hooks: {
      "astro:config:setup"({ command, config, injectScript }) {
        // Of Astro's stages, this is the one that Vite does not process.
        if (command === "dev")
          injectScript("head-inline", `import(${JSON.stringify(devScriptUrl(config.base))});`);
      },
      async "astro:config:done"({ config, buildOutput }) {
        const { root, outDir, build, site, base } = config;
        const dir = fileURLToPath(buildOutput === "server" ? build.client : outDir);
        options = await optionsFor({ root: fileURLToPath(root), dir, site, base }, given);
        resolved = config;
      },
      "astro:server:setup"({ server }) {
        server.middlewares.use(devMiddleware(resolved.base, options));
      },
      async "astro:build:done"({ dir: url, logger }) {
        const dir = fileURLToPath(url);
        // Astro's logger puts the integration's name before each line.
        await run(withPageFacts({ ...options, dir }, pageFactsOf(dir, resolved)), logger, "");
      },
    },
  };
}
