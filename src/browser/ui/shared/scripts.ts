import type { OpenPage } from "./open-page.ts";

let retry = "";

/** Loads another of our scripts. A browser remembers a failed import by its URL, so a new try gets another. */
export function load<Module>(name: string, { url }: OpenPage): Promise<Module> {
  return import(new URL(`${name}.js${url.search || "?"}${retry}`, url).href).catch((error: unknown) => {
    retry += "&again";
    throw error;
  });
}
