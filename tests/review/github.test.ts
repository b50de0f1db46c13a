import { describe, expect, test } from 'vitest';
import { secondsToWait } from '../../src/review/backoff.ts';
import { deliverComment } from '../../src/review/github.ts';
import { BOT, mockGithub, PERSON, TOKEN } from './mock-github.ts';

const MARKER = '<!-- cyclebook diff: notes -->';
const ours = (text, user = BOT) => ({ user, body: `${MARKER}\n${text}` });
const chatter = (count) => Array.from({ length: count }, () => ({ user: PERSON, body: 'Looks good.' }));

async function deliver(setUp, { markdown = 'report', empty = false, timeoutSeconds = 60 } = {}) {
  const github = await mockGithub(setUp);
  const waits = [];
  const timing = { wait: async (seconds) => waits.push(seconds), timeoutSeconds };
  const delivery = await deliverComment(github.pull, { marker: MARKER, markdown, empty }, timing);
  return { ...delivery, waits, writes: github.writes(), bodies: github.comments.map(({ body }) => body) };
}

describe('one comment', () => {
  test.each([
    ['is started', [], {}, 'created', ['POST']],
    ['is edited in place', [ours('old')], {}, 'updated', ['PATCH']],
    ['is left alone when nothing changed', [ours('report')], {}, 'unchanged', []],
    [
      'is left alone when only its line ends differ',
      [{ user: BOT, body: `${MARKER}\r\nreport\r\n` }],
      {},
      'unchanged',
      [],
    ],
    ['is not started when there is nothing to say', [], { empty: true }, 'skipped', []],
    ['is brought up to date when the change is withdrawn', [ours('old')], { empty: true }, 'updated', ['PATCH']],
    ['remains when two runs each started one', [ours('report'), ours('old')], {}, 'unchanged', ['DELETE']],
    ["is not another notebook's", [{ user: BOT, body: '<!-- cyclebook diff: other -->\nx' }], {}, 'created', ['POST']],
  ])('%s', async (_, comments, options, status, writes) => {
    expect(await deliver({ comments }, options)).toMatchObject({ status, writes });
  });

  test('is found on a later page, past people who quoted and pasted it', async () => {
    const quoted = { user: PERSON, body: `> ${MARKER}\n> old\n\nWhy?` };
    const comments = [...chatter(4), quoted, ours('pasted', PERSON), ...chatter(110), ours('old'), ...chatter(13)];
    const { bodies, writes } = await deliver({ comments });
    expect(writes).toEqual(['PATCH']);
    expect(bodies).toEqual(comments.with(116, ours('report')).map(({ body }) => body));
  });

  test("is found when the token is a person's", async () => {
    const owner = { login: 'maintainer', type: 'User' };
    const { bodies } = await deliver({ user: owner, comments: [ours('pasted', PERSON), ours('old', owner)] });
    expect(bodies).toEqual([ours('pasted').body, ours('report').body]);
  });
});

describe('a refusal', () => {
  test.each([
    ['429 with retry-after', { method: 'GET', status: 429, headers: { 'retry-after': '7' } }, [7]],
    ['403 with retry-after', { method: 'POST', status: 403, headers: { 'retry-after': '2' } }, [2]],
    ['a secondary limit with no header', { method: 'POST', status: 403, message: 'A secondary rate limit' }, [60]],
    ['a server error', { method: 'GET', status: 500 }, [1]],
    ['a POST that failed', { method: 'POST', status: 502 }, [1]],
    ['a POST that went through all the same', { method: 'POST', status: 502, applied: true }, [1]],
  ])('is waited out: %s', async (_, fault, waits) => {
    expect(await deliver({ faults: [fault] })).toMatchObject({ waits, bodies: [ours('report').body] });
  });

  test('to answer a POST that went through does not post twice', async () => {
    const { bodies } = await deliver({ faults: [{ method: 'POST', applied: true }] }, { timeoutSeconds: 2 });
    expect(bodies).toEqual([ours('report').body]);
  });

  test("of a fork's token is not tried again", async () => {
    const fault = { method: 'POST', status: 403, headers: { 'x-ratelimit-remaining': '4999' } };
    expect(await deliver({ faults: [fault] })).toMatchObject({ status: 'read-only', waits: [], writes: ['POST'] });
  });

  test('that lasts ends the tries, and its words never hold the token', async () => {
    const faults = Array.from({ length: 9 }, () => ({ method: 'GET', status: 503, message: `Cannot serve ${TOKEN}` }));
    expect(await deliver({ faults })).toMatchObject({
      status: 'failed',
      code: 503,
      reason: 'Cannot serve ***',
      waits: [1, 2, 4],
    });
  });

  test.each([
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030' }, 1, 31],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1030', 'retry-after': '5' }, 1, 5],
    [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '4600' }, 1, null],
    [{ 'x-ratelimit-remaining': '12', 'x-ratelimit-reset': '1030' }, 2, 120],
  ])('with the headers %j, at try %i, means a wait of %s', (headers, tries, seconds) => {
    expect(secondsToWait({ status: 429, message: '', response: { status: 429, headers } }, tries, 1_000_000)).toBe(
      seconds,
    );
  });
});
