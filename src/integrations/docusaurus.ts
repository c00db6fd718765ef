import { createRequire } from "node:module";
import type { Options } from "../pipeline/entry.ts";
import { type LocaleContext, siteOf } from "./docusaurus/locales.ts";
import { type LoadedPlugin, versionsOf } from "./docusaurus/versions.ts";
import { devMiddleware, devScriptAttributes } from "./shared/dev-server.ts";
import { optionsFor } from "./shared/options.ts";
import { type Logger, run } from "./shared/run.ts";

interface LoadContext extends LocaleContext {
  siteDir: string;
  siteConfigPath: string;
  siteConfig: LocaleContext["siteConfig"] & { title: string; trailingSlash?: boolean };
}

interface DocusaurusPlugin {
  name: string;
  injectHtmlTags(): { headTags: { tagName: string; attributes: Record<string, string | boolean> }[] };
  configureWebpack(): object;
  postBuild(props: { plugins: LoadedPlugin[] }): Promise<void>;
}

const TITLES = Symbol.for("sitehand.docusaurus.titles");

/** The Docusaurus plugin: `plugins: ["sitehand/docusaurus"]`. */
export default async function sitehand(context: LoadContext, given: unknown = {}): Promise<DocusaurusPlugin> {
  const { id: _id, ...own } = given as Options & { id?: string };
  const { siteDir, siteConfig } = context;
  const { localePaths, isComplete, ...place } = siteOf(context);
  // With this setting Docusaurus writes `a.html`, and links to it as `a`.
  // Without the setting, the pages' own links tell how their addresses are written.
  const cleanUrls = siteConfig.trailingSlash === undefined ? undefined : !siteConfig.trailingSlash;
  // The options are read here, and not in `postBuild`, because the dev server needs them too.
  const options = await optionsFor(
    { ...place, root: siteDir, title: titleOf(context, place.dir), cleanUrls },
    own,
  );
  const isDev = process.env.NODE_ENV === "development";
  return {
    name: "sitehand",
    injectHtmlTags: () => ({
      headTags: isDev ? [{ tagName: "script", attributes: devScriptAttributes(place.base) }] : [],
    }),
    configureWebpack() {
      // Docusaurus puts the list that we return after its own. To come first, we change its list in place.
      const setupMiddlewares = (middlewares: unknown[]): unknown[] => {
        middlewares.unshift(devMiddleware(place.base, options));
        return middlewares;
      };
      return isDev ? { devServer: { setupMiddlewares } } : {};
    },
    async postBuild({ plugins }) {
      if (!isComplete) return;
      const versions =
        options.versions ?? versionsOf(plugins, siteConfig.baseUrl, localePaths, cleanUrls === true);
      await run({ ...options, versions }, loggerOf(context));
    },
  };
}

/**
 * A config may translate the title, and the site is built during its last locale, so the first locale's title is
 * kept for it. Docusaurus may load this module anew for each locale.
 */
function titleOf({ siteConfig, outDir }: LoadContext, dir: string): string {
  const shared = globalThis as { [TITLES]?: Map<string, string> };
  shared[TITLES] ??= new Map();
  if (outDir === dir) shared[TITLES].set(dir, siteConfig.title);
  return shared[TITLES].get(dir) ?? siteConfig.title;
}

/** Docusaurus hands plugins no logger, so this is the one that its own core loads. */
function loggerOf({ siteConfigPath }: LoadContext): Logger {
  const core = createRequire(siteConfigPath).resolve("@docusaurus/core/package.json");
  return createRequire(core)("@docusaurus/logger").default;
}
