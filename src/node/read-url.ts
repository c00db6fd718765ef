import { type Read, readOverHttp } from "../core/reader/read.ts";

/**
 * Reads a deployed site. The way to a login page often fails for a client without cookies, as a loop or on a host
 * that only the company's network reaches. Then this gives the redirect itself, so that the error can name it.
 */
export function readUrl(root: string): Read {
  const [following, stopping] = [readOverHttp(root), readOverHttp(root, "manual")];
  return (path, options) =>
    following(path, options).catch(async (error: unknown) => {
      const first = await stopping(path, options);
      if (first.headers.has("Location")) return first;
      await first.body?.cancel();
      throw error;
    });
}
