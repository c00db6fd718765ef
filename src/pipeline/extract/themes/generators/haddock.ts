import type { GeneratorTheme } from "../../../model/traits.ts";

export const HADDOCK: GeneratorTheme = {
  name: "Haddock",
  names: [["memberLine", "src"]],
};
