import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { mockGithub } from '../review/mock-github.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

/** A proxy on loopback that tunnels to `port` there, whatever it is asked for. */
async function mockProxy(port) {
  const asked = [];
  const server = createServer().on('connect', (request, client) => {
    asked.push(request.url);
    const far = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, far]) socket.on('error', () => {});
    client.pipe(far).pipe(client);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${server.address().port}` };
}

test.skipIf(spawnSync('openssl', ['version']).error)('--comment obeys HTTPS_PROXY and NO_PROXY', async () => {
  const keys = folderWith();
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=mock';
  spawnSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd: keys });
  const github = await mockGithub({
    tls: { key: readFileSync(join(keys, 'key')), cert: readFileSync(join(keys, 'cert')) },
  });
  const { host, port } = new URL(github.pull.apiUrl);
  const proxy = await mockProxy(port);

  const cwd = folderWith({ 'a.md': '# A' });
  commitAll(cwd);
  writeFiles(cwd, { 'b.md': '# B' });
  const env = { ...github.env, NODE_EXTRA_CA_CERTS: join(keys, 'cert'), HTTPS_PROXY: proxy.url };
  const comment = (NO_PROXY) =>
    cyclebook(['diff', '--base', 'main', '--comment'], {
      cwd,
      env: { ...env, NO_PROXY, no_proxy: undefined, https_proxy: undefined },
    });

  expect((await comment('127.0.0.1')).stderr).toContain('Commented');
  expect(proxy.asked).toEqual([]);
  expect((await comment('')).stderr).toContain('up to date');
  expect(proxy.asked).toContain(host);
});
