import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Runs `sitehand serve` on a free loopback port, in a process of its own. */
export async function startPreview(dir) {
  const child = spawn(process.execPath, [CLI, "serve", dir, "--port", "0"]);
  const preview = { url: "", pid: child.pid, stderr: "", stop: () => child.kill() };
  child.stderr.on("data", (text) => (preview.stderr += text));
  const closed = once(child, "close");
  for await (const line of createInterface(child.stdout)) {
    preview.url = /http:\S+/.exec(line)?.[0];
    if (preview.url) return preview;
  }
  await closed;
  throw new Error(`sitehand serve did not start: ${preview.stderr}`);
}
