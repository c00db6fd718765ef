/** All that the other folders use of the pipeline. They import nothing else from it. */

export { build, buildInto } from "./build.ts";
export { clean } from "./clean.ts";
export { filesLoadedBy } from "./extract/formats/loaded-files.ts";
export { formatOf } from "./extract/formats/table.ts";
export { type Data, dataOf, isData, textOf } from "./extract/formats/viewer/data.ts";
export { Document } from "./extract/html/document.ts";
export { parseHtml } from "./extract/html/parse.ts";
export { plainText } from "./extract/html/walk.ts";
export { LEDGER_PATH, parseLedger, readLedger } from "./folder/ledger.ts";
export { fileAt } from "./model/links.ts";
export type { BuildReport, CleanReport, LeftOutReason } from "./model/report.ts";
export { robotsDirectivesOf } from "./model/robots-directives.ts";
export type { Source } from "./model/source.ts";
export { checkConfig } from "./options/check.ts";
export { OptionError } from "./options/check-keys.ts";
export { loadConfig } from "./options/config-file.ts";
export { type Settings, settingsOf } from "./options/settings.ts";
export { OPTION_ROWS, type OptionRow } from "./options/table.ts";
export type { BuildOptions, Options, Progress, Version } from "./options/types.ts";
export { BROWSER_CODE_FOLDER } from "./output/browser/browser-code.ts";
export { uiConfigOf } from "./output/browser/ui-config.ts";
export { pageConfigOf } from "./output/pages/head-tags.ts";
export { UNNAMED_SITE } from "./plan/identity.ts";
export { toolsOf } from "./plan/profile.ts";
export { cacheFolder } from "./plumbing/cache-folder.ts";
export { addToList } from "./plumbing/collections.ts";
export { withLock } from "./plumbing/files/lock.ts";
export { DIST_FOLDER, RELEASE } from "./plumbing/release.ts";
export { decodePage, decodeText } from "./plumbing/text.ts";
export {
  MIRROR_FOLDER,
  MIRROR_STATE,
  type MirrorOrigin,
  mirrorOptionsOf,
  mirrorOriginOf,
} from "./source/crawl.ts";
export { TAG_MARK } from "./source/head-scanner.ts";
export { looseSource } from "./source/loose-files.ts";
export { parseRobots } from "./source/robots.ts";
export { scanFolder } from "./source/scan.ts";
export { parseSitemap } from "./source/sitemaps.ts";
