import type { ErrorMessage, MessageValues } from "../messages/types.ts";

/** Advice in the `hint` field of a handler's data. The call turns it into a sentence in the caller's language. */
export type Hint = [key: ErrorMessage, values: MessageValues];
