/** Gives an element a shadow root with these styles. A sheet made this way needs no `style-src 'unsafe-inline'`. */
export function styledShadow(host: HTMLElement, css: string): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  return root;
}

export const SEARCH_ICON = "M17 17l-4-4a5.6 5.6 0 1 0-.1.1";

/** A line drawing on a grid of 20 by 20. */
export function icon(path: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", "0 0 20 20");
  line.setAttribute("d", path);
  svg.ariaHidden = "true";
  svg.append(line);
  return svg;
}
