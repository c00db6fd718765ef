/** Docusaurus builds its locales one by one, each into a folder below the default locale's. They are one site. */
import { resolve } from "node:path";

interface DocusaurusLocale {
  url: string;
  baseUrl: string;
}

export interface LocaleContext {
  siteConfig: DocusaurusLocale;
  outDir: string;
  i18n: {
    defaultLocale: string;
    currentLocale: string;
    locales: string[];
    /** Before Docusaurus 3.9 these hold no address, and each locale is a site of its own. */
    localeConfigs: Record<string, Partial<DocusaurusLocale>>;
  };
}

export interface LocalizedSite {
  dir: string;
  site: string;
  base: string;
  /** Each locale's path below `base`, "" for the default one. */
  localePaths: string[];
  /** Whether the locale being built is the site's last, as far as can be told. */
  isComplete: boolean;
}

/** The site that the current locale belongs to. A locale that is not below the default one is a separate site. */
export function siteOf({ siteConfig: { url, baseUrl }, outDir, i18n }: LocaleContext): LocalizedSite {
  const { defaultLocale, currentLocale, locales, localeConfigs } = i18n;
  const base = localeConfigs[defaultLocale]?.baseUrl ?? baseUrl;
  const pathOf = (locale: string): string | undefined => {
    const config = localeConfigs[locale];
    const isBelow = config?.url === localeConfigs[defaultLocale]?.url && config?.baseUrl?.startsWith(base);
    return isBelow ? config?.baseUrl?.slice(base.length) : undefined;
  };
  const path = pathOf(currentLocale);
  if (path === undefined)
    return { dir: outDir, site: url, base: baseUrl, localePaths: [""], isComplete: true };
  const nested = locales.filter(pathOf);
  // A plugin is not told which locales `--locale` picked. Any of them may be the last, so each one builds.
  const arePicked = process.argv.some((argument) => /^(?:-l|--locale)/.test(argument));
  return {
    dir: resolve(outDir, path.replace(/[^/]+/g, "..")),
    site: url,
    base,
    localePaths: ["", ...nested.flatMap((locale) => pathOf(locale) ?? [])],
    isComplete: arePicked || currentLocale === (nested.at(-1) ?? currentLocale),
  };
}
