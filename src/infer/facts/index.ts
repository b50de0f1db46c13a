import type { Document } from '../../model/document.ts';
import type { Fact, Facts } from '../../model/note.ts';
import type { Frontmatter } from '../../model/schema/frontmatter.ts';
import { withoutExtension } from '../../model/url.ts';

const fact = <Value>(value: Value | undefined, source: Fact<Value>['source']): Fact<Value> | null =>
  value === undefined ? null : { value, source, line: null };

export function inferFacts(document: Document, declared: Frontmatter): Facts {
  const name = withoutExtension(document.path).split('/').at(-1) ?? document.path;
  const heading = document.blocks.find((block) => block.kind === 'heading');
  return {
    title:
      fact(declared.title, 'frontmatter') ??
      (heading
        ? { value: heading.text, source: 'title', line: heading.line }
        : { value: name, source: 'path', line: null }),
    label: fact(declared.session, 'frontmatter') ?? fact(/\bs\d+[a-z]?\b/.exec(name)?.[0].toUpperCase(), 'path'),
    date: fact(declared.date, 'frontmatter') ?? fact(/\d{4}-\d\d-\d\d/.exec(name)?.[0], 'path'),
    machines: (declared.machine ?? []).map((value) => ({ value, source: 'frontmatter', line: null })),
    commit: fact(declared.commit, 'frontmatter'),
    pr: fact(declared.pr, 'frontmatter'),
    outcome: fact(declared.outcome, 'frontmatter'),
    summary: fact(declared.summary, 'frontmatter'),
  };
}
