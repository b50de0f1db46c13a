/** The pictures of docs/charts.md are drawn from its own examples. `npx vitest run tests/chart -u` redraws them. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planTrack } from '../../src/chart/index.ts';
import { toSpecs } from '../../src/chart/spec/index.ts';
import { TABLE_FORMS } from '../../src/model/forms.ts';
import { drawChart } from '../../src/render/chart/index.ts';
import { loadFiles } from '../support/notebook.ts';
import { chartsOf } from './support.ts';

const page = readFileSync('docs/charts.md', 'utf8');
const sections = page.split(/^#+ .*\n/m).flatMap((text) => {
  const name = /\(images\/chart-([a-z-]+)\.svg\)/.exec(text)?.[1];
  return name ? [[name, text]] : [];
});

async function chartOf(text) {
  const fences = [...text.matchAll(/```yaml\n([^`]+)```/g)];
  if (fences.length > 0) {
    const notes = fences.map(([, yaml], index) => [`s${index}.md`, `---\n${yaml}---\n`]);
    return planTrack((await loadFiles(Object.fromEntries(notes))).notebook.tracks[0])[0];
  }
  const example = text.split('\n').filter((line) => /^(\||<!--)/.test(line));
  return chartsOf((await loadFiles({ 'a.md': example.join('\n') })).notebook.notes.get('a.md'))[0];
}

test('every form has a picture', () => {
  expect(sections.map(([name]) => name)).toEqual(expect.arrayContaining([...TABLE_FORMS, 'track']));
});

test.each(sections)('the picture of %s is current', async (name, text) => {
  const chart = await chartOf(text);
  expect(chart.plan.form).toBe(name.replace(/-as-changes|-apart/, ''));
  const { image } = await drawChart(toSpecs(chart.plan).narrow);
  await expect(image).toMatchFileSnapshot(`../../docs/images/chart-${name}.svg`);
});
