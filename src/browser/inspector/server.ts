/** Asks the preview server. Throws an error that says what went wrong. */
export async function askServer<Answer>(name: string, params: Record<string, string> = {}): Promise<Answer> {
  const response = await fetch(`${name}?${new URLSearchParams(params)}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
