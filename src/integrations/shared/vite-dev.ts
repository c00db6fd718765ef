import type { BuildOptions } from "../../pipeline/entry.ts";
import { type DevServer, devMiddleware, devScriptAttributes } from "./dev-server.ts";

/** The hooks with which a Vite plugin offers the tools under the dev server. */
export interface ViteDevHooks {
  configureServer(server: DevServer & { config: { base: string } }): void;
  transformIndexHtml(): { tag: string; attrs: Record<string, string | boolean>; injectTo: "head" }[];
}

/** `options` is a function, because the options are known only after Vite has resolved its config. */
export function viteDevHooks(options: () => BuildOptions): ViteDevHooks {
  let base: string | undefined;
  return {
    configureServer({ config, middlewares }) {
      base = config.base;
      middlewares.use(devMiddleware(base, options()));
    },
    // In its default order this hook runs after Vite has collected the page's scripts, so ours is left alone.
    transformIndexHtml: () =>
      base === undefined ? [] : [{ tag: "script", attrs: devScriptAttributes(base), injectTo: "head" }],
  };
}
