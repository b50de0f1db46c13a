/** The script that the dev server adds to each page. */
export const SCRIPT = '/.cyclebook/reload.js';
export const EVENTS = '/.cyclebook/events';
export const PROBLEMS = '/.cyclebook/problems';

/**
 * A hidden tab lets go of its connection, since a browser allows only six to one host.
 * Problems are asked for once the page has loaded, since checking holds the server's thread.
 */
export const CLIENT = `const seen = document.currentScript.dataset.version;
let events;
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource('${EVENTS}');
  events.onmessage = ({ data }) => data === seen || location.reload();
}
document.addEventListener('visibilitychange', listen);
listen();

addEventListener('load', async () => {
  const answer = await fetch('${PROBLEMS}' + location.pathname);
  const problems = answer.ok ? await answer.json() : [];
  if (problems.length === 0) return;
  const add = (parent, tag, textContent = '') => parent.appendChild(Object.assign(document.createElement(tag), { textContent }));
  const box = Object.assign(add(document.body, 'details'), { id: 'cb-problems', open: !sessionStorage.cbProblemsShut });
  box.ontoggle = () => (sessionStorage.cbProblemsShut = box.open ? '' : 'yes');
  box.style.cssText = 'position:fixed;z-index:99;right:.5rem;bottom:.5rem;max-width:min(36rem,100vw - 1rem);max-height:40vh;' +
    'box-sizing:border-box;overflow:auto;overflow-wrap:anywhere;padding:.5rem .9rem;font:14px/1.45 system-ui;' +
    'color:CanvasText;background:Canvas;border:2px solid #b7791f;border-radius:8px';
  add(add(box, 'summary'), 'b', problems.length + (problems.length === 1 ? ' problem' : ' problems'));
  for (const { path, line, severity, message, rule } of problems) {
    const item = add(box, 'p');
    item.style.margin = '.5rem 0 0';
    add(item, 'b', path + ':' + line + ' ');
    item.append(severity + ': ' + message + ' [' + rule + ']');
  }
});
`;
