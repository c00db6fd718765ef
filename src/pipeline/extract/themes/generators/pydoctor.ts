import type { GeneratorTheme } from "../../../model/traits.ts";

export const PYDOCTOR: GeneratorTheme = {
  name: "pydoctor",
  names: [["memberLine", "functionHeader"]],
  indexes: [[/^pydoctor/, /(?:^|\/)(?:all-documents|classIndex|undoccedSummary)\.html$/]],
};
