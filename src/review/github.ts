/** Keeps one comment on a GitHub pull request. */
import { setTimeout } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { isReadOnly, secondsToWait, type Refusal } from './backoff.ts';

const Client = Octokit.plugin(paginateRest);

export interface PullRequest {
  /** There is no default, so that a token goes only to the host that issued it. */
  apiUrl: string;
  token: string;
  owner: string;
  repo: string;
  number: number;
}

export interface Comment {
  /** The comment's first line, by which it is found again. */
  marker: string;
  markdown: string;
  /** With nothing to report, no comment is started, but an earlier one must not go on saying otherwise. */
  empty: boolean;
}

export type Delivery =
  | { status: 'created' | 'updated' | 'unchanged' | 'skipped' | 'read-only' }
  | { status: 'failed'; code: number | null; reason: string };

export interface Timing {
  wait(seconds: number): Promise<unknown>;
  timeoutSeconds: number;
}

const REAL_TIME: Timing = { wait: (seconds) => setTimeout(seconds * 1000), timeoutSeconds: 30 };

/**
 * Every try starts from the list of comments. A POST that timed out or got a 502 may have gone through,
 * so repeating the request alone, as Octokit's retry plugin does, would post twice.
 */
export async function deliverComment(pull: PullRequest, comment: Comment, timing = REAL_TIME): Promise<Delivery> {
  const timed: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(timing.timeoutSeconds * 1000) });
  const client = new Client({
    auth: pull.token,
    baseUrl: pull.apiUrl,
    userAgent: 'cyclebook',
    request: { fetch: timed },
  });

  for (let tries = 1; ; tries++) {
    try {
      return await reconcile(client, pull, comment);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isReadOnly(error)) return { status: 'read-only' };
      const seconds = secondsToWait(error, tries, Date.now());
      const reason = error.message.replaceAll(pull.token, '***').slice(0, 300);
      if (seconds === null) return { status: 'failed', code: error.response?.status ?? null, reason };
      await timing.wait(seconds);
    }
  }
}

const isRefusal = (error: unknown): error is Refusal => error instanceof Error && 'status' in error;

type Api = InstanceType<typeof Client>;

async function reconcile(client: Api, pull: PullRequest, { marker, markdown, empty }: Comment): Promise<Delivery> {
  const { owner, repo, number } = pull;
  const body = `${marker}\n${markdown}`;
  const [own, ...twins] = await ownComments(client, pull, marker);
  if (!own) {
    if (empty) return { status: 'skipped' };
    await client.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
      owner,
      repo,
      issue_number: number,
      body,
    });
    return { status: 'created' };
  }

  const same = own.body?.replaceAll('\r\n', '\n').trim() === body.trim();
  if (!same)
    await client.request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
      owner,
      repo,
      comment_id: Number(own.id),
      body,
    });
  // Two runs at once can each have started a comment.
  for (const twin of twins.filter(({ user }) => user?.login === own.user?.login)) {
    await client.request('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', {
      owner,
      repo,
      comment_id: Number(twin.id),
    });
  }
  return { status: same ? 'unchanged' : 'updated' };
}

interface Posted {
  id: number | bigint;
  body?: string;
  user: { login: string; type: string } | null;
}

/** A person may quote the marker, or paste the whole comment: ours starts with it, and was written with our token. */
async function ownComments(client: Api, { owner, repo, number }: PullRequest, marker: string): Promise<Posted[]> {
  const route = 'GET /repos/{owner}/{repo}/issues/{issue_number}/comments';
  const all: Posted[] = await client.paginate(route, { owner, repo, issue_number: number, per_page: 100 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  const login = marked.some(({ user }) => user?.type !== 'Bot') ? await personOf(client) : null;
  return marked.filter(({ user }) => (login === null ? user?.type === 'Bot' : user?.login === login));
}

/** Null for a workflow's or an app's token, which belongs to no person and may not ask. */
async function personOf(client: Api): Promise<string | null> {
  try {
    return (await client.request('GET /user')).data.login;
  } catch (error) {
    if (isRefusal(error) && (isReadOnly(error) || error.status === 404)) return null;
    throw error;
  }
}
