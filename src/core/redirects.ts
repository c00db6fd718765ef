/** A longer row of redirects counts as a loop, as it does in a browser. */
export const MAX_REDIRECTS = 20;

/** The `Location` of an answer that is a redirect. */
export function locationOf({ status, headers }: Pick<Response, "status" | "headers">): string | undefined {
  return (status >= 300 && status < 400 && headers.get("Location")) || undefined;
}

/**
 * Asks for one address after another, until `ask` names no `next` one, and gives that last answer. The caller
 * thereby decides where requests may go. A loop gives `undefined`.
 */
export async function followRedirects<T>(
  first: string,
  ask: (url: string) => Promise<{ next: string } | { answer: T }>,
): Promise<T | undefined> {
  for (let url = first, hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const step = await ask(url);
    if ("answer" in step) return step.answer;
    url = step.next;
  }
  return undefined;
}

/** The last of a row of redirects that are already known, or `undefined` for a loop. */
export function endOfRedirects<T>(first: T, nextOf: (step: T) => T | undefined): T | undefined {
  for (let step = first, hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const next = nextOf(step);
    if (next === undefined) return step;
    step = next;
  }
  return undefined;
}
