/** Small sites whose pages a script draws. */
import { htmlPage } from "../../src/pipeline/extract/formats/viewer/markup.ts";
import { extract, withLinks } from "./markdown.ts";

/** A page with no text of its own. */
export function shell(body, { title = "API | Larder", head = "" } = {}) {
  return `<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>${title}</title>${head}</head><body>${body}</body></html>\n`;
}

export function swaggerPage(settings, options = {}) {
  const script = `SwaggerUIBundle(${JSON.stringify({ dom_id: "#swagger-ui", deepLinking: true, ...settings })})`;
  return shell(
    `<div id="swagger-ui"></div><script src="swagger-ui-bundle.js"></script><script>${script}</script>`,
    options,
  );
}

export function docsifyPage(settings = {}, options = {}) {
  const script = `window.$docsify = ${JSON.stringify({ name: "Larder", ...settings })}`;
  const body = `<div id="app">Loading</div><script>${script}</script><script src="docsify.min.js"></script>`;
  return shell(body, { title: "Larder", ...options });
}

export function description(paths, rest = {}) {
  return JSON.stringify({ openapi: "3.1.0", info: { title: "Larder API", version: "2" }, paths, ...rest });
}

export const OK = { 200: { description: "Done" } };

/** What the HTML reader makes of a drawn text, with its links in place. */
export function readDrawn({ html, title = "" }) {
  const { body } = extract(htmlPage(title, html));
  return { ...body, markdown: withLinks(body) };
}
