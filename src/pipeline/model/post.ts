/** The signs in one page that it may be a post. The plan decides whether it is one, from the whole site. */
export interface PostSigns {
  /** The date of publishing in Open Graph or JSON-LD, which describe the page as a whole. */
  declared?: string;
  /** The one in microdata or a microformat, which a listing has for its posts too. */
  stated?: string;
  /** The first date that the page shows as its own, and does not call an update. */
  shown?: string;
  /** Whether that date is a `<time>` close to the title, and if so, whether the title is in an `<article>`. */
  byline?: "article" | "page";
  /** The days of all its dates but updates, those of the pages that it lists included. */
  days: string[];
  updated?: string;
  /** `og:type`, in lower case. */
  type?: string;
  tags: string[];
  categories: string[];
  /** What the head calls the article's sections: its categories or, with some generators, its folder. */
  sections: string[];
}

/** What a feed says of one page. Nothing that a feed quotes is kept, as it may quote a private page. */
export interface FeedEntry {
  published?: string;
  updated?: string;
  categories: string[];
  /** Its generator puts every page in the feed, so being there does not make a page a post. */
  ofEveryPage: boolean;
}

/** What blogs call their folders of tags and of categories, as parts of a regular expression. */
export const TAG_FOLDERS =
  "tags?|schlagw(?:ort|orte|oerter|örter)|[eé]tiquettes?|mots?-cl[eé]s?|etiquetas?|etichette|tagi|теги|метки|标签|標籤|タグ|태그";
export const CATEGORY_FOLDERS =
  "cat[eé]gor(?:y|ies?|[ií]as?|ieen)|kategori(?:en?|a|er)?|категории|рубрики|分类|分類|カテゴリー?|카테고리";

/** A folder that has a page or a feed for each tag, category or author. */
export const LABEL_FOLDER = new RegExp(
  `(?:^|/)(?:${TAG_FOLDERS}|${CATEGORY_FOLDERS}|authors?|series|topics?)(?:/|$)`,
  "i",
);
