/** Keeps one comment on a GitHub pull request. */
import { NOT_FROM_GITHUB } from '../model/messages/review.ts';
import { githubClient, REAL_TIME, RETRIES, type Api } from './github-client.ts';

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

/** Octokit's error. A request that got no answer has status 500 and no response. */
interface Refusal extends Error {
  status: number;
  request?: { method: string };
  response?: { status: number };
}

const isRefusal = (error: unknown): error is Refusal => error instanceof Error && 'status' in error;

/** Other causes of a 403, such as an IP allow list or a locked conversation, have other words. */
const lacksPermission = ({ status, message }: Refusal): boolean => status === 403 && /not accessible/i.test(message);

export async function deliverComment(pull: PullRequest, comment: Comment, timing = REAL_TIME): Promise<Delivery> {
  const client = githubClient(pull.apiUrl, pull.token, timing);
  for (let retries = 0; ; retries++) {
    try {
      return await reconcile(client, pull, comment);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const method = error.request?.method;
      // Pull requests from forks and from Dependabot get a token that can read but not write.
      if (method !== 'GET' && lacksPermission(error)) return { status: 'read-only' };
      // A POST that timed out or got a 502 may have gone through, so its next try starts from the list of comments.
      if (method === 'POST' && error.status >= 500 && retries < RETRIES) continue;
      const reason = error.message.replaceAll(pull.token, '***').slice(0, 300);
      return { status: 'failed', code: error.response?.status ?? null, reason };
    }
  }
}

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
      request: { retries: 0 },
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
  // A gateway can answer in JSON too, and no list must not pass for a list without our comment.
  if (all.some(({ id }) => id === undefined)) throw Object.assign(new Error(NOT_FROM_GITHUB), { status: 502 });
  const marked = all.filter(({ body }) => body?.startsWith(marker));
  const login = marked.some(({ user }) => user?.type !== 'Bot') ? await personOf(client) : null;
  return marked.filter(({ user }) => (login === null ? user?.type === 'Bot' : user?.login === login));
}

/** Null for a workflow's or an app's token, which belongs to no person and may not ask. */
async function personOf(client: Api): Promise<string | null> {
  try {
    return (await client.request('GET /user')).data.login;
  } catch (error) {
    if (isRefusal(error) && (lacksPermission(error) || error.status === 404)) return null;
    throw error;
  }
}
