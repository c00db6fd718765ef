import type { GeneratorTheme } from "../../../model/traits.ts";

export const RUSTDOC: GeneratorTheme = {
  name: "rustdoc",
  // Every title ends with "Rust". What the pages document is their crate.
  siteNameIn: "data-current-crate",
  names: [
    ["declaration", "code-header"],
    ["memberLine", "structfield"],
    ["chrome", "srclink|out-of-band|hideme|notable-traits"],
  ],
  indexes: [[/^rustdoc/, /(?:^|\/)all\.html$|^(?:settings|help)\.html$/]],
};
