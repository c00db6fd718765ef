import { env } from "cloudflare:workers";
import { createHandler } from "sitehand/worker";

export default {
  fetch: createHandler({
    read: (_path, { url, redirect, signal }) => env.ASSETS.fetch(url, { redirect, signal }),
    base: env.BASE,
  }),
};
