import type { Mermaid } from 'mermaid';
import { MERMAID_URL } from '../../model/theme.ts';
import { all, create, siteRoot } from './dom.ts';

/** Mermaid is large, so only a page with a diagram loads it. Until then, and if it fails, the source shows. */
export async function drawDiagrams(): Promise<void> {
  const boxes = all('pre.mermaid');
  if (boxes.length === 0) return;
  const mermaid = await loadMermaid();
  // It is drawn light, as paper and an author's own colours need. The dark theme inverts it.
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    suppressErrorRendering: true,
    theme: 'neutral',
    fontFamily: getComputedStyle(document.body).fontFamily,
  });
  for (const [at, box] of boxes.entries()) {
    const result = await mermaid.render(`cb-diagram-${at + 1}`, box.textContent ?? '').catch(() => null);
    if (!result) continue;
    box.innerHTML = result.svg;
    box.dataset.drawn = '';
    box.style.setProperty('--width', `${box.querySelector('svg')?.viewBox.baseVal.width}px`);
  }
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
