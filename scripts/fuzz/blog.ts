// Fuzzes the readers of dates, feeds, JSON-LD and a post's markup: npx tsx scripts/fuzz/blog.ts [seconds] [first seed]
import { BLOG_PROPERTIES } from "../../test/support/blog-properties.ts";
import { fuzz } from "./run.ts";

await fuzz(BLOG_PROPERTIES);
