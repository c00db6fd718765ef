import type { GeneratorTheme } from "../../../model/traits.ts";

export const DOCBOOK: GeneratorTheme = {
  name: "DocBook",
  names: [
    ["chrome", "navheader|navfooter"],
    ["note", "sidebar"],
  ],
};
