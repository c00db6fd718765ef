import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

/** Where Chrome's installers put it on systems that do not add it to PATH. */
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser that `SITEHAND_CHROMIUM` names, or else the first that is installed. */
export function findChromium(): string | undefined {
  const { SITEHAND_CHROMIUM: named, PATH: path = "" } = process.env;
  const onPath = COMMANDS.flatMap((command) => path.split(delimiter).map((folder) => join(folder, command)));
  return (named ? [named] : [...onPath, ...INSTALLED]).find((candidate) => existsSync(candidate));
}
