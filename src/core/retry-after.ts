/** How long a host asks us to wait, if it says so. `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get("Retry-After") ?? "";
  // An HTTP date is always in GMT, though its asctime form ends with the year and does not say so.
  const ms = /^\d+$/.test(value)
    ? Number(value) * 1000
    : Date.parse(value.replace(/:\d\d \d{4}$/, "$& GMT")) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
