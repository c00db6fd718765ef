import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/** This release's number. */
export const RELEASE: string = require("sitehand/package.json").version;

/** The compiled package's folder, whether this code runs from there or from its source. */
export const DIST_FOLDER = `${dirname(require.resolve("sitehand/package.json"))}/dist`;
