import { SitehandError } from "../core/failure.ts";
import type { BuildOptions, Options } from "../pipeline/options/types.ts";
import { optionsFor } from "./shared/options.ts";
import { type Logger, run } from "./shared/run.ts";
import { type ViteDevHooks, viteDevHooks } from "./shared/vite-dev.ts";

interface SiteConfig {
  root: string;
  outDir: string;
  site: { base: string; title: string; lang: string };
  sitemap?: { hostname: string };
  logger: Logger;
  buildEnd?(config: SiteConfig): unknown;
}

interface VitePressPlugin extends ViteDevHooks {
  name: string;
  configResolved(config: object): Promise<void>;
}

/**
 * The VitePress plugin: `vite: { plugins: [sitehand()] }`. VitePress renders its pages after Vite has finished,
 * so this joins the site's `buildEnd`, which it finds in the config that VitePress hands to Vite plugins.
 */
export default function sitehand(given: Options = {}): VitePressPlugin {
  let options: BuildOptions;
  // The client's and the server's bundle resolve their configs from one site config.
  const joined = new WeakSet<SiteConfig>();
  return {
    name: "sitehand",
    ...viteDevHooks(() => options),
    async configResolved({ vitepress }: { vitepress?: SiteConfig }) {
      if (!vitepress)
        throw new SitehandError('This is not a VitePress site; import "sitehand/vite" instead.');
      if (joined.has(vitepress)) return;
      joined.add(vitepress);
      const { root, outDir: dir, site, sitemap, logger, buildEnd } = vitepress;
      const { base, title, lang } = site;
      options = await optionsFor({ root, dir, base, title, lang, site: sitemap?.hostname }, given);
      vitepress.buildEnd = async (config) => {
        await buildEnd?.(config);
        await run(options, logger);
      };
    },
  };
}
