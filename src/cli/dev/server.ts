import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { UserError } from '../../model/diagnostic.ts';
import { escapeMarkup } from '../../text/markup.ts';
import type { OutputFile } from '../../model/output.ts';
import { fileOf } from '../../model/url.ts';
import { CLIENT, EVENTS, PROBLEMS, SCRIPT } from './client.ts';
import type { LivePreview } from './live.ts';

const LOOPBACK = '127.0.0.1';
const OWN_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;

export interface DevServer {
  url: string;
  /** Makes every open page load itself again. */
  reload(): void;
}

export async function serve(port: number, live: LivePreview): Promise<DevServer> {
  const listeners = new Set<ServerResponse>();
  let version = Date.now();

  const server = createServer((request, response) => {
    // A page elsewhere could point its own name at this machine, and so read unpublished notes.
    if (!OWN_HOST.test(request.headers.host ?? ''))
      return void response.writeHead(403).end('Open this site as localhost.\n');
    if (request.url !== EVENTS) return void respond(request, response, live, version);
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    response.write(`data: ${version}\n\n`);
    listeners.add(response.on('close', () => listeners.delete(response)));
  });

  return {
    url: `http://localhost:${await listen(server, port)}/`,
    reload() {
      version += 1;
      for (const listener of listeners) listener.write(`data: ${version}\n\n`);
    },
  };
}

function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      reject(
        error.code === 'EADDRINUSE' ? new UserError(`Port ${port} is in use. Choose another with --port.`) : error,
      );
    });
    server.listen(port, LOOPBACK, () => resolve((server.address() as { port: number }).port));
  });
}

async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  live: LivePreview,
  version: number,
): Promise<void> {
  const send = (status: number, path: string, content: OutputFile['content']): void => {
    const type = lookup(path) ?? 'application/octet-stream';
    const headers = {
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    };
    const reloads = type === 'text/html' && typeof content === 'string';
    response
      .writeHead(status, headers)
      .end(reloads ? `${content}<script src="${SCRIPT}" data-version="${version}"></script>` : content);
  };

  try {
    const [pathname = '/'] = (request.url ?? '/').split('?', 1);
    if (pathname === SCRIPT) return send(200, SCRIPT, CLIENT);
    if (pathname.startsWith(`${PROBLEMS}/`)) {
      const problems = await live.problemsOf(decodedPath(pathname.slice(PROBLEMS.length)));
      return send(200, 'problems.json', JSON.stringify(problems));
    }
    const preview = await live.current();
    const path = decodedPath(pathname);
    const content = await preview.file(path);
    if (content !== undefined) return send(200, path, content);
    const moved = live.movedTo(path);
    const location = preview.page(`${path}/index.html`) ? `${pathname}/` : moved && `/${moved}`;
    if (location) return void response.writeHead(302, { location }).end();
    send(404, '404.html', noticePage('There is no such page', 'Its note may have been moved or removed.'));
  } catch (error) {
    const detail = error instanceof UserError ? error.message : error instanceof Error ? error.stack : undefined;
    send(500, '500.html', noticePage('The site cannot be built', detail ?? String(error)));
  }
}

function decodedPath(pathname: string): string {
  try {
    return fileOf(pathname.slice(1)).normalize('NFC');
  } catch {
    return pathname.slice(1);
  }
}

const noticePage = (title: string, detail: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>${title}</title>` +
  `<body style="font:17px/1.5 system-ui;max-width:42rem;margin:4rem auto;padding:0 1rem"><h1>${title}</h1>` +
  `<pre style="white-space:pre-wrap">${escapeMarkup(detail)}</pre><p>This page reloads when you save. <a href="/">Home</a></p>`;
