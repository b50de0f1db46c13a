/** The colours of charts, by the name of the theme's CSS variable, each with its value in the light theme. */
export const PALETTE = {
  ink: '#1c2026',
  paper: '#ffffff',
  muted: '#606367',
  rule: '#dfe0e1',
  before: '#a9aeb6',
  better: '#0b6b62',
  worse: '#b03a12',
  caution: '#7a5600',
  'series-1': '#2b55b8',
  'series-2': '#b8730a',
  'series-3': '#8f4bab',
  'series-4': '#1f8bb0',
  'series-5': '#b8447a',
  'series-6': '#66701f',
} as const;

export type Tone = keyof typeof PALETTE;

/** None is the green of `better` or the red of `worse`, so that a series never reads as a verdict. */
export const SERIES_TONES = ['series-1', 'series-2', 'series-3', 'series-4', 'series-5', 'series-6'] as const;

export const seriesTone = (index: number): Tone => SERIES_TONES[index % SERIES_TONES.length] ?? 'series-1';
