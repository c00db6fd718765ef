import type { GeneratorTheme } from "../../../model/traits.ts";

export const TYPEDOC: GeneratorTheme = {
  name: "TypeDoc",
  names: [
    ["contents", "tsd-index-group"],
    ["declaration", "tsd-signature"],
  ],
  indexes: [[/^Hierarchy Summary/, /(?:^|\/)hierarchy\.html$/]],
};
