import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MACOS_APPS = ["Chromium", "Google Chrome", "Google Chrome Canary", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Google/Chrome SxS/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** The browser that `SITEHAND_CHROMIUM` names, else one on PATH, else one in the place where its installer puts it. */
export function findChromium(): string | undefined {
  const { env } = process;
  if (env.SITEHAND_CHROMIUM) return [env.SITEHAND_CHROMIUM].find(existsSync);
  return [
    ...placesOf(COMMANDS, env.PATH?.split(delimiter) ?? []),
    ...placesOf(
      MACOS_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
      ["/", homedir()],
    ),
    ...placesOf(WINDOWS_PROGRAMS, [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]]),
  ].find(existsSync);
}

function placesOf(programs: string[], folders: (string | undefined)[]): string[] {
  return programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));
}
