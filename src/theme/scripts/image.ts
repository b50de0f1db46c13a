import { closest, create } from './dom.ts';
import { announce } from './toast.ts';

/** Twice the chart's size stays sharp on a slide. */
const SCALE = 2;

export function enableImages(): void {
  document.addEventListener('click', (event) => {
    const svg = closest(event, '[data-png]')?.dataset.png;
    if (svg) savePng(svg).catch(() => announce('The image could not be made'));
  });
}

/** The SVG file is used rather than the chart in the page: it has its own colours, title and credits. */
async function savePng(svg: string): Promise<void> {
  const image = create('img', { src: svg });
  await image.decode();
  const canvas = create('canvas', { width: image.naturalWidth * SCALE, height: image.naturalHeight * SCALE });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const name = decodeURIComponent(svg.slice(svg.lastIndexOf('/') + 1)).replace(/svg$/, 'png');
  create('a', { href: canvas.toDataURL('image/png'), download: name }).click();
}
