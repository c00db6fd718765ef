/**
 * Makes the dialog look like the page under it. Themes switch to dark in many ways, so we do not ask how: we
 * measure the colours that the page has ended up with.
 */

type Colour = [red: number, green: number, blue: number];

/** The dialog's surfaces, as in dialog.css. A selected result is tinted, so a link's colour needs contrast to spare. */
const SURFACE = { light: [255, 255, 255] as Colour, dark: [27, 29, 34] as Colour };
const MIN_CONTRAST = 5.2;

/** A colour whose channels lie closer together than this is a grey, and would not stand out. */
const MIN_SPREAD = 40;

const UNSTYLED_LINK = "rgb(0, 0, 238)";

export function followLook(dialog: HTMLElement): void {
  const content = ["main", "[role=main]", "article", "body"]
    .map((each) => document.querySelector(each))
    .find(Boolean) as Element;
  const { color, fontFamily } = getComputedStyle(content.querySelector("p") ?? content);
  const scheme =
    contrast(parse(color), SURFACE.dark) > contrast(parse(color), SURFACE.light) ? "dark" : "light";
  dialog.style.colorScheme = scheme;
  dialog.style.setProperty("--page-font", fontFamily);
  dialog.style.setProperty("--page-link", linkColour(content, scheme));
}

/** The colour of the page's links, darkened or lightened until it is easy to read. Empty if they have none. */
function linkColour(content: Element, scheme: keyof typeof SURFACE): string {
  const links = [...content.querySelectorAll("p a[href]"), ...document.links].slice(0, 40);
  let colour = links
    .map((link) => getComputedStyle(link).color)
    .filter((each) => each !== UNSTYLED_LINK)
    .map(parse)
    .find((each) => Math.max(...each) - Math.min(...each) > MIN_SPREAD);
  if (!colour) return "";
  const goal = scheme === "dark" ? 255 : 0;
  while (contrast(colour, SURFACE[scheme]) < MIN_CONTRAST)
    colour = colour.map((channel) => channel + (goal - channel) / 20) as Colour;
  return `rgb(${colour.map(Math.round).join(" ")})`;
}

/** A computed colour may be in any notation, and a canvas reads them all. */
function parse(css: string): Colour {
  if (css.startsWith("rgb")) return (css.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number) as Colour;
  const canvas = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)] as Colour;
}

/** The contrast ratio of WCAG 2. */
function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: Colour): number {
  const [red, green, blue] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)) as Colour;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
