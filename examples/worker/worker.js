import { env } from "cloudflare:workers";
import { createHandler } from "sitehand/worker";

export default {
  fetch: createHandler({
    read: (path, { signal, request }) => env.ASSETS.fetch(new URL(path, request.url), { signal }),
    base: env.BASE,
  }),
};
