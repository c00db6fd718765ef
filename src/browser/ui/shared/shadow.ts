/** Gives an element a shadow root with these styles. A sheet made this way needs no `style-src 'unsafe-inline'`. */
export function styledShadow(host: HTMLElement, css: string): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  return root;
}

export const SEARCH_ICON = "M17 17l-4-4M14.5 9a5.5 5.5 0 1 1-11 0 5.5 5.5 0 1 1 11 0";

/** A line drawing on a grid of 20 by 20. */
export function icon(path: string): SVGElement {
  const [svg, line] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.ariaHidden = "true";
  line.setAttribute("d", path);
  svg.append(line);
  return svg;
}
