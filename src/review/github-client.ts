/** Octokit, set up for a CI job: bounded tries, the runner's proxy, and no answer taken on trust. */
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { EnvHttpProxyAgent, fetch, Response, type RequestInit } from 'undici';
import { NOT_FROM_GITHUB } from '../model/messages/review.ts';

const Client = Octokit.plugin(paginateRest, retry, throttling);

export type Api = InstanceType<typeof Client>;

export const RETRIES = 3;
/** A CI job should not sit out an hourly limit. */
const LONGEST_WAIT_SECONDS = 150;

export interface Timing {
  /** How many milliseconds a second of waiting takes. */
  second: number;
  timeoutSeconds: number;
  onLimit?(seconds: number): void;
}

export const REAL_TIME: Timing = { second: 1000, timeoutSeconds: 30 };

export function githubClient(apiUrl: string, token: string, { second, timeoutSeconds, onLimit }: Timing): Api {
  const dispatcher = new EnvHttpProxyAgent();
  const waitsOut = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    const waits = retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
    if (waits) onLimit?.(seconds);
    return waits;
  };
  return new Client({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'cyclebook',
    request: {
      fetch: async (url: string, init: RequestInit) =>
        checked(await fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(timeoutSeconds * 1000) })),
    },
    // A rate limit (403 or 429) is left to the throttling plugin, which waits as long as GitHub asks.
    retry: { retries: RETRIES, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { id: apiUrl, retryAfterBaseValue: second, onRateLimit: waitsOut, onSecondaryRateLimit: waitsOut },
  });
}

/** Octokit reads a body that was cut short as an empty list, and a proxy's page as data. Thrown here, both are retried. */
async function checked(response: Response): Promise<Response> {
  const { status, headers, ok } = response;
  if (status === 204) return response;
  const text = await response.text();
  const data = jsonIn(text);
  if (ok && data === null) throw new Error(NOT_FROM_GITHUB);

  // The throttling plugin knows a secondary limit by its words alone, where GitHub's docs go by status and headers.
  const primary = headers.get('x-ratelimit-remaining') === '0';
  const secondary = [403, 429].includes(status) && (headers.has('retry-after') || (status === 429 && !primary));
  const body = secondary ? { message: 'secondary rate limit' } : (data ?? { message: NOT_FROM_GITHUB });
  return new Response(JSON.stringify(body), {
    status,
    headers: { ...Object.fromEntries(headers), 'content-type': 'application/json' },
  });
}

function jsonIn(text: string): object | null {
  try {
    const data: unknown = JSON.parse(text);
    return typeof data === 'object' ? data : null;
  } catch {
    return null;
  }
}
