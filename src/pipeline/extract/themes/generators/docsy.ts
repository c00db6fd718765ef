import type { GeneratorTheme } from "../../../model/traits.ts";

export const DOCSY: GeneratorTheme = {
  name: "Docsy",
  names: [["chrome", "feedback--(?:title|answer|response)"]],
};
