import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Launcher as Chrome } from "chrome-launcher";
import { Launcher as Edge } from "chromium-edge-launcher";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

/** The launchers do not look for this one. */
const CHROMIUM_ON_MACOS = "/Applications/Chromium.app/Contents/MacOS/Chromium";

/** The browser that `SITEHAND_CHROMIUM` names, else one on PATH, else an installed Chrome or Edge. */
export function findChromium(): string | undefined {
  const { SITEHAND_CHROMIUM: named, PATH: path = "" } = process.env;
  if (named) return existsSync(named) ? named : undefined;
  const onPath = COMMANDS.flatMap((command) => path.split(delimiter).map((folder) => join(folder, command)));
  return [...onPath, CHROMIUM_ON_MACOS].find(existsSync) ?? installed(Chrome) ?? installed(Edge);
}

function installed(launcher: { getFirstInstallation(): string | undefined }): string | undefined {
  try {
    return launcher.getFirstInstallation();
  } catch {
    // On Linux, a launcher throws when it finds nothing.
    return undefined;
  }
}
