import type { DrawnChart, ImageCredits } from '../../model/chart.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { PALETTE, type Tone } from '../../model/palette.ts';
import { CHART_FONT, wrap } from '../../text/typeset.ts';

const MARGIN = 16;

interface Paragraph {
  text: string;
  size: number;
  tone: Tone;
  bold?: boolean;
}

/** A drawing with literal colours, and none of what only its page can use. */
const standAlone = (svg: string): string =>
  svg.replace(/<[^<>]*>/g, (tag) =>
    /^<\/?a[ >]/.test(tag)
      ? ''
      : tag.replace(/ data-(?:tip|cell)="[^"]*"/g, '').replace(/"var\(--[\w-]+,(#\w+)\)"/g, '"$1"'),
  );

function setText(paragraphs: Paragraph[], width: number, top: number): { markup: string; bottom: number } {
  let markup = '';
  let bottom = top;
  for (const { text, size, tone, bold } of paragraphs.filter((paragraph) => paragraph.text)) {
    for (const line of wrap(text, bold ? width / 1.06 : width, size, 4)) {
      bottom += size + 5;
      const style = `font-size="${size}" fill="${PALETTE[tone]}"${bold ? ' font-weight="600"' : ''}`;
      markup += `<text x="${MARGIN + 1}" y="${bottom - 4}" ${style}>${escapeMarkup(line)}</text>`;
    }
  }
  return { markup, bottom };
}

/** A chart that can leave its page: it names itself, its machine and any correction, on an opaque background. */
export function chartImage(
  { plan, drawing }: DrawnChart,
  { source, machines, date, correction }: ImageCredits,
): string {
  const above: Paragraph[] = [
    { text: plan.title, size: 15, tone: 'ink', bold: true },
    { text: plan.caption, size: 12, tone: 'muted' },
    { text: correction ?? '', size: 12, tone: 'worse', bold: true },
  ];
  const below: Paragraph[] = [source, [...machines, date].filter(Boolean).join(' · ')].map((text) => ({
    text,
    size: 11,
    tone: 'muted',
  }));
  const head = setText(above, drawing.width, MARGIN - 4);
  const top = head.bottom + 10;
  const foot = setText(below, drawing.width, top + drawing.height + 6);
  const [width, height] = [drawing.width + 2 * MARGIN, foot.bottom + MARGIN - 4];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${CHART_FONT}">` +
    `<title>${escapeMarkup(plan.title)}</title><rect width="${width}" height="${height}" fill="${PALETTE.paper}"/>` +
    `${head.markup}<g transform="translate(${MARGIN} ${top})">${standAlone(drawing.svg)}</g>${foot.markup}</svg>\n`
  );
}
