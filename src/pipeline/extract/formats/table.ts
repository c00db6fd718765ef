/** The formats that a page's script can draw. A new one is a folder with a `draw` function, and a row here. */
import type { Document } from "../html/document.ts";
import { rawText } from "../html/walk.ts";
import type { Draw } from "./viewer/types.ts";

interface Format {
  /** Matches the `scriptsOf` a page that may hold the format's viewer. `draw` then finds out whether it does. */
  sign: RegExp;
  /** A format's parsers are large, so they are loaded only for a site that needs them. */
  load(): Promise<{ draw: Draw }>;
}

export const FORMATS: Record<string, Format> = {
  // The first row that matches is taken. A Docsify site may load an API viewer as a plugin.
  docsify: { sign: / src=\S*docsify|\$docsify\s*=|new Docsify\(/, load: () => import("./docsify/draw.ts") },
  openapi: {
    sign: /<redoc>|<script id=api-reference | src=\S*(?:swagger|redoc|scalar)|SwaggerUI\w*\(|Redoc\.\w+\(|from\s*["'][^"']*redoc|createApiReference\(/,
    load: () => import("./openapi/draw.ts"),
  },
};

/** The name of the format that a page's scripts may draw. It is asked of every page, and is cheap. */
export function formatOf(document: Document): string | undefined {
  const scripts = scriptsOf(document);
  return Object.entries(FORMATS).find(([, { sign }]) => sign.test(scripts))?.[0];
}

function scriptsOf(document: Document): string {
  const scripts = document
    .named("script")
    .map((node) => `<script id=${node.id} src=${node.attribute("src") ?? ""} >${rawText(node)}`);
  return scripts.join("\n") + (document.named("redoc").length > 0 ? "<redoc>" : "");
}
