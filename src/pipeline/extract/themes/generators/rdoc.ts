import type { GeneratorTheme } from "../../../model/traits.ts";

export const RDOC: GeneratorTheme = {
  name: "RDoc",
  names: [
    ["memberLine", "method-heading"],
    ["chrome", "method-click-advice"],
  ],
};
