import type { GeneratorTheme } from "../../../model/traits.ts";

export const STARLIGHT: GeneratorTheme = {
  name: "Starlight",
  names: [["note", "starlight-aside"]],
};
