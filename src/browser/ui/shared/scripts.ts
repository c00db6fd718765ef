import { TIMEOUT_MS } from "../../../core/reader/read.ts";
import type { OpenPage } from "./open-page.ts";

let retry = "";

/** Loads another of our scripts. A browser remembers a failed or pending import by its URL, so a new try gets another. */
export function load<Module>(name: string, { url }: OpenPage): Promise<Module> {
  return new Promise<Module>((resolve, reject) => {
    import(new URL(`${name}.js${url.search || "?"}${retry}`, url).href).then(resolve, reject);
    setTimeout(reject, TIMEOUT_MS);
  }).catch((error: unknown) => {
    retry += "&";
    throw error;
  });
}
