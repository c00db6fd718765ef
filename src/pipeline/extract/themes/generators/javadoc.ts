import type { GeneratorTheme } from "../../../model/traits.ts";

export const JAVADOC: GeneratorTheme = {
  name: "Javadoc",
  names: [
    ["member", "detail"],
    ["declaration", "member-signature|type-signature"],
  ],
  indexes: [
    [/^javadoc|^Uses of /, /(?:^|\/)(?:class-use\/[^/]+|package-use)\.html$/],
    [
      /^javadoc|Hierarchy|^All |^API Help|^Serialized/,
      /(?:^|\/)(?:(?:package|overview)-(?:tree|frame)|all(?:classes|packages)[-\w]*|help-doc|serialized-form)\.html$/,
    ],
  ],
};
