import type { Mermaid } from 'mermaid';
import { MERMAID_URL } from '../../model/theme.ts';
import { all, create, siteRoot } from './dom.ts';
import { isDark, onThemeChange } from './theme.ts';

let drawn = 0;

/** Mermaid is large, so only a page with a diagram loads it. Until then, and if it fails, the source shows. */
export async function drawDiagrams(): Promise<void> {
  const diagrams = all('pre.mermaid').map((box) => ({ box, source: box.textContent ?? '' }));
  if (diagrams.length === 0) return;
  const mermaid = await loadMermaid();
  const draw = async (): Promise<void> => {
    mermaid.initialize({
      startOnLoad: false,
      securityLevel: 'strict',
      suppressErrorRendering: true,
      theme: isDark() ? 'dark' : 'neutral',
      fontFamily: getComputedStyle(document.body).fontFamily,
    });
    for (const { box, source } of diagrams) {
      const result = await mermaid.render(`cb-diagram-${++drawn}`, source).catch(() => null);
      if (!result) continue;
      box.innerHTML = result.svg;
      box.dataset.drawn = '';
      // A wide diagram shrinks only as far as its text can be read, and then scrolls.
      const svg = box.querySelector('svg');
      svg?.style.setProperty('min-width', `${svg.viewBox.baseVal.width * 0.6}px`);
    }
  };
  onThemeChange(() => void draw());
  await draw();
}

function loadMermaid(): Promise<Mermaid> {
  return new Promise((resolve) => {
    const onload = (): void => {
      const { mermaid } = window as unknown as { mermaid: Mermaid };
      // Left alone, it would draw every diagram again, with its own settings, once the page has loaded.
      mermaid.startOnLoad = false;
      resolve(mermaid);
    };
    document.head.append(create('script', { src: siteRoot() + MERMAID_URL, onload }));
  });
}
