import type { GeneratorTheme } from "../../../model/traits.ts";

export const VUEPRESS: GeneratorTheme = {
  name: "VuePress",
  names: [["headedChrome", "vp-contributors|vp-changelog-wrapper"]],
};
