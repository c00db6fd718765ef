/** Why a page is or is not published, in words for its owner. */
import type { Publication } from "../model/explanation.ts";
import type { SkippedPage } from "../model/page.ts";
import type { Plan } from "../model/plan.ts";
import type { LeftOutReason, UnlistedPage } from "../model/report.ts";

const LEFT_OUT: Record<LeftOutReason, string> = {
  noindex: "Its robots meta tag says noindex.",
  "robots-txt": "robots.txt disallows it.",
  "noindex-header": "A rule of the host gives it a noindex header.",
  "basic-auth": "A rule of the host protects it with a password.",
  restricted: "A rule of the host asks for a login, or refuses it.",
  "not-deployed": "A file such as .assetsignore keeps it from being uploaded.",
  draft: "It is marked as a draft, or is in drafts/ and nothing links to it.",
  "hidden-version": "The versions option hides its version.",
  excluded: "The exclude option names it, or the include option does not.",
  "not-found": "It is the page for an address that does not exist.",
  redirect: "It only sends the visitor to another page.",
  generated: "It is a search form or an index of words.",
  listing: "It only lists posts, which are published themselves.",
  empty: "It has no title and no text.",
  unreadable: "It could not be read.",
  symlink: "It is a symbolic link.",
};

const UNLISTED: Record<UnlistedPage["reason"], string> = {
  canonical: "Its canonical link names another page.",
  "same-text": "It has the same text as another page.",
  "joins-pages": "It is made of other whole pages.",
  "source-listing": "It only shows a file of source code.",
  "member-index": "It is an index of what other pages document.",
  preview: "It is in a preview of the site.",
  unlisted: "The unlisted option names it.",
};

/** `unread` are the files that gave no page. */
export function publicationOf(file: string, plan: Plan, unread: SkippedPage[]): Publication {
  const page = plan.pages.find((each) => each.file === file);
  if (page?.unlisted) {
    const { reason, original } = page.unlisted;
    const why = original ? `${UNLISTED[reason]} That is ${original}.` : UNLISTED[reason];
    return { status: "unlisted", path: page.path, reason, why };
  }
  if (page) return { status: "published", path: page.path, why: "No rule or option leaves it out." };
  const skipped = unread.find((each) => each.file === file);
  const reason =
    plan.leftOut.find((each) => each.file === file)?.reason ??
    (skipped ? (skipped.problem ? "unreadable" : "empty") : "symlink");
  return { status: "left-out", reason, why: [LEFT_OUT[reason], skipped?.problem].filter(Boolean).join(" ") };
}
