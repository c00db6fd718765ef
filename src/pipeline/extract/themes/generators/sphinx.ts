import type { GeneratorTheme } from "../../../model/traits.ts";

export const SPHINX: GeneratorTheme = {
  name: "Sphinx",
  names: [
    ["chrome", "viewcode-link"],
    ["hover", "viewcode-back"],
    ["declaration", "sig|sig-object|descname|sig-name"],
    ["wordIndex", "genindex-jumpbox|modindex-jumpbox|genindextable|modindextable|indextable"],
    ["continuation", "kernelindent"],
  ],
  indexes: [[/^Overview: module code/, /(?:^|\/)_modules\/index\.html$/]],
};
