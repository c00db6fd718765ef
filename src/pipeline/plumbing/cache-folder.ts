import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where sitehand keeps what it can make again: `SITEHAND_CACHE`, or else the user's cache folder. */
export function cacheFolder(): string {
  return resolve(process.env.SITEHAND_CACHE || envPaths("sitehand", { suffix: "" }).cache);
}
