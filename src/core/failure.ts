import type { ErrorMessage, MessageValues } from "./messages/types.ts";

/** What went wrong, apart from how each set of tools spells the code. */
export type FailureKind = "input" | "index" | "content" | "search" | "notFound" | "notOnPost";

/** Thrown inside a tool, and turned into an error result in the caller's language at its edge. */
export class Failure extends Error {
  override name = "Failure";
  readonly kind: FailureKind;
  readonly key: ErrorMessage;
  readonly values: MessageValues;

  constructor(kind: FailureKind, key: ErrorMessage, values: MessageValues = {}) {
    super(key);
    this.kind = kind;
    this.key = key;
    this.values = values;
  }
}

/** A page's scripts each have their own copy of the class, so `instanceof` would miss those from another script. */
export function isFailure(error: unknown): error is Failure {
  return error instanceof Error && error.name === "Failure";
}

/** A file is missing or is not the one that the manifest describes: the site may have been redeployed. */
export class StaleFile extends Failure {}

/** A mistake that the person running sitehand can mend. The message is a sentence with the cause and the fix. */
export class SitehandError extends Error {
  override name = "SitehandError";
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
