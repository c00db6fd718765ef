/**
 * The language that a tag names, whatever its spelling and region: "en" for `EN-us`. Chinese keeps its script,
 * as the two scripts are separate translations: "zh-Hans" for `zh` and `zh_CN`, "zh-Hant" for `zh-TW`.
 */
export function languageOf(tag: string): string {
  const [primary = "", ...subtags] = tag.trim().toLowerCase().split(/[-_]/);
  if (primary !== "zh") return primary;
  const traditional =
    !subtags.includes("hans") && subtags.some((subtag) => /^(?:hant|tw|hk|mo)$/.test(subtag));
  return traditional ? "zh-Hant" : "zh-Hans";
}
