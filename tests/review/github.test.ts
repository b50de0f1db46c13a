import { describe, expect, test, vi } from 'vitest';
import { deliverComment } from '../../src/review/github.ts';
import { BOT, mockGithub, PERSON, TOKEN } from './mock-github.ts';

vi.stubEnv('no_proxy', '127.0.0.1');

const MARKER = '<!-- cyclebook diff: notes -->';
const ours = (text, user = BOT) => ({ user, body: `${MARKER}\n${text}` });
const chatter = (count) => Array.from({ length: count }, () => ({ user: PERSON, body: 'Looks good.' }));

async function deliver(setUp, { markdown = 'report', empty = false, timeoutSeconds = 60 } = {}) {
  const github = await mockGithub(setUp);
  const waits = [];
  const timing = { second: 1, onLimit: (seconds) => waits.push(seconds), timeoutSeconds };
  const delivery = await deliverComment(github.pull, { marker: MARKER, markdown, empty }, timing);
  return {
    ...delivery,
    waits,
    requests: github.requests.length,
    writes: github.writes(),
    bodies: github.comments.map(({ body }) => body),
  };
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
    ['a bare 429', { method: 'GET', status: 429 }, [60]],
    ['a server error', { method: 'GET', status: 500 }, []],
    ['a POST that failed', { method: 'POST', status: 502 }, []],
    ['a POST that went through all the same', { method: 'POST', status: 502, applied: true }, []],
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
      requests: 4,
    });
  });

  test.each([
    [30, {}, [expect.closeTo(30, -1)], 'created'],
    [30, { 'retry-after': '5' }, [5], 'created'],
    [3600, {}, [], 'failed'],
  ])('until a reset in %i s, with %j, means waits of %j', async (seconds, more, waits, status) => {
    const reset = String(Math.floor(Date.now() / 1000) + seconds);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset, ...more };
    const fault = { method: 'GET', status: 403, headers, message: 'API rate limit exceeded' };
    expect(await deliver({ faults: [fault] })).toMatchObject({ waits, status });
  });

  test('by a rate limit that lasts ends after four tries', async () => {
    const faults = Array.from({ length: 9 }, () => ({ method: 'GET', status: 429 }));
    expect(await deliver({ faults })).toMatchObject({ status: 'failed', code: 429, requests: 4 });
  });

  test.each([
    ['GET', 'The organization has an IP allow list enabled'],
    ['POST', 'The organization has an IP allow list enabled'],
    ['GET', 'Resource not accessible by integration'],
  ])('of a %s with "%s" is not blamed on a fork', async (method, message) => {
    const delivery = await deliver({ faults: [{ method, status: 403, message }] });
    expect(delivery).toMatchObject({ status: 'failed', code: 403, reason: message });
  });
});

describe("an answer that is not GitHub's whole list", () => {
  const json = { method: 'GET', status: 200, headers: { 'content-type': 'application/json' } };
  const page = { ...json, headers: { 'content-type': 'text/html' }, raw: '<h1>Sign in to the proxy</h1>' };

  test.each([
    ['cut in mid-body', { ...json, raw: '[{"id":1,', cut: true }],
    ['ended early', { ...json, raw: '[{"id":1,' }],
    ['empty', { ...json, raw: '' }],
    ["a proxy's page", page],
  ])('is asked for again, and starts no second comment: %s', async (_, fault) => {
    expect(await deliver({ comments: [ours('old')], faults: [fault] })).toMatchObject({ writes: ['PATCH'] });
  });

  test.each([page, { ...json, raw: '{"message":"Sign in"}' }])('is named if it lasts: $raw', async (fault) => {
    const delivery = await deliver({ faults: Array.from({ length: 9 }, () => fault) });
    expect(delivery).toMatchObject({ status: 'failed', reason: expect.stringContaining('proxy'), writes: [] });
  });
});
