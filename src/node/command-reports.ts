/** What `sitehand serve --json` prints. */
export interface ServeReport {
  url: string;
  mcpUrl: string;
  inspectorUrl: string;
}

/** What any command prints with `--json` when it cannot do its job. `usage` goes with exit code 2. */
export interface ErrorReport {
  error: { code: "usage" | "failed"; message: string };
}
