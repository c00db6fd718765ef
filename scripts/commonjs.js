// Entry points for generators that load their config as CommonJS. Each hands over to Node's own `require` of an
// ES module, so that a config loader which compiles whatever it loads, as Docusaurus's does, stops here.
import { writeFileSync } from "node:fs";

export function writeCommonJsEntry(name) {
  writeFileSync(`dist/${name}.cjs`, `module.exports = require("./${name}.js").default;\n`);
  writeFileSync(
    `dist/${name}.d.cts`,
    `declare const sitehand: typeof import("./types/integrations/${name}.js", { with: { "resolution-mode": "import" } }).default;\nexport = sitehand;\n`,
  );
}
