import type { Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import type { Processor } from 'unified';

/** CommonMark with GitHub's extensions. Frontmatter is read before, and math is told from prices by the mask. */
export function remarkSatteri(this: Processor): undefined {
  this.parser = (markdown) => markdownToMdast(markdown, { features: { gfm: true, frontmatter: false } }) as Root;
}
