import type { MessageValues } from "./types.ts";

/** Puts values in place of a message's `{placeholders}`. What is put in is not looked at again. */
export function fill(message: string, values: MessageValues): string {
  return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}
