import { SitehandError } from "../core/failure.ts";
import type { BuildOptions, Options } from "../pipeline/entry.ts";
import { optionsFor } from "./shared/options.ts";
import { withPageFacts } from "./shared/page-facts.ts";
import { type Logger, run } from "./shared/run.ts";
import { type ViteDevHooks, viteDevHooks } from "./shared/vite-dev.ts";

interface VitePressLocale {
  title?: string;
  lang?: string;
}

interface RenderedPage {
  /** The Markdown file's path, after any rewrite. */
  page: string;
  pageData: { frontmatter: { search?: unknown } };
}

interface SiteConfig {
  root: string;
  outDir: string;
  site: { base: string };
  /** Unlike `site`, this has no defaults, such as "VitePress" for the title. */
  userConfig: VitePressLocale & { locales?: { root?: VitePressLocale } };
  cleanUrls?: boolean;
  sitemap?: { hostname: string };
  logger: Logger;
  transformHtml?(html: string, file: string, context: RenderedPage): unknown;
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
      const { root, outDir: dir, site, userConfig, cleanUrls, sitemap, logger } = vitepress;
      const { title, lang } = { ...userConfig, ...userConfig.locales?.root };
      const facts = { root, dir, base: site.base, title, lang, cleanUrls, site: sitemap?.hostname };
      options = await optionsFor(facts, given);
      const { transformHtml, buildEnd } = vitepress;
      const unsearched = new Set<string>();
      vitepress.transformHtml = (html, file, context) => {
        if (context.pageData.frontmatter.search === false)
          unsearched.add(context.page.replace(/\.md$/, ".html"));
        return transformHtml?.(html, file, context);
      };
      vitepress.buildEnd = async (config) => {
        await buildEnd?.(config);
        await run(withPageFacts(options, { unsearched }), logger);
      };
    },
  };
}
