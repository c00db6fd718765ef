import type { PageConfig } from "../core/format/page-config.ts";

/** What the build has told a page, or `undefined` for a page without our tags. */
export function configOf(page: Document): PageConfig | undefined {
  const meta = page.querySelector<HTMLMetaElement>("meta[name=sitehand]");
  return meta ? JSON.parse(meta.content) : undefined;
}
