import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { untilAborted } from "../../core/reader/read.ts";
import { findChromium } from "../find-chromium.ts";
import { DevTools } from "./devtools.ts";

export interface Chromium {
  devtools: DevTools;
  /** Such as "Chrome/156.0.8078.73". */
  version: string;
  close(): Promise<void>;
}

const START_TIMEOUT_MS = 30_000;
const CLOSE_TIMEOUT_MS = 5000;

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--enable-features=WebMCP",
  "--no-first-run",
  "--mute-audio",
  // No prompt for the system's keyring.
  "--password-store=basic",
  "--use-mock-keychain",
  // No traffic of the browser's own, and none that would get round the resolver rules.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-extensions",
  "--disable-sync",
  "--disable-quic",
  "--no-proxy-server",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** The path of the browser to use: the one that was named, or else one that is installed. */
export function requireChromium(named: string | undefined): string {
  const path = named ?? findChromium();
  if (path && existsSync(path)) return path;
  const wanted = named ?? process.env.SITEHAND_CHROMIUM;
  throw new SitehandError(
    `${wanted ? `There is no browser at ${wanted}` : "No Chrome, Chromium or Edge was found"}; install one ` +
      '(https://www.google.com/chrome/, "apt install chromium" or "npx @puppeteer/browsers install chrome@stable"), ' +
      "and if it is not on PATH, give its path with --browser or in SITEHAND_CHROMIUM.",
  );
}

/** Starts a browser with an empty profile, which can connect to the host and port of `reachable` and no other. */
export async function launchChromium(path: string, reachable: URL | undefined): Promise<Chromium> {
  const profile = await mkdtemp(join(tmpdir(), "sitehand-check-"));
  const flags = [...FLAGS, `--user-data-dir=${profile}`, `--host-resolver-rules=${resolverRules(reachable)}`];
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const child = spawn(path, flags, { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
  let complaint = "";
  child.stderr?.on("data", (chunk) => (complaint = `${complaint}${chunk}`.slice(-400)));
  child.on("error", (error) => (complaint = error.message));
  const exited = new Promise((resolve) => child.on("close", resolve));
  const devtools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable);

  const close = async (): Promise<void> => {
    devtools.send("Browser.close").catch(() => {});
    await untilAborted(exited, AbortSignal.timeout(CLOSE_TIMEOUT_MS)).catch(() => child.kill("SIGKILL"));
    for (const stream of child.stdio) stream?.destroy();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const greeting = devtools.send<{ product: string }>("Browser.getVersion");
    const { product } = await untilAborted(greeting, AbortSignal.timeout(START_TIMEOUT_MS));
    await devtools.send("Browser.setDownloadBehavior", { behavior: "deny" });
    return { devtools, version: product, close };
  } catch (error) {
    await close();
    const reason = complaint.replace(/\s+/g, " ").trim() || messageOf(error);
    throw new SitehandError(
      `${path} did not start (${reason}); give the path of a working Chrome, Chromium or Edge with --browser.`,
    );
  }
}

/**
 * Every connection goes through the resolver, also one to an IP address, and the first rule that matches wins.
 * So this stops what request interception cannot see: WebSockets, preconnects and the browser's own services.
 */
function resolverRules(reachable: URL | undefined): string {
  const refuse = "MAP * ~NOTFOUND";
  if (!reachable) return refuse;
  const address = `${reachable.hostname}:${reachable.port || (reachable.protocol === "https:" ? 443 : 80)}`;
  return `MAP ${address} ${address}, ${refuse}`;
}
