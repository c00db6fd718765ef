import type { GeneratorTheme } from "../../../model/traits.ts";

export const VITEPRESS: GeneratorTheme = {
  name: "VitePress",
  names: [
    ["note", "custom-block"],
    ["noteTitle", "custom-block-title"],
  ],
};
