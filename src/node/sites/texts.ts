/** What the tools say about mirrors and about several sites. Pages never load these, so they are not in `core/`. */
import { catalogueFor } from "../../core/catalogues.ts";
import { Failure, messageOf } from "../../core/failure.ts";
import { type Locale, localeOf } from "../../core/locale.ts";
import { fill } from "../../core/messages/fill.ts";
import { StillMirroring } from "./mirrored-site.ts";

type SiteListTexts = Record<"site" | "fetching" | "building" | "unavailable" | "onSeveralSites", string>;

export const TEXTS: Record<Locale, SiteListTexts> = {
  en: {
    site: "Only this site. By default all of them; a URL tells its own site.",
    fetching:
      "{site} is being mirrored: {done} of the {total} pages found so far are fetched. Call again in a moment.",
    building:
      "{site} is fetched, and its index is being built: {done} of {total} pages. Call again in a moment.",
    unavailable: "{site} cannot be read. {reason}",
    onSeveralSites: "Several sites have a page at {url}. Call again with site, or with one of: {urls}",
  },
  "zh-Hans": {
    site: "只限此站点。默认为全部站点；URL 会自动对应到所属站点。",
    fetching: "正在镜像 {site}：目前发现 {total} 个页面，已获取 {done} 个。请稍后再次调用。",
    building: "{site} 已获取完毕，正在建立索引：{total} 个页面中已完成 {done} 个。请稍后再次调用。",
    unavailable: "无法读取 {site}。{reason}",
    onSeveralSites: "多个站点都有 {url} 这个页面。请加上 site 再次调用，或改用以下之一：{urls}",
  },
  "zh-Hant": {
    site: "只限此網站。預設為全部網站；URL 會自動對應到所屬網站。",
    fetching: "正在鏡像 {site}：目前找到 {total} 個頁面，已取得 {done} 個。請稍後再次呼叫。",
    building: "{site} 已取得完畢，正在建立索引：{total} 個頁面中已完成 {done} 個。請稍後再次呼叫。",
    unavailable: "無法讀取 {site}。{reason}",
    onSeveralSites: "多個網站都有 {url} 這個頁面。請加上 site 再次呼叫，或改用以下之一：{urls}",
  },
  ja: {
    site: "このサイトだけを対象にします。既定ではすべてのサイトです。URL からはサイトが自動で決まります。",
    fetching:
      "{site} をミラーしています。これまでに見つかった {total} ページのうち {done} ページを取得しました。少し待ってから再度呼び出してください。",
    building:
      "{site} の取得が終わり、索引を作成しています（{total} ページ中 {done} ページ）。少し待ってから再度呼び出してください。",
    unavailable: "{site} を読み込めません。{reason}",
    onSeveralSites:
      "{url} のページは複数のサイトにあります。site を指定するか、次のいずれかで再度呼び出してください：{urls}",
  },
  ko: {
    site: "이 사이트만 대상으로 합니다. 기본값은 모든 사이트이며, URL은 해당 사이트로 자동 연결됩니다.",
    fetching:
      "{site} 미러링 중입니다. 지금까지 찾은 {total}개 페이지 중 {done}개를 가져왔습니다. 잠시 후 다시 호출하세요.",
    building:
      "{site} 가져오기가 끝나 색인을 만드는 중입니다({total}개 페이지 중 {done}개). 잠시 후 다시 호출하세요.",
    unavailable: "{site} 사이트를 읽을 수 없습니다. {reason}",
    onSeveralSites:
      "{url} 페이지가 여러 사이트에 있습니다. site를 지정하거나 다음 중 하나로 다시 호출하세요: {urls}",
  },
  de: {
    site: "Nur diese Website. Standard: alle; eine URL bestimmt ihre Website selbst.",
    fetching:
      "{site} wird gespiegelt: {done} der bisher gefundenen {total} Seiten sind geladen. Gleich erneut aufrufen.",
    building:
      "{site} ist geladen, und der Index wird erstellt: {done} von {total} Seiten. Gleich erneut aufrufen.",
    unavailable: "{site} kann nicht gelesen werden. {reason}",
    onSeveralSites:
      "Mehrere Websites haben eine Seite unter {url}. Erneut mit site aufrufen, oder mit einer von diesen: {urls}",
  },
  fr: {
    site: "Ce site seulement. Par défaut, tous ; une URL désigne elle-même son site.",
    fetching:
      "La copie de {site} est en cours : {done} des {total} pages trouvées jusqu'ici sont chargées. Rappelez dans un instant.",
    building:
      "{site} est chargé et son index est en construction : {done} pages sur {total}. Rappelez dans un instant.",
    unavailable: "Impossible de lire {site}. {reason}",
    onSeveralSites:
      "Plusieurs sites ont une page à {url}. Rappelez avec site, ou avec l'une de ces URL : {urls}",
  },
  es: {
    site: "Solo este sitio. Por defecto, todos; una URL ya indica su sitio.",
    fetching:
      "Se está copiando {site}: se han descargado {done} de las {total} páginas encontradas hasta ahora. Vuelve a llamar en un momento.",
    building:
      "{site} ya se descargó y se está creando su índice: {done} de {total} páginas. Vuelve a llamar en un momento.",
    unavailable: "No se puede leer {site}. {reason}",
    onSeveralSites:
      "Varios sitios tienen una página en {url}. Vuelve a llamar con site, o con una de estas: {urls}",
  },
};

export function textsFor(lang: string): SiteListTexts {
  return TEXTS[localeOf(lang)];
}

/** Why a site could not be opened, for an agent. */
export function whyUnavailable(site: string, error: unknown, lang: string): string {
  const texts = textsFor(lang);
  if (error instanceof StillMirroring) {
    const { stage, done, total } = error.progress;
    return fill(stage === "fetching" ? texts.fetching : texts.building, { site, done, total });
  }
  const reason =
    error instanceof Failure ? fill(catalogueFor(lang).errors[error.key], error.values) : messageOf(error);
  return fill(texts.unavailable, { site, reason });
}
