/** Gives an element a shadow root with these styles. A sheet made this way needs no `style-src 'unsafe-inline'`. */
export function styledShadow(host: HTMLElement, css: string): ShadowRoot {
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  return root;
}
