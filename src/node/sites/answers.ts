/** Joins several sites' answers to one call. */

import { clip } from "../../core/text.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { MAX_REPLY_CHARS } from "../../core/tools/paging.ts";
import { errorOf, isErrorResult } from "../../core/tools/results.ts";
import type { SiteAnswer } from "./site-list.ts";

/** These errors say that the call does not fit the site, as when it has no such version. The site itself works. */
const NOT_FOR_THIS_SITE = ["invalid_input", "not_found"];

export function succeeded(answers: SiteAnswer[]): SiteAnswer[] {
  return answers.filter(({ result }) => !isErrorResult(result));
}

/** The field that tells an agent which sites a reply lacks, and why. */
export function unavailableIn(answers: SiteAnswer[]): { unavailable?: { site: string; message: string }[] } {
  const unavailable = errorsIn(answers)
    .filter(({ code }) => !NOT_FOR_THIS_SITE.includes(code))
    .map(({ site, message }) => ({ site, message }));
  return unavailable.length > 0 ? { unavailable } : {};
}

/** One error for a call that failed on every site. A site that is down may have had the answer, so that comes first. */
export function joinedError(answers: SiteAnswer[]): ToolResult {
  const errors = errorsIn(answers);
  const { code, message } =
    errors.find(({ code }) => !NOT_FOR_THIS_SITE.includes(code)) ??
    errors.find(({ code }) => code === "not_found") ??
    errors[0] ??
    {};
  if (errors.every((error) => error.message === message)) return { error: { code, message } };
  const share = Math.floor(MAX_REPLY_CHARS / 2 / errors.length);
  return {
    error: {
      code,
      message: errors
        .map(({ site, message }) =>
          clip(message.includes(`${site} `) ? message : `${site}: ${message}`, share),
        )
        .join("\n"),
    },
  };
}

function errorsIn(answers: SiteAnswer[]): { site: string; code: string; message: string }[] {
  return answers.flatMap(({ site, result }) => {
    const error = errorOf(result);
    return error ? [{ site, ...error }] : [];
  });
}
