import { ARD_PATH, CATALOG_PATH } from "../../../core/format/identity.ts";
import { OWN_FOLDER } from "../../../core/format/manifest.ts";
import type { PageConfig, RowPlace, UiConfig } from "../../../core/format/page-config.ts";
import type { ToolProfile } from "../../../core/format/profile.ts";
import { localeOf } from "../../../core/locale.ts";
import { encodePath, folderOf, hasOrigin } from "../../../core/paths.ts";
import { escapeUnit } from "../../../core/text.ts";
import { destinationOf, linkResolver, sitePathOf } from "../../model/links.ts";
import { RELEASE } from "../../plumbing/release.ts";
import { TAG_MARK } from "../../source/head-scanner.ts";
import { roomSheetsOf } from "../browser/room.ts";
import type { PageContext } from "./page-context.ts";

/** What the tags of one page depend on. */
export interface TaggedPage {
  file: string;
  lang?: string;
  baseHref?: string;
  rowPlace?: RowPlace;
  /** The twin's file. */
  twin?: string;
  /** The site's own twin of the page, and whether the page links to it already. */
  ownTwin?: { file: string; isLinked: boolean };
  /** Set for a page that agents can read. */
  readable?: object;
}

/** The tags that go at the end of a page's head, in ASCII. `bytes` are the page itself. */
export function headTags(page: TaggedPage, context: PageContext, isXml: boolean, bytes: Buffer): string {
  const { profile, polyfill, originTrial = [], llms, discovery } = context;
  const twin = page.twin ?? page.ownTwin?.file;
  const ui = context.ui && {
    ...context.ui,
    twin: twin ? encodePath(twin) : Boolean(page.readable),
    row: page.rowPlace,
  };
  const config = pageConfigOf(profile, page.lang ?? context.lang, polyfill, ui);
  const json = JSON.stringify(config).replace(/[^ -~]/g, escapeUnit);
  const urlOf = urlWriter(page, context);
  const end = isXml ? "/>" : ">";
  const mark = isXml ? `${TAG_MARK}=""` : TAG_MARK;
  const ownUrl = (name: string): string => urlOf(`${OWN_FOLDER}/${name}?v=${RELEASE}`);
  const script = (name: string): string => `<script type="module" src="${ownUrl(name)}" ${mark}></script>`;
  const sheet = (name: string): string => `<link rel="stylesheet" href="${ownUrl(name)}" ${mark}${end}`;
  return [
    `<meta name="sitehand" content="${attribute(json)}"${end}`,
    ...[originTrial]
      .flat()
      .map((token) => `<meta http-equiv="origin-trial" content="${token}" ${mark}${end}`),
    script("loader.js"),
    ui && script(`ui.${config.locale}.js`),
    ...(ui ? roomSheetsOf(ui, bytes).map(sheet) : []),
    llms && `<link rel="describedby" href="${urlOf("llms.txt")}" ${mark}${end}`,
    discovery && `<link rel="ard" href="${urlOf(ARD_PATH)}" ${mark}${end}`,
    discovery && `<link rel="ai-catalog" href="${urlOf(CATALOG_PATH)}" ${mark}${end}`,
    twin &&
      !page.ownTwin?.isLinked &&
      `<link rel="alternate" type="text/markdown" href="${urlOf(encodePath(twin))}" ${mark}${end}`,
  ]
    .filter(Boolean)
    .join("");
}

export function pageConfigOf(
  profile: ToolProfile,
  lang: string,
  polyfill: boolean,
  ui: UiConfig | undefined,
): PageConfig {
  return { ...profile, lang, locale: localeOf(lang), polyfill: polyfill || undefined, ui };
}

/** Writes a site path for an attribute of this page: from the base if it is known, else relative. */
function urlWriter({ file, baseHref }: TaggedPage, { base, address }: PageContext): (path: string) => string {
  // A `<base>` moves what a URL starts from: to another folder, or out of the site, or even to another origin.
  const from = baseHref ? linkResolver(file, baseHref, address)("_") : { own: true, url: sitePathOf(file) };
  const isElsewhere = !from.own && hasOrigin(baseHref ?? "") && hasOrigin(address.root ?? "");
  const root = isElsewhere ? address.root : (base ?? (from.own ? undefined : address.mount));
  return (url) => attribute(destinationOf({ own: true, url }, folderOf(from.url), root));
}

function attribute(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
