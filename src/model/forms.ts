/** The forms that a table can be drawn in. A hint's `chart` key takes these names. */
export const TABLE_FORMS = [
  'breakdown',
  'range',
  'before-after',
  'utilization',
  'scaling',
  'sweep',
  'ratio',
  'ladder',
  'bars',
] as const;

export type ChartForm = (typeof TABLE_FORMS)[number] | 'track';
