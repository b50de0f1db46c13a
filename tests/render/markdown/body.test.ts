import fc from 'fast-check';
import { fromHtml } from 'hast-util-from-html';
import { describe, expect, it } from 'vitest';
import type { BodyContext } from '../../../src/model/body.ts';
import { renderBody } from '../../../src/render/markdown/index.ts';
import { anyText } from '../../parse/arbitraries.ts';
import { lines, parse } from '../../parse/support.ts';

const CONTEXT: BodyContext = {
  url: 'notes/a/',
  links: {},
  references: {},
  forge: null,
  titleLine: null,
  retracted: [],
  tables: [],
};

const textOf = (node) => (node.type === 'text' ? node.value : (node.children ?? []).map(textOf).join(''));
const elementsOf = (node) =>
  (node.children ?? []).flatMap((child) => (child.type === 'element' ? [child, ...elementsOf(child)] : []));

async function render(markdown: string, context: Partial<BodyContext> = {}) {
  const { tree } = await parse(markdown);
  const before = JSON.stringify(tree);
  const { body, diagnostics } = await renderBody(tree, { ...CONTEXT, ...context }, 'a.md');
  expect(JSON.stringify(tree)).toBe(before);
  const html = body.parts
    .map((part) => part.html)
    .join('')
    .trim();
  const page = fromHtml(html, { fragment: true });
  const elements = elementsOf(page);
  const text = textOf(page).trim();
  const all = (tag: string) => elements.filter((node) => node.tagName === tag);
  return { body, diagnostics, html, text, elements, all, textsOf: (tag: string) => all(tag).map(textOf) };
}

it.each(['', '\n| a | ms |\n|---|---|\n| x | 1.5 |'])(
  'bare output has the anchor of the table that it passes for',
  async (rest) => {
    const { html } = await render(`## Runs\n\nreal\t0m9.0s\nuser\t0m8.0s\nsys\t0m0.5s\n${rest}`);
    expect(html).toMatch(/<span id="runs-table-1"><\/span>\s*<pre/);
  },
);

it('a table keeps the anchor that it had under bare output, whose rule made a heading', async () => {
  const output = 'Benchmark   Time   CPU   Iterations\n-----\nBM_Fill   12 ns   11 ns   500';
  const { html } = await render(`## Runs\n\n${output}\n\n| a | ms |\n|---|---|\n| x | 1.5 |`);
  expect(html).toContain('<span id="benchmark---time---cpu---iterations-table-1">');
});

