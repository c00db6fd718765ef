import type { GeneratorTheme } from "../../../model/traits.ts";

export const ASCIIDOCTOR: GeneratorTheme = {
  name: "Asciidoctor",
  names: [
    ["codeNote", "conum"],
    ["calloutNumber", "conum"],
  ],
};
