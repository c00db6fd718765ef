import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import type { SiteFolder } from "../folder/site-folder.ts";
import { contentAt } from "../plumbing/files/content-at.ts";
import { decodePage } from "../plumbing/text.ts";

const MAX_SITEMAPS = 3;

/** The protocol's own limit on a sitemap's size, once it is unpacked. */
const MAX_SITEMAP_BYTES = 50 * 2 ** 20;

/** The addresses in a sitemap, as they are written. */
export interface Sitemap {
  pages: string[];
  /** Those of more sitemaps, which a sitemap index lists. */
  sitemaps: string[];
}

/** The first `limit` addresses in each of the sitemaps, and sitemap indexes, at the top of a site. */
export function readSitemaps({ dir, files }: SiteFolder, limit: number): string[] {
  return [...files]
    .filter((file) => /^sitemap[^/]*\.(?:xml|txt)(?:\.gz)?$/i.test(file))
    .filter((file) => !(file.endsWith(".gz") && files.has(file.slice(0, -3))))
    .slice(0, MAX_SITEMAPS)
    .flatMap((file) => {
      const bytes = contentAt(dir, file);
      if (typeof bytes === "string") return [];
      const { pages, sitemaps } = parseSitemap(bytes, limit) ?? { pages: [], sitemaps: [] };
      return [...pages, ...sitemaps];
    });
}

/** Reads a sitemap in XML or plain text, packed or not. It gives `undefined` if it cannot be unpacked. */
export function parseSitemap(bytes: Buffer, limit?: number): Sitemap | undefined {
  const plain = bytes[0] === 0x1f && bytes[1] === 0x8b ? unpacked(bytes) : bytes;
  if (!plain) return undefined;
  const text = decodePage(plain).trim();
  if (text.startsWith("<")) return locationsIn(text, limit);
  return { pages: text.split(/\s+/, limit).filter((word) => /^https?:\/\//i.test(word)), sitemaps: [] };
}

function unpacked(bytes: Buffer): Buffer | undefined {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES });
  } catch {
    return undefined;
  }
}

function locationsIn(xml: string, limit = Number.POSITIVE_INFINITY): Sitemap {
  const sitemap: Sitemap = { pages: [], sitemaps: [] };
  /** The open elements' names, without their prefixes. */
  const open: string[] = [];
  let text = "";
  const parser = new Parser(
    {
      onopentagname(name) {
        open.push(name.replace(/.*:/, ""));
        text = "";
      },
      ontext: (piece) => (text += piece),
      onclosetag() {
        if (open.pop() !== "loc" || !text.trim()) return;
        // An image has a `loc` too, which is often on another host.
        if (open.includes("image")) return;
        const list = open[0] === "sitemapindex" ? sitemap.sitemaps : sitemap.pages;
        if (list.push(text.trim()) >= limit) parser.pause();
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return sitemap;
}