describe('text', () => {
  it.each([
    'Tile<half> ran in <4s; see run_{n}.log and ${HOME}',
    'Vec<std::string>, Map<K, V>, Foo<b>, out/<a>.log, <table>, <img> and a<b and c>d',
    '<half>',
    '<?php, <!DOCTYPE x> and an unclosed <!-- comment',
    'cost $0.40 an hour and $6 in all',
    'about $5-$10, 5$ at best',
    'from $5-$6, or 7$ to 8$; $HOME/$USER, ${A}/${B}, ($/h) and ($/token)',
    'took 4~6 ms, then 8~9 ms; from (~5 ms) to (~3 ms)',
    'rerun with --no-fuse; -12..-18% "as is"...',
    '2*M*N flops',
    '[[nodiscard]], [[buffer(0)]], [[gnu::hot]], [[1, 2]], [[ -f x ]] and a[[i]]',
    'if a == b or c == d, x==1 and y==2, f(x)==g(y)==0, === done ===',
    '==4711== Invalid read\n==4711== at main',
    '<script>alert(1)</script> <style>p{}</style> <iframe src="x"></iframe> <svg onload="x"></svg>',
    '$$',
  ])('shows %j as written', async (markdown) => {
    const { text, elements } = await render(markdown);
    expect(text).toBe(markdown);
    expect(elements.map((node) => node.tagName)).toEqual(['p']);
  });

  it.each([
    [
      '~~void~~ **4~6** and **$8** or **$9**',
      '<p><del>void</del> <strong>4~6</strong> and <strong>$8</strong> or <strong>$9</strong></p>',
    ],
    ['H<sub>2</sub><br>Vec<sub>', '<p>H<sub>2</sub><br>Vec&lt;sub></p>'],
    ['Vec<b>\n\n<b>x</b>', '<p>Vec&lt;b></p>\n<p><b>x</b></p>'],
    [
      '<details open><summary>Tile<half></summary>\n\n*a*\n\n</details>',
      '<details open><summary>Tile&lt;half></summary><p><em>a</em></p></details>',
    ],
    ['</div>\n\na <!-- hidden -->', '<p>&lt;/div></p>\n<p>a </p>'],
    ['`~ $a$ <T>`', '<p><code>~ $a$ &lt;T></code></p>'],
    ['3. a\n4. b', '<ol start="3"><li>a</li>\n<li>b</li></ol>'],
    [
      '- [x] a',
      '<ul><li class="task-list-item"><input type="checkbox" checked disabled aria-label="Done"> a</li></ul>',
    ],
    [
      '> [!WARNING]\n> Hot',
      '<div class="alert alert-warning" role="note"><p class="alert-title">Warning</p><p>Hot</p></div>',
    ],
    ['> [!WARNING] Hot', '<div class="alert alert-warning" role="note"><p class="alert-title">Hot</p></div>'],
    [
      '> [!bug]- A *b*\n> c',
      '<details class="alert alert-caution"><summary class="alert-title">A <em>b</em></summary><p>c</p></details>',
    ],
    [
      '> [!todo]\n> **c**',
      '<div class="alert alert-note" role="note"><p class="alert-title">Todo</p><p><strong>c</strong></p></div>',
    ],
    ['> see [!WARNING]', '<blockquote><p>see [!WARNING]</p></blockquote>'],
    [
      '==a== and ==**9.8**==, 很==快==的',
      '<p><mark>a</mark> and <mark><strong>9.8</strong></mark>, 很<mark>快</mark>的</p>',
    ],
  ])('renders %j', async (markdown, html) => {
    expect((await render(markdown)).html).toBe(html);
  });

  it('numbers footnotes by citation, links both ways, and drops none', async () => {
    const { all, textsOf, elements } = await render(
      lines('a[^y] b[^x] c[^y]', '', '[^x]: ex', '[^y]: why', '[^z]: unused'),
    );
    expect(textsOf('sup')).toEqual(['1', '2', '1']);
    expect(textsOf('li').map((text) => text.trim().split(/\s/)[0])).toEqual(['why', 'ex', 'unused']);
    const ids = elements.flatMap((node) => node.properties.id ?? []);
    // Three citations, three footnotes and their heading.
    expect(new Set(ids).size).toBe(7);
    for (const link of all('a')) expect(ids).toContain(link.properties.href.slice(1));
  });

  it('leaves the title out but keeps its anchor, and lets no HTML take an id', async () => {
    const { elements, text } = await render(
      lines('# Title', '## Cb main', '<a id="title"></a><a name="own"></a><span id="cb-x">y</span>'),
      { titleLine: 1 },
    );
    expect(text).not.toContain('Title');
    expect(elements.flatMap((node) => node.properties.id ?? [])).toEqual([
      'title',
      'user-content-cb-main',
      'own',
      'user-content-cb-x',
    ]);
  });
});

describe('math and code', () => {
  it.each([
    ['$x^2$ and 为$a_1 * b_2 * c$的', ['x^2', 'a_1 * b_2 * c'], false],
    ['$`\\{a\\}`$', ['\\{a\\}'], false],
    ['costs $5, or $2 \\times n$', ['2 \\times n'], false],
    ['$$a<b$$', ['a<b'], true],
    ['> $$\n> a\n> - b\n>\n> $$', ['a\n- b'], true],
    ['$$ a \\\\\nb $$', ['a \\\\\nb'], true],
    ['```math\nx\n```', ['x'], true],
  ])('typesets %j', async (markdown, formulas, display) => {
    const { textsOf, all, body } = await render(markdown);
    expect(textsOf('annotation').map((tex) => tex.trim())).toEqual(formulas);
    expect(all('math')[0].properties.display === 'block').toBe(display);
    expect(body.math).toBe(true);
  });

  it('shows and reports a formula that is not TeX', async () => {
    const { text, diagnostics } = await render('a\n$\\nope{x}$');
    expect(text).toBe('a\n$\\nope{x}$');
    expect(diagnostics).toMatchObject([{ rule: 'render', line: 2 }]);
  });

  it('hands a diagram to the page as text', async () => {
    const { html, body } = await render('```mermaid\na --> <b>\n```');
    expect(html).toBe('<pre class="mermaid" tabindex="0">a --> &lt;b></pre>');
    expect(body.mermaid).toBe(true);
  });

  it.each([
    ['py', 'def f():\n\n  return "<a>"  # b', ['keyword', 'function', 'string', 'comment']],
    ['bash', 'N=4 && ./run --fast "$$ x $$" # b', ['type', 'function', 'constant', 'string', 'comment']],
    ['diff', '-a\n+b', ['deleted', 'inserted']],
    ['text', 'if "a"', []],
    ['constructor', 'if "a"', []],
    ['json', `"${'a'.repeat(600)}"`, []],
  ])('colours %s and keeps its text', async (language, code, kinds) => {
    const { text, all } = await render(`\`\`\`${language}\n${code}\n\`\`\``);
    expect(text).toBe(code);
    expect([...new Set(all('span').map((span) => span.properties.className[0]))]).toEqual(
      kinds.map((kind) => `tk-${kind}`),
    );
  });
});

