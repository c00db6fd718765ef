import type { MirrorProgress as Progress } from "../node/mirror/model/report.ts";

const WIDTH = 24;
const REDRAW_MS = 80;
const CLEAR_LINE = "\r\u001b[K";

/** A progress bar on stderr. It shows only on a terminal. */
export function progressBar(): { update(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  let drawnAt: number | undefined;
  return {
    update({ stage, done, total }) {
      if (!stderr.isTTY || (done < total && Date.now() - (drawnAt ?? 0) < REDRAW_MS)) return;
      drawnAt = Date.now();
      const bar = "█".repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, "░");
      stderr.write(`${CLEAR_LINE}${stage} ${bar} ${done}/${total}`);
    },
    clear() {
      if (drawnAt !== undefined) stderr.write(CLEAR_LINE);
    },
  };
}
