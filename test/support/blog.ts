import { page } from "./site.ts";

/** A post that states its date and tags in Open Graph and links to its categories. */
export function post(
  title,
  date,
  { tags = [], categories = [], body = `<p>All about ${title}.</p>`, head = "", lang = "en" } = {},
) {
  const meta = [
    `<meta property="article:published_time" content="${date}">`,
    ...tags.map((tag) => `<meta property="article:tag" content="${tag}">`),
  ];
  const links = categories.map((name) => `<a href="/categories/${name}/">${name}</a>`);
  return page(title, `${body}<footer>${links.join(" ")}</footer>`, { head: meta.join("") + head, lang });
}

/** An RSS feed of `{ link, date, categories }`. */
export function rss(items, generator = "") {
  const xml = items.map(
    ({ link, date, categories = [] }) =>
      `<item><link>https://example.com${link}</link><pubDate>${new Date(date).toUTCString()}</pubDate>${categories.map((name) => `<category>${name}</category>`).join("")}</item>`,
  );
  return `<?xml version="1.0"?><rss><channel><generator>${generator}</generator>${xml.join("")}</channel></rss>`;
}