describe('links', () => {
  const links = {
    'b.md#x': { kind: 'site', url: 'notes/b/#x' },
    'p.png': { kind: 'site', url: 'files/p.png' },
    'gone.md': { kind: 'broken' },
  } as const;

  it.each([
    ['[b](b.md#x)', '<a href="../../notes/b/#x">b</a>'],
    ['<a href="b.md#x" onclick="x" class="y">b</a>', '<a href="../../notes/b/#x">b</a>'],
    [
      '[[b#X]] ![[p.png|90]]',
      '<a href="../../notes/b/#x">b › X</a> <img src="../../files/p.png" alt="" width="90" loading="lazy">',
    ],
    ['[[gone]] [[gone|it]]', '[[gone]] <span class="broken" title="gone.md">it</span>'],
    ['[b](gone.md)', '<span class="broken" title="gone.md">b</span>'],
    ['[b](constructor)', '<span class="broken" title="constructor">b</span>'],
    ['![p](p.png)', '<img src="../../files/p.png" alt="p" loading="lazy">'],
    ['![](gone.md)', '<span class="broken" title="gone.md">gone.md</span>'],
    [
      '![p](https://example.com/~p.png)',
      '<img src="https://example.com/~p.png" alt="p" loading="lazy" referrerpolicy="no-referrer">',
    ],
  ])('renders %s', async (markdown, html) => {
    expect((await render(markdown, { links })).html).toBe(`<p>${html}</p>`);
  });

  it('links references as whole words, outside links and headings', async () => {
    const references = { S4: 'notes/s4/', 'a.md': 'notes/x/' };
    const { html } = await render(lines('## S4', 'S4, S42, S4.md, 见S4的 `a.md` `cat a.md` old/a.md [S4](#s4)'), {
      references,
    });
    expect(html.match(/(?<=class="reference" href=")[^"]+/g)).toEqual([
      '../../notes/s4/',
      '../../notes/s4/',
      '../../notes/x/',
    ]);
  });

  it.each([
    ['Landed (#357), see PR #4 and #5, issue #6.', ['issues/357', 'pull/4', 'pull/5', 'issues/6']],
    ['box #1, the #2 cost, runs #31 and #32, #355a, a/b#99, colour #333, `#357`', []],
  ])('links the forge numbers of %j', async (markdown, paths) => {
    const { all } = await render(markdown, {
      forge: { kind: 'github', url: 'https://example.com/r', ref: 'HEAD', prefix: '' },
    });
    expect(all('a').map((link) => link.properties.href)).toEqual(paths.map((path) => `https://example.com/r/${path}`));
  });
});

it('crosses out a retracted figure, whole and on its lines only', async () => {
  const { html } = await render(lines('86.4', '**86.4** 186.4 86.45 1,86.4 86.4×', '86.4'), {
    retracted: [{ text: '86.4', fromLine: 2, toLine: 2 }],
  });
  expect(html.replace(/<s [^>]*>/g, '<s>')).toBe(
    '<p>86.4\n<strong><s>86.4</s></strong> 186.4 86.45 1,86.4 <s>86.4</s>×\n86.4</p>',
  );
});

