/** One measure of both programs, for the chart. Less is better unless it says otherwise. */
export interface Comparison {
  label: string;
  unit: string;
  sitehand: number;
  pagefind: number;
  moreIsBetter?: true;
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
