/** From a git remote, or the config's `repository`, to the repository's page on the web. */
import type { Forge } from '../model/source.ts';

type Page = Pick<Forge, 'kind' | 'url'>;

/** Hosts that serve ssh only, and aliases from `~/.ssh/config` such as `github.com-work`. */
const SSH_HOST = /^(?:ssh\.|altssh\.)?(github|gitlab)(?:\.com)?(?:[-_]\w[\w-]*)?$/;

/** These lay out their pages in other ways, so our links to them would be broken. */
const OTHER_LAYOUTS = /(?:^|\.)(?:bitbucket\.org|codeberg\.org|sr\.ht|azure\.com|visualstudio\.com|googlesource\.com)$/;

const isAddress = (host: string): boolean => /^[\d.]+$|^\[/.test(host);

function parse(address: string): URL | null {
  const scp = /^(?:[^@/]+@)?([^@/:]{2,}):(?!\/\/)(.+)$/.exec(address);
  const url = scp ? `ssh://${scp[1]}/${scp[2]}` : address;
  return URL.canParse(url) ? new URL(url) : null;
}

/** Only the origin and the path are kept, so no credential is. */
function pageOf(url: URL): Page {
  const host = url.hostname.toLowerCase();
  const alias = SSH_HOST.exec(host);
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${alias ? `${alias[1]}.com` : host}`;
  const segments = url.pathname.split('/').filter(Boolean);
  const kind = host.includes('gitlab') ? 'gitlab' : /github|\.ghe\.com$/.test(host) ? 'github' : 'other';
  // An address copied from the browser may go on to a branch or a file.
  const end = kind === 'github' ? 2 : segments.includes('-') ? segments.indexOf('-') : segments.length;
  return { kind, url: [origin, ...segments.slice(0, end)].join('/').replace(/\.git$/, '') };
}

export function pageOfConfigured(repository: string): Page | null {
  const url = parse(repository);
  return url && pageOf(url);
}

/** Null for a remote that is unlikely to have pages: a local path, or a bare repository on some server. */
export function pageOfRemote(remote: string): Page | null {
  const url = parse(remote);
  if (!url || !/^(?:https?|ssh|git|git\+ssh):$/.test(url.protocol)) return null;
  const page = pageOf(url);
  const { hostname } = new URL(page.url);
  if (!hostname.includes('.') || isAddress(hostname) || OTHER_LAYOUTS.test(hostname)) return null;
  const ownerAndName = /^\/[^/~][^/]*\/[^/]+\/?$/.test(url.pathname);
  return page.kind !== 'other' || url.protocol.startsWith('http') || ownerAndName ? page : null;
}
