import { post } from "./blog.ts";

/** Numbers from 0 to 1, the same on every run. */
function seeded() {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/**
 * A blog of made-up words, which compress no better than real ones. As in real blogs a few words, tags and
 * categories are very common and most are rare. `posts` is newest first.
 */
export function largeBlog(count, lang = "en") {
  const random = seeded();
  const below = (limit) => Math.floor(random() * limit);
  const skewed = (limit) => Math.floor((limit + 1) ** random()) - 1;
  const times = (length, make) => Array.from({ length }, make);
  const [first, letters, longest, space] = lang === "zh" ? [0x4e00, 3000, 2, ""] : [97, 26, 8, " "];
  const words = times(20_000, () =>
    String.fromCharCode(...times(2 + below(longest - 1), () => first + below(letters))),
  );
  const text = (length) => times(length, () => words[skewed(words.length)]).join(space);
  const posts = times(count, (_, index) => ({
    id: `${text(3).replaceAll(" ", "-")}-${index}`,
    title: text(8),
    date: new Date(Date.UTC(2024, 0, 1) - index * 86_400_000 - below(80_000) * 1000).toISOString(),
    tags: [...new Set(times(4, () => `tag${skewed(count / 4)}`))],
    categories: [`category${skewed(20)}`],
  }));
  const files = posts.map(({ id, title, date, ...labels }) => [
    `posts/${id}.html`,
    post(title, date, { ...labels, lang, body: `<p>${text(lang === "zh" ? 100 : 40)}.</p>` }),
  ]);
  return { posts, files: Object.fromEntries(files) };
}
