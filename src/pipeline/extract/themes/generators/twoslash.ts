import type { GeneratorTheme } from "../../../model/traits.ts";

export const TWOSLASH: GeneratorTheme = {
  name: "Twoslash",
  names: [
    ["hover", "(?:twoslash-)?completion-list|error-behind"],
    ["hasHover", "twoslash-hover"],
    ["codeNote", "(?:twoslash-)?meta-line|twoslash-tag-line"],
    ["pinsHover", "(?:twoslash-)?query-persisted"],
  ],
};
