/** Stands in for the engine's search as you type, until that exists. */
import type { LazyCall } from "../../lazy-engine.ts";

type R = [number, number][];
export interface Suggestions {
  results: {
    title: string;
    heading: string;
    url: string;
    page: string;
    excerpt: string;
    entry?: true;
    marks: { title: R; heading: R; excerpt: R };
    version?: string;
    lang?: string;
  }[];
  corrected?: { from: string; to: string }[];
  unmatched?: string[];
}
export async function stub(engine: LazyCall, question: { query: string }, signal: AbortSignal) {
  const reply = await engine("search_documentation", { ...question, limit: 8 }, signal);
  if (!reply?.results) return reply;
  const words = new RegExp(question.query.match(/\w+/g)?.join("|") ?? "$^", "gi");
  const marks = (text: string) => [...text.matchAll(words)].map((m) => [m.index, m.index + m[0].length]);
  return {
    results: (reply.results as Suggestions["results"]).map((hit) => {
      const excerpt = hit.excerpt.replace(/\s+/g, " ").slice(0, 160);
      return {
        ...hit,
        excerpt,
        page: hit.url.split("#")[0],
        marks: { title: marks(hit.title), heading: marks(hit.heading), excerpt: marks(excerpt) },
      };
    }),
  };
}
