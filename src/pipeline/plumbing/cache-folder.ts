import { resolve } from "node:path";
import envPaths from "env-paths";

/** A mirror's own folder inside its folder. It also marks the folder as one that we made. */
export const MIRROR_FOLDER = ".sitehand-mirror";

/** Where sitehand keeps what it can make again: `SITEHAND_CACHE`, or else the user's cache folder. */
export function cacheFolder(): string {
  return resolve(process.env.SITEHAND_CACHE || envPaths("sitehand", { suffix: "" }).cache);
}
