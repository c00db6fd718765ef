/** Stands for a list, the user, or pages with different wordings. */
const ANYWHERE = "";

/** What has led to each address. A page that only a stand-in links to, such as "Forgot your password?", is no page of the site. */
export class Referrals {
  readonly #wordings = new Map<string, string>();

  /** `wording` is that of the page that has the link. */
  add(url: string, wording = ANYWHERE): void {
    this.#wordings.set(url, (this.#wordings.get(url) ?? wording) === wording ? wording : ANYWHERE);
  }

  has(url: string): boolean {
    return this.#wordings.has(url);
  }

  /** Whether a list, or a page with one of these wordings, leads to the address. */
  isFrom(wordings: Set<string | undefined>, url: string): boolean {
    const wording = this.#wordings.get(url);
    return wording === ANYWHERE || (wording !== undefined && wordings.has(wording));
  }
}
