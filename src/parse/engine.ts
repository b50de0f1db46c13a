import type { Root } from 'mdast';

/** CommonMark with GitHub's extensions. Frontmatter and math are ours, so that both engines agree on them. */
export type Engine = (markdown: string) => Root;

export async function nativeEngine(): Promise<Engine> {
  const { markdownToMdast } = await import('satteri');
  const engine: Engine = (markdown) =>
    markdownToMdast(markdown, { features: { gfm: true, frontmatter: false } }) as Root;
  // A missing binary may only show at the first call.
  engine('');
  return engine;
}

export async function portableEngine(): Promise<Engine> {
  const [{ unified }, parse, gfm] = await Promise.all([
    import('unified'),
    import('remark-parse'),
    import('remark-gfm'),
  ]);
  const processor = unified().use(parse.default).use(gfm.default).freeze();
  return (markdown) => processor.parse(markdown);
}

let chosen: Promise<Engine> | undefined;

/** satteri is many times faster, but has a binary for some platforms only. */
export const defaultEngine = (): Promise<Engine> => (chosen ??= nativeEngine().catch(portableEngine));
