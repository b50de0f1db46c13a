import type { Document } from '../../model/document.ts';
import type { Fact, Facts } from '../../model/note.ts';
import type { Frontmatter } from '../../model/schema/frontmatter.ts';
import { fact } from './part.ts';

export type DeclaredFacts = { [Name in keyof Facts]?: NonNullable<Facts[Name]> };

/** What the frontmatter says, or else the config's entry for the note. */
export function declaredFacts({ frontmatter, frontmatterLines }: Document, fromConfig: Frontmatter): DeclaredFacts {
  function declared<Key extends keyof Frontmatter>(key: Key): Fact<NonNullable<Frontmatter[Key]>> | undefined {
    const own: Frontmatter[Key] = frontmatter[key];
    const lent: Frontmatter[Key] = fromConfig[key];
    return fact(own, 'frontmatter', frontmatterLines[key]) ?? fact(lent, 'config') ?? undefined;
  }
  const machine = declared('machine');
  return {
    title: declared('title'),
    label: declared('session'),
    date: declared('date'),
    machines: machine?.value.map((value) => ({ ...machine, value })),
    commit: declared('commit'),
    pr: declared('pr'),
    outcome: declared('outcome'),
    summary: declared('summary'),
  };
}
