export type Severity = 'error' | 'warning' | 'info';

/** Every rule that can report. The ids are public: the config's `rules` key takes them. */
export const RULES = {
  config: { severity: 'warning', about: 'A config file that is not read, or an entry of one that names no note' },
  unreadable: { severity: 'warning', about: 'A file that is empty, binary, in another encoding or cannot be opened' },
  limit: { severity: 'error', about: 'A note past a limit of size, rows, columns or nesting' },
  outside: { severity: 'warning', about: 'A symlink, link or image that leads out of the repository' },
  repair: { severity: 'info', about: 'Damaged Markdown that was read as its author meant it' },
  frontmatter: { severity: 'warning', about: 'Frontmatter that is not YAML, or a bad value in it' },
  hint: { severity: 'warning', about: 'A table hint that is invalid, or that applies to no table' },
  'ambiguous-number': { severity: 'warning', about: 'A number whose decimal mark cannot be told' },
  'ambiguous-date': { severity: 'warning', about: 'A date whose day and month cannot be told apart' },
  outcome: { severity: 'warning', about: 'An outcome declared as pending above a plain verdict' },
  'shallow-clone': { severity: 'warning', about: 'An undated note whose first commit is not in the clone' },
  'broken-link': { severity: 'warning', about: 'A link to a file that is missing or not in git' },
  'broken-anchor': { severity: 'warning', about: 'A link to a heading that the note does not have' },
  'missing-image': { severity: 'warning', about: 'An image that is missing or cannot be published' },
  'url-conflict': { severity: 'warning', about: 'Two files or aliases that claim one URL' },
  pointer: { severity: 'error', about: 'A track pointer that matches no cell, or several' },
  track: { severity: 'warning', about: 'A point that does not fit its track' },
  correction: { severity: 'warning', about: 'A declared correction that names no session or value' },
  'retracted-value': { severity: 'warning', about: 'A place that still quotes a retracted value' },
  arithmetic: { severity: 'warning', about: 'A ratio or percentage that does not follow from its operands' },
  sensitive: { severity: 'warning', about: 'A secret that was masked or withheld, or a private address' },
  withheld: { severity: 'warning', about: 'A note or text that was withheld because it looks private' },
  render: { severity: 'warning', about: 'A chart or formula that could not be drawn' },
} as const satisfies Record<string, { severity: Severity; about: string }>;

export type RuleId = keyof typeof RULES;

export const RULE_IDS = Object.keys(RULES) as [RuleId, ...RuleId[]];
