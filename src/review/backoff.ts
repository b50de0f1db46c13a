/** When to ask GitHub again, by the rules of its REST documentation. */

const MOST_TRIES = 4;
/** A CI job should not sit out an hourly limit. */
const LONGEST_WAIT_SECONDS = 150;

/** Octokit's error. A request that got no answer has status 500 and no response. */
export interface Refusal extends Error {
  status: number;
  response?: { status: number; headers: Record<string, string | number | undefined> };
}

function isRateLimit({ status, message, response }: Refusal): boolean {
  const headers = response?.headers ?? {};
  const signs = 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
  return status === 429 || (status === 403 && signs);
}

/** Pull requests from forks and from Dependabot get a token that cannot write. */
export const isReadOnly = (refusal: Refusal): boolean => refusal.status === 403 && !isRateLimit(refusal);

/** Null when another try would not help. `now` is in milliseconds. */
export function secondsToWait(refusal: Refusal, tries: number, now: number): number | null {
  if (tries >= MOST_TRIES) return null;
  if (!isRateLimit(refusal)) return refusal.status >= 500 ? 2 ** (tries - 1) : null;

  const headers = refusal.response?.headers ?? {};
  const untilReset =
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
  const seconds = [Number(headers['retry-after']), untilReset].find(Number.isFinite) ?? 60 * 2 ** (tries - 1);
  return seconds > LONGEST_WAIT_SECONDS ? null : Math.max(0, Math.ceil(seconds));
}
