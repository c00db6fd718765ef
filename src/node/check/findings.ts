import { KINDS } from "./finding-kinds.ts";
import type { Finding, FindingCode } from "./report.ts";

/** Collects what the checks see, as one finding for each code. */
export class Findings {
  readonly #places = new Map<string, Finding["places"]>();

  add(code: FindingCode, at?: string, detail?: string): void {
    const places = this.#places.get(code) ?? [];
    if (at !== undefined && !places.some((place) => place.at === at)) places.push({ at, detail });
    this.#places.set(code, places);
  }

  list(): Finding[] {
    return Object.entries(KINDS).flatMap(([code, kind]) => {
      const places = this.#places.get(code);
      return places ? [{ code: code as FindingCode, ...kind, places }] : [];
    });
  }
}
