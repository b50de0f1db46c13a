/** Why `diff`, `link` or `new` did nothing, and what became of a comment. */

export const NO_REPOSITORY =
  '`cyclebook diff` compares the notes with their history, but they are not in a git repository.';

const DEEPEN = 'Run `git fetch --unshallow`, or in a workflow give actions/checkout `fetch-depth: 0`.';

export const unknownBase = (ref: string, shallow: boolean): string =>
  `Git knows no commit or branch \`${ref}\`. ${shallow ? `This clone is shallow and may lack it. ${DEEPEN}` : 'Check the name, and fetch it if it is remote: a fetched branch is called origin/NAME.'}`;

export const noMergeBase = (ref: string, shallow: boolean): string =>
  shallow
    ? `This clone is too shallow to show where it parted from \`${ref}\`. ${DEEPEN}`
    : `HEAD and \`${ref}\` have no commit in common, so there is nothing to compare with.`;

export const UNREADABLE_BASE =
  'Git could not read the notes at the merge base. In a partial clone, fetch them first: `git fetch --refetch --no-filter`.';

export const BASE_CONFIG_BROKEN =
  "The config at the merge base is invalid, so both sides were read with today's. What only the config changes is not shown.";

export const notInWorkflow = (missing: string): string =>
  `--comment needs ${missing}. It is meant for a GitHub Actions job that a pull request started; leave it out to print the report.`;

export const DELIVERED = {
  created: 'Commented on the pull request.',
  updated: 'Updated the comment on the pull request.',
  unchanged: 'The comment on the pull request is up to date.',
  skipped: 'No note changed, so no comment was posted.',
  'read-only':
    'The token may not comment, as is usual for a pull request from a fork. Otherwise give the job `pull-requests: write`. The report is in the job summary.',
} as const;

export const NOT_FROM_GITHUB = "what came back is not from GitHub's API; a proxy may be in the way";

const REFUSAL_FIXES = new Map([
  [401, 'Check GITHUB_TOKEN.'],
  [403, 'Check that the job has `pull-requests: write`, and that GitHub admits this runner.'],
  [404, 'Check that the token can see the repository.'],
]);

export function commentFailed(code: number | null, reason: string): string {
  const fix = (!/rate limit/i.test(reason) && REFUSAL_FIXES.get(code ?? 0)) || 'Run the job again later.';
  return `The comment was not posted: GitHub ${code === null ? 'gave no answer' : `answered ${code}`} (${reason}). ${fix}`;
}

export const waitingForLimit = (seconds: number): string => `GitHub limits the rate of requests. Waiting ${seconds} s.`;

export const NO_SITE = 'A link needs the address of the site. Give --site URL, or put `site: URL` in cyclebook.yaml.';

function listed(candidates: string[]): string {
  const rest = candidates.length > 12 ? [`… and ${candidates.length - 12} more`] : [];
  return [...candidates.slice(0, 12), ...rest].map((line) => `\n  ${line}`).join('');
}

export const unknownNote = (name: string, near: string[]): string =>
  `No published note or session is called \`${name}\`.${near.length > 0 ? ` The nearest are:${listed(near)}` : ''}`;

export const ambiguousLabel = (name: string, candidates: string[]): string =>
  `\`${name}\` names ${candidates.length} sessions. Give one of these:${listed(candidates)}`;

export const unknownAnchor = (path: string, anchor: string, near: string[]): string =>
  `${path} has no heading, table or chart \`#${anchor}\`.${near.length > 0 ? ` The nearest are:${listed(near)}` : ''}`;

export const EMPTY_TITLE = 'Give the note a title, such as: cyclebook new "Unroll the inner loop"';

export const noteExists = (path: string): string =>
  `${path} already exists, so nothing was written. Choose another title.`;

export const noteNotIncluded = (path: string): string =>
  `warning: The config's \`include\` and \`exclude\` leave out ${path}, so it will not be published.`;
