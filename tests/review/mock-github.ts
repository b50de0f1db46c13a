import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const TOKEN = 'ghs_mock0token0that0must0never0be0printed';
export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const PERSON = { login: 'reviewer', type: 'User' };

const LIST = '/api/v3/repos/acme/kernels/issues/7/comments';
const ONE = /^\/api\/v3\/repos\/acme\/kernels\/issues\/comments\/(\d+)$/;

/**
 * The comments API of pull request 7 of acme/kernels, on loopback, until the test ends. The token belongs to `user`.
 * `faults` are used up in order: { method, status, headers, message, applied } refuses one request of that method,
 * after doing its work if `applied`; with no status it is never answered. { raw } is sent in place of a JSON message,
 * and { cut } breaks the connection after it. `tls` is a key and a certificate.
 */
export async function mockGithub({ comments = [], faults = [], user = BOT, tls } = {}) {
  const state = { comments: comments.map((comment, index) => ({ id: index + 1, ...comment })), requests: [] };

  function answer(method, url, sent) {
    const own = state.comments.find(({ id }) => id === Number(ONE.exec(url.pathname)?.[1]));
    if (sent?.body.length > 65_536) return { status: 422, body: { message: 'Body is too long' } };
    if (url.pathname === '/api/v3/user') {
      return user.type === 'Bot' ? { status: 403, body: { message: 'Resource not accessible' } } : { body: user };
    }
    if (url.pathname === LIST && method === 'GET') return page(state.comments, url);
    if (url.pathname === LIST && method === 'POST') {
      state.comments.push({ id: 1000 + state.requests.length, user, body: sent.body });
      return { status: 201, body: state.comments.at(-1) };
    }
    if (own && method === 'PATCH') return { body: Object.assign(own, { body: sent.body }) };
    if (own && method === 'DELETE') return { body: state.comments.splice(state.comments.indexOf(own), 1) };
    return { status: 404, body: { message: 'Not Found' } };
  }

  const server = (tls ? createSecureServer : createServer)(tls ?? {}, async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const sent = JSON.parse((await text(request)) || 'null');
    state.requests.push(request.method);
    const reply = ({ status = 200, headers = {}, body }) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

    if (!request.headers.authorization?.endsWith(` ${TOKEN}`))
      return reply({ status: 401, body: { message: 'Bad credentials' } });
    const fault = faults[0]?.method === request.method ? faults.shift() : null;
    if (!fault) return reply(answer(request.method, url, sent));
    if (fault.applied) answer(request.method, url, sent);
    if (fault.cut) response.writeHead(200, fault.headers).write(fault.raw, () => response.destroy());
    else if (fault.raw !== undefined) response.writeHead(fault.status, fault.headers).end(fault.raw);
    else if (fault.status) {
      const usual = fault.status === 403 ? 'Resource not accessible by integration' : 'Refused';
      reply({ ...fault, body: { message: fault.message ?? usual } });
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());

  const apiUrl = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}/api/v3`;
  return Object.assign(state, {
    pull: { apiUrl, token: TOKEN, owner: 'acme', repo: 'kernels', number: 7 },
    env: {
      no_proxy: '127.0.0.1',
      GITHUB_API_URL: apiUrl,
      GITHUB_TOKEN: TOKEN,
      GITHUB_REPOSITORY: 'acme/kernels',
      GITHUB_REF: 'refs/pull/7/merge',
    },
    writes: () => state.requests.filter((method) => method !== 'GET'),
  });
}

function page(comments, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const number = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', number + 1);
  const headers = number * size < comments.length ? { link: `<${url}>; rel="next"` } : {};
  return { headers, body: comments.slice((number - 1) * size, number * size) };
}
