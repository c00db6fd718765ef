import type { GeneratorTheme } from "../../../model/traits.ts";

export const TEXINFO: GeneratorTheme = {
  name: "Texinfo",
  names: [["declaration", "def|def-line"]],
};
