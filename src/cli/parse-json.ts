import { messageOf } from "../core/failure.ts";
import { UsageError } from "./terminal.ts";

/** Parses JSON that was typed on the command line. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(
      `${name} is not valid JSON (${messageOf(error)}); put it in single quotes, with double quotes inside.`,
    );
  }
}
