import { createRequire } from "node:module";
import type { Options } from "../pipeline/options/types.ts";
import { type LocaleContext, siteOf } from "./docusaurus/locales.ts";
import { type LoadedPlugin, versionsOf } from "./docusaurus/versions.ts";
import { devMiddleware, devScriptAttributes } from "./shared/dev-server.ts";
import { optionsFor } from "./shared/options.ts";
import { type Logger, run } from "./shared/run.ts";

interface LoadContext extends LocaleContext {
  siteDir: string;
  siteConfigPath: string;
  siteConfig: LocaleContext["siteConfig"] & { title: string };
}

interface DocusaurusPlugin {
  name: string;
  injectHtmlTags(): { headTags: { tagName: string; attributes: Record<string, string | boolean> }[] };
  configureWebpack(): object;
  postBuild(props: { plugins: LoadedPlugin[] }): Promise<void>;
}

/** The Docusaurus plugin: `plugins: ["sitehand/docusaurus"]`. */
export default async function sitehand(context: LoadContext, given: unknown = {}): Promise<DocusaurusPlugin> {
  const { id: _id, ...own } = given as Options & { id?: string };
  const { siteDir, siteConfig } = context;
  const { localePaths, isComplete, ...place } = siteOf(context);
  // Read now, so that the build lists the folder before the plugins that run beside it start writing there.
  const options = await optionsFor({ ...place, root: siteDir, title: siteConfig.title }, own);
  const isDev = process.env.NODE_ENV === "development";
  return {
    name: "sitehand",
    injectHtmlTags: () => ({
      headTags: isDev ? [{ tagName: "script", attributes: devScriptAttributes(place.base) }] : [],
    }),
    configureWebpack() {
      // Docusaurus calls its own function first and joins the two lists, so ours can only lead by changing the list.
      const setupMiddlewares = (middlewares: unknown[]): unknown[] => {
        middlewares.unshift(devMiddleware(place.base, options));
        return middlewares;
      };
      return isDev ? { devServer: { setupMiddlewares } } : {};
    },
    async postBuild({ plugins }) {
      if (!isComplete) return;
      const versions = options.versions ?? versionsOf(plugins, siteConfig.baseUrl, localePaths);
      await run({ ...options, versions }, loggerOf(context));
    },
  };
}

/** Docusaurus hands plugins no logger, so this is the one that its own core loads. */
function loggerOf({ siteConfigPath }: LoadContext): Logger {
  const core = createRequire(siteConfigPath).resolve("@docusaurus/core/package.json");
  return createRequire(core)("@docusaurus/logger").default;
}
