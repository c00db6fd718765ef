import type { GeneratorTheme } from "../../../model/traits.ts";

export const DOCUSAURUS: GeneratorTheme = {
  name: "Docusaurus",
  names: [["chrome", "theme-doc-version-(?:badge|banner)|theme-doc-toc-.*"]],
};
