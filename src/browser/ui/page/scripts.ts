const loading: Record<string, Promise<unknown> | undefined> = {};
let failures = 0;

/** The URL of the script that the page named. Its query is the release number. */
export const scriptUrl = new URL(import.meta.url);

/** Loads another of our scripts, once. A browser remembers a failed import by its URL, so a new try gets another. */
export function load<Module>(name: string): Promise<Module> {
  const url = new URL(`${name}.js${scriptUrl.search || "?"}${failures ? `&try=${failures}` : ""}`, scriptUrl);
  loading[name] ??= import(url.href).catch((error: unknown) => {
    failures++;
    loading[name] = undefined;
    throw error;
  });
  return loading[name] as Promise<Module>;
}
