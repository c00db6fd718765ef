import { resolve } from "node:path";
import { expect, test } from "vitest";
import { siteOf } from "../../src/integrations/docusaurus/locales.ts";

const ORIGIN = "https://example.com";
const at = (baseUrl, url = ORIGIN) => ({ url, baseUrl });

const siteWhile = (currentLocale, outDir, localeConfigs, siteConfig = localeConfigs[currentLocale]) =>
  siteOf({
    siteConfig,
    outDir: resolve(outDir),
    i18n: { defaultLocale: "en", currentLocale, locales: Object.keys(localeConfigs), localeConfigs },
  });

test("nested locales are one site, complete after the last; the default is built first wherever it is listed", () => {
  const locales = { fr: at("/m/fr/"), de: at("/m/intl/de/"), en: at("/m/") };
  const site = { dir: resolve("build"), site: ORIGIN, base: "/m/", localePaths: ["", "fr/", "intl/de/"] };
  expect(siteWhile("en", "build", locales)).toEqual({ ...site, isComplete: false });
  expect(siteWhile("fr", "build/fr", locales)).toEqual({ ...site, isComplete: false });
  expect(siteWhile("de", "build/intl/de", locales)).toEqual({ ...site, isComplete: true });
});

test.each([
  ["built alone", { en: at("/"), fr: at("/") }, "build", at("/")],
  [
    "on another domain",
    { en: at("/"), fr: at("/", "https://example.fr") },
    "build",
    at("/", "https://example.fr"),
  ],
  ["beside the default", { en: at("/en/"), fr: at("/fr/") }, "build/fr", at("/fr/")],
  ["of a release that gives no addresses", { en: {}, fr: {} }, "build/fr", at("/fr/")],
])("a locale %s is a site of its own", (_, locales, outDir, config) => {
  expect(siteWhile("fr", outDir, locales, config)).toEqual({
    dir: resolve(outDir),
    site: config.url,
    base: config.baseUrl,
    localePaths: [""],
    isComplete: true,
  });
});
