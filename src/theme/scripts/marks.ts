import { all, closest, create } from './dom.ts';

const GAP = 14;

const tooltip = create('div', { className: 'tooltip', hidden: true, ariaHidden: 'true' });
let lit: Element[] = [];

/** A mark shows its exact value and lights its cell. A cell lights its marks. */
export function enableMarks(): void {
  if (!document.querySelector('.plot')) return;
  document.body.append(tooltip);
  document.addEventListener('pointerover', (event) => {
    light(closest(event, '[data-cell]'));
    showTip(closest(event, '[data-tip]')?.dataset.tip, event);
  });
  document.addEventListener('pointermove', placeTip);
  document.addEventListener('scroll', () => (tooltip.hidden = true), { capture: true, passive: true });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') tooltip.hidden = true;
  });
}

function light(source: HTMLElement | null): void {
  for (const element of lit) element.classList.remove('lit');
  const exhibit = source?.closest('.exhibit');
  const twins = exhibit ? all(`[data-cell="${CSS.escape(source?.dataset.cell ?? '')}"]`, exhibit) : [];
  // A cell that no chart draws has nothing to point at.
  lit = twins.some((twin) => twin instanceof SVGElement) ? twins : [];
  for (const element of lit) element.classList.add('lit');
}

function showTip(text: string | undefined, event: PointerEvent): void {
  tooltip.hidden = !text;
  tooltip.textContent = text ?? '';
  placeTip(event);
}

function placeTip({ clientX, clientY }: PointerEvent): void {
  if (tooltip.hidden) return;
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const furthest = document.documentElement.clientWidth - width - 4;
  tooltip.style.left = `${Math.max(4, Math.min(clientX + GAP, furthest))}px`;
  tooltip.style.top = `${clientY > height + GAP ? clientY - height - GAP : clientY + GAP}px`;
}
