/** The parts of a build, in order. */
export type Step = 'read' | 'notes' | 'collate' | 'check' | 'plan' | 'pages' | 'data' | 'search' | 'write';

/** Called as each step begins, and again for each item of a long one. */
export type Progress = (step: Step, done?: number, total?: number) => void;

export const SILENT: Progress = () => {};
