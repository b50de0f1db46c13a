import { appendFileSync } from 'node:fs';
import { commentFailed, DELIVERED, waitingForLimit } from '../../model/messages/review.ts';
import { encodePath } from '../../model/url.ts';
import type { Comparison } from '../../pipeline/base.ts';
import { REAL_TIME } from '../../review/github-client.ts';
import { deliverComment, type PullRequest } from '../../review/github.ts';
import { reportMarkdown } from '../../review/report.ts';
import { isEmpty } from '../../review/review.ts';
import { printable } from '../terminal.ts';

/** GitHub takes 65,536 characters in a comment, and 1 MiB in a step's summary. */
const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 1_000_000;

/** Each notebook of a repository keeps a comment of its own. */
const markerFor = (folder: string): string =>
  `<!-- cyclebook diff: ${encodePath(folder).replaceAll('--', '-%2D') || '.'} -->`;

/** False when GitHub failed. A token that may not write is no failure, since the summary has the report. */
export async function publishReview({ review, folder }: Comparison, pull: PullRequest): Promise<boolean> {
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, reportMarkdown(review, SUMMARY_BYTES));

  const marker = markerFor(folder);
  const markdown = reportMarkdown(review, COMMENT_BYTES - marker.length - 1);
  const onLimit = (seconds: number): void => void process.stderr.write(`${waitingForLimit(seconds)}\n`);
  const delivery = await deliverComment(pull, { marker, markdown, empty: isEmpty(review) }, { ...REAL_TIME, onLimit });
  const failed = delivery.status === 'failed';
  process.stderr.write(
    `${printable(failed ? `error: ${commentFailed(delivery.code, delivery.reason)}` : DELIVERED[delivery.status])}\n`,
  );
  return !failed;
}
