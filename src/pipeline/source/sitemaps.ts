import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import type { SiteFolder } from "../folder/site-folder.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import { decodePage } from "../plumbing/text.ts";

const MAX_SITEMAPS = 3;

/** The protocol's own limit on a sitemap's size, once it is unpacked. */
const MAX_SITEMAP_BYTES = 50 * 2 ** 20;

/** The first `limit` addresses in each of the sitemaps, and sitemap indexes, at the top of a site. */
export function readSitemaps({ dir, files }: SiteFolder, limit: number): string[] {
  return [...files]
    .filter((file) => /^sitemap[^/]*\.(?:xml|txt)(?:\.gz)?$/i.test(file))
    .filter((file) => !(file.endsWith(".gz") && files.has(file.slice(0, -3))))
    .slice(0, MAX_SITEMAPS)
    .flatMap((file) => {
      const text = textOf(dir, file);
      return /\.txt/i.test(file) ? text.trim().split(/\s+/, limit) : locationsIn(text, limit);
    });
}

/** A sitemap is only a hint to the site's address, so one that cannot be read counts as empty. */
function textOf(dir: string, file: string): string {
  const bytes = contentAt(dir, file);
  if (typeof bytes === "string") return "";
  try {
    return decodePage(
      file.endsWith(".gz") ? gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES }) : bytes,
    );
  } catch {
    return "";
  }
}

function locationsIn(xml: string, limit: number): string[] {
  const locations: string[] = [];
  let text = "";
  const parser = new Parser(
    {
      onopentagname: () => (text = ""),
      ontext: (piece) => (text += piece),
      onclosetag(name) {
        // An image's or a video's address has a prefix, and is often on another host.
        if (name === "loc" && locations.push(text.trim()) >= limit) parser.pause();
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return locations;
}
