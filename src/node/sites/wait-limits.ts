import type { OpenedSite } from "../../mcp/live-site.ts";
import type { Member } from "./member.ts";
import { atMost, CALL_WAIT_MS, LIST_WAIT_MS } from "./waiting.ts";

/** A site that takes longer than this to fail is slow. */
const SLOW_MS = 5000;

/** Keeps a silent host or a long first fetch from making every call to the other sites wait. */
export class WaitLimits {
  /** The sites that a call has waited long for in vain, each with its error. */
  readonly #slow = new Map<Member, unknown>();

  /** Opens a site. If it is slow and others can answer, it is still tried, but not waited for. */
  async open(member: Member, othersCanAnswer: boolean, signal: AbortSignal): Promise<OpenedSite> {
    const isHurried = othersCanAnswer && this.#slow.has(member);
    const lastError = this.#slow.get(member);
    const startedAt = Date.now();
    const opening = member.open(signal, isHurried ? 0 : CALL_WAIT_MS);
    opening.then(
      () => this.#slow.delete(member),
      (error: unknown) =>
        !signal.aborted && Date.now() - startedAt > SLOW_MS && this.#slow.set(member, error),
    );
    if (!isHurried) return opening;
    await atMost(LIST_WAIT_MS, opening, signal);
    // If `opening` has ended by now, it wins.
    return Promise.race([opening, Promise.reject(lastError)]);
  }
}
