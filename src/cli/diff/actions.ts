/** What a GitHub Actions job tells its steps. */
import { readFileSync } from 'node:fs';
import { UserError } from '../../model/diagnostic.ts';
import { notInWorkflow } from '../../model/messages/review.ts';
import type { PullRequest } from '../../review/github.ts';

export function pullRequestOf(env: NodeJS.ProcessEnv): PullRequest {
  const apiUrl = env.GITHUB_API_URL?.replace(/\/$/, '') ?? '';
  const token = (env.GITHUB_TOKEN || env.GH_TOKEN)?.trim();
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  const number = numberInEvent(env.GITHUB_EVENT_PATH) ?? Number(/^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? '')?.[1]);

  if (!/^https?:\/\//.test(apiUrl) || !URL.canParse(apiUrl)) throw new UserError(notInWorkflow('GITHUB_API_URL'));
  if (!token) throw new UserError(notInWorkflow('GITHUB_TOKEN'));
  if (!owner || !repo) throw new UserError(notInWorkflow('GITHUB_REPOSITORY, as OWNER/NAME'));
  if (!Number.isSafeInteger(number))
    throw new UserError(notInWorkflow('a pull request, named by GITHUB_EVENT_PATH or GITHUB_REF'));
  return { apiUrl, token, owner, repo, number };
}

function numberInEvent(file: string | undefined): number | undefined {
  try {
    return (JSON.parse(readFileSync(file ?? '', 'utf8')) as { pull_request?: { number?: number } }).pull_request
      ?.number;
  } catch {
    return undefined;
  }
}
