import type { GeneratorTheme } from "../../../model/traits.ts";

export const DOXYGEN: GeneratorTheme = {
  name: "Doxygen",
  names: [
    ["listing", "fragment"],
    ["titleBox", "headertitle"],
    ["badge", "mlabel"],
    ["member", "memtitle"],
    ["declaration", "memproto"],
    ["chrome", "icona|levels|ingroups"],
    ["searchResults", "SRResults"],
    ["hover", "ttc"],
  ],
  indexes: [
    [
      /^Doxygen/,
      /(?:^|\/)(?:.*-members|(?:functions|globals|namespacemembers)(?:_(?:func|vars|type|enum|eval|rela|prop|evnt|defs))?(?:_.|_0x\w+)?|classes|graph_legend)\.html$/,
    ],
  ],
};
