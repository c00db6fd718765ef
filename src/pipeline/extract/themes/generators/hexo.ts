import type { GeneratorTheme } from "../../../model/traits.ts";

export const HEXO: GeneratorTheme = {
  name: "Hexo",
  names: [["chrome", "aside-content|license-box|site-brand-container"]],
};
