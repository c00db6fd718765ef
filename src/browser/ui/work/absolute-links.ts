import { blocksOf } from "../../../core/markdown/blocks.ts";
import { parseUrl } from "../../../core/paths.ts";

/** An escape, a code span or a formula, which all stay as they are, or else the end of a link or an image. */
const MARKUP = /\\.|(`+).+?(?<!`)\1(?!`)|\$\$[^$]+\$\$|\$(?=\S)[^$\n]+(?<=\S)\$(?!\d)|\]\(([^)\s]+)\)/gs;

/** A twin with links that still lead somewhere once it is pasted. `url` is where it came from. */
export function withAbsoluteLinks({ text, url }: { text: string; url: string }): string {
  const absolute = (markup: string, _ticks: unknown, link: string | undefined): string =>
    link === undefined || parseUrl(link) ? markup : `](${parseUrl(link, url)?.href ?? link})`;
  let result = "";
  let done = 0;
  for (const { kind, start, end } of blocksOf(text)) {
    if (kind === "code") continue;
    result += text.slice(done, start) + text.slice(start, end).replace(MARKUP, absolute);
    done = end;
  }
  return result + text.slice(done);
}