describe('tables', () => {
  const table = ['| op | ms |', '|---|--:|', `| ${'long '.repeat(10)}| 2 |`, '| b | 3 |'];
  const layout = {
    numericColumns: [1],
    values: { '0:1': 2 },
    voids: { '1:1': 'Retracted by <S2>' },
    linked: ['0:1' as const],
  };

  it('marks cells, in a part of their own', async () => {
    const { body, all, textsOf } = await render(lines('- item', '', ...table.map((row) => `  ${row}`)), {
      tables: [layout],
    });
    expect(body.parts.map((part) => part.table)).toEqual([null, 0, null]);
    expect(body.parts[1]?.html).toMatch(/^<table>.*<\/table>$/s);
    expect(all('th')[1].properties).toEqual({ scope: 'col', className: ['num'], align: 'right' });
    expect(all('td').map((cell) => cell.properties.className)).toEqual([
      ['prose'],
      ['num'],
      undefined,
      ['num', 'void'],
    ]);
    expect(all('td')[1].properties).toMatchObject({ id: 'table-1-r1c2', dataCell: '0:1', dataValue: '2' });
    expect(textsOf('td')[3]).toBe('3 Retracted by <S2>');
  });

  it('shows every row of a header, and counts cells from the body', async () => {
    const rows = ['| Cold | | |', '|-|-|-|', '| op | old | new |', '| a | 2 | 3 |'];
    const { all, textsOf } = await render(lines(...rows), { tables: [layout] });
    expect(textsOf('th')).toEqual(['Cold', 'op', 'old', 'new']);
    expect(all('th')[0].properties.colSpan).toBe(3);
    expect(all('td').map((cell) => cell.properties.dataCell)).toEqual(['0:0', '0:1', '0:2']);
    expect(all('td')[1].properties.id).toBe('table-1-r1c2');
  });

  it('shows a fenced one as written, with its cells marked', async () => {
    const { body, textsOf } = await render(lines('```', 'before', ...table, 'after', '```'), { tables: [layout] });
    expect(body.parts.map((part) => part.table)).toEqual([0]);
    expect(textsOf('pre')).toEqual([['before', ...table, 'after'].join('\n')]);
    expect(textsOf('s')).toEqual(['3']);
  });
});

it('gives a table that the note does not write out a part after the block that it comes from', async () => {
  const { body } = await render(
    lines('```', 'a', '```', '', '- see', '  b.csv', '- c', '', '[x](#y "<!--cut \\"7\\"-->")'),
    {
      extras: [
        { index: 1, line: 6, folded: { anchor: 'data-1', summary: 'b.csv', rows: [['a'], ['1']] } },
        { index: 0, line: 2, folded: { anchor: 'data-1', summary: 'b.csv', rows: [['a'], ['1']] } },
      ],
    },
  );
  expect(body.parts.map(({ html, table }) => table ?? html.replace(/<[^>]*>/g, '').trim()[0])).toEqual([
    'a',
    0,
    's',
    1,
    'c',
  ]);
});

it('renders a list item of very many nodes', async () => {
  const { tree } = await parse(`- ${'a<br>'.repeat(80_000)}`);
  const { body } = await renderBody(tree, CONTEXT, 'a.md');
  expect(body.parts[0]?.html.split('<br>')).toHaveLength(80_001);
}, 30_000);

describe('safety', () => {
  function expectInert(elements) {
    for (const { tagName, properties } of elements) {
      expect(['script', 'style', 'iframe', 'svg', 'form', 'base', 'meta']).not.toContain(tagName);
      expect(Object.keys(properties).filter((name) => /^on|^style$/i.test(name))).toEqual([]);
      expect(`${properties.href ?? properties.src ?? properties.srcSet ?? '#'}`).toMatch(/^(?:#|https?:|mailto:|\/\/)/);
      expect(properties.id ?? '').not.toMatch(/^cb-/);
    }
  }

  it.each([
    '[a](javascript:alert(1)) [b](<java\tscript:x>) [c](JAVASCRIPT&colon;x) <javascript://%0aalert(1)>',
    '![a](javascript:x) ![b](data:image/svg+xml,x) [c](data:text/html,x)',
    '<a href=" javascript:x">a</a><img src=x onerror=alert(1)><picture><source srcset="javascript:x"></picture>',
    '<div style="position:fixed" onmouseover="x"><script>x</script><form></form></div>',
    '[a](<b> "\\" onclick=\\"x") ![" onerror="x](https://example.com)',
    '<div>](<script>x</script>)</div>',
    '```"><script>\nx\n```',
    '$\\href{javascript:x}{y}$',
  ])('makes %j inert', async (markdown) => {
    const { elements } = await render(markdown);
    expect(elements.length).toBeGreaterThan(0);
    expectInert(elements);
  });

  it('makes any text inert, with a part for each table', async () => {
    const property = fc.asyncProperty(anyText, async (markdown) => {
      const { elements, body } = await render(markdown);
      expectInert(elements);
      const { tables } = await parse(markdown);
      expect(body.parts.flatMap((part) => part.table ?? []).sort()).toEqual([...tables.keys()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 800 });
  });
});
