/** Small pieces of HTTP that the handler and the preview server share. */

export function textResponse(status: number, text: string, headers: Record<string, string> = {}): Response {
  return new Response(`${text}\n`, {
    status,
    headers: { "Content-Type": "text/plain; charset=utf-8", "X-Content-Type-Options": "nosniff", ...headers },
  });
}

/** A document that the pages of any origin may read, and ask for again with `If-None-Match`. */
export function openToAnyOrigin(original: Response): Response {
  const response = new Response(original.body, original);
  response.headers.set("Access-Control-Allow-Origin", "*");
  response.headers.set("Access-Control-Allow-Methods", "GET");
  response.headers.set("Access-Control-Allow-Headers", "Content-Type, If-None-Match");
  response.headers.set("Access-Control-Expose-Headers", "ETag");
  return response;
}

/** `response`, without its body if the request is a HEAD or the client has that body already. */
export async function withoutNeedlessBody(request: Request, response: Response): Promise<Response> {
  const tag = response.headers.get("ETag")?.replace(/^W\//, "");
  const known = request.headers.get("If-None-Match")?.match(/"[^"]*"|\*/g) ?? [];
  const isKnown = response.status === 200 && known.some((each) => each === tag || each === "*");
  if (!isKnown && request.method !== "HEAD") return response;
  await response.body?.cancel();
  return new Response(null, { status: isKnown ? 304 : response.status, headers: response.headers });
}
