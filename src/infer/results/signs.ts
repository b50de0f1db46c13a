/** What shows that a figure is the one that its author would quote, and how much each sign counts. */
export const WEIGHTS = {
  // Where it stands.
  title: 2,
  summary: 1,
  resultSection: 1,
  aside: -2,
  sentence: -0.5,
  laterSentence: -0.5,
  laterTable: -0.5,
  laterRow: -1,
  laterMeasure: -0.5,
  total: 1.5,
  // How the author stresses it.
  bold: 2,
  repeated: 1,
  inTitle: 2,
  inSummary: 1,
  inHeading: 1,
  boldElsewhere: 1,
  inBackground: -1,
  // What it is.
  pair: 2.5,
  stated: 1,
  relative: 1.5,
  directed: 0.5,
  share: -1.5,
  speed: 0.5,
  size: 0,
  bare: -1,
  rough: -1,
  round: -1,
  chore: -2,
  unmoved: -2,
  base: -2,
  contradicts: -2,
};

export type Signs = { [Name in keyof typeof WEIGHTS]?: number | boolean };

/** A session none of whose figures scores this has no headline. */
export const LEAST_SCORE = 2.5;

export const scoreOf = (signs: Signs): number =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + WEIGHTS[name as keyof Signs] * Number(value), 0);
