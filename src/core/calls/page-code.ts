/** The code that finds, reads and lists pages. A plain search needs none of it, so a browser loads it on demand. */
import type { PageCode } from "../tools/context.ts";
import { getCurrentPage } from "../tools/docs/get-current-page.ts";
import { getPage } from "../tools/docs/get-page.ts";
import { getSiteInfo } from "../tools/docs/get-site-info.ts";
import { listPages } from "../tools/docs/list-pages.ts";
import { findPage } from "../tools/find-page.ts";
import { pagesWithin } from "../tools/within.ts";

export const PAGE_CODE: PageCode = { getPage, listPages, getCurrentPage, getSiteInfo, findPage, pagesWithin };
