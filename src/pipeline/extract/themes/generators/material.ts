import type { GeneratorTheme } from "../../../model/traits.ts";

export const MATERIAL: GeneratorTheme = {
  name: "Material for MkDocs",
  names: [["chrome", "md-content__button|md-source-file|md-feedback"]],
};
