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
