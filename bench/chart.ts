import type { Comparison } from "./table.ts";

const WIDTH = 720;
const LABEL_WIDTH = 250;
const BAR_WIDTH = 340;
const ROW_HEIGHT = 52;

/** A pair of bars for each comparison, as SVG that reads on a light page and on a dark one. */
export function chartOf(comparisons: Comparison[]): string {
  const rows = comparisons.map(({ label, unit, sitehand, pagefind, moreIsBetter }, index) => {
    const top = 12 + index * ROW_HEIGHT;
    const bar = (name: string, value: number, y: number): string => {
      const width = Math.round((BAR_WIDTH * value) / Math.max(sitehand, pagefind));
      const figure = `${value.toFixed(unit === "s" ? 1 : 0)} ${unit}`;
      return (
        `<rect class="${name}" x="${LABEL_WIDTH}" y="${y}" width="${width}" height="16" rx="2"/>` +
        `<text x="${LABEL_WIDTH + width + 6}" y="${y + 13}">${figure} <tspan class="note">${name}</tspan></text>`
      );
    };
    return (
      `<text x="12" y="${top + 13}">${label}</text>` +
      `<text class="note" x="12" y="${top + 31}">${moreIsBetter ? "more" : "less"} is better</text>` +
      `${bar("sitehand", sitehand, top)}${bar("Pagefind", pagefind, top + 19)}`
    );
  });
  const height = 8 + comparisons.length * ROW_HEIGHT;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>sitehand beside Pagefind</title>
<style>
text { font: 13px system-ui, sans-serif; fill: #1f2328 } .note { font-size: 11px; fill: #656d76 }
.paper { fill: #fff } .sitehand { fill: #0f766e } .Pagefind { fill: #b6bec8 }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .note { fill: #9198a1 } .paper { fill: #0d1117 } .sitehand { fill: #2dd4bf } .Pagefind { fill: #4b5563 }
}
</style>
<rect class="paper" width="100%" height="100%" rx="6"/>
${rows.join("\n")}
</svg>
`;
}
