/** Reading values whose shape nobody has checked. A value of the wrong kind counts as absent. */
import { WrittenNumber } from "./written-number.ts";

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof WrittenNumber)
  );
}

export function dataOf(value: unknown): Data {
  return isData(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function entriesOf(value: unknown): [string, unknown][] {
  return Object.entries(dataOf(value));
}

/** YAML reads a name such as `2024` or `true` as a number or a boolean, so those count as text too. */
export function textOf(value: unknown): string {
  const isText = ["string", "number", "boolean"].includes(typeof value) || value instanceof WrittenNumber;
  return isText ? String(value) : "";
}

/** The value under a key of an object or array, and never one that it inherits. */
export function member(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? (value as Data)[key]
    : undefined;
}
