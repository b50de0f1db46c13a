import type { Root } from 'mdast';
import type { Processor, Transformer } from 'unified';
import { eachNode, positionAt } from '../../model/tree.ts';
import { surveyTree, type Survey } from '../survey.ts';
import { keepLineBreaks } from './breaks.ts';
import { repairColumns } from './columns.ts';
import { Draft, type Repair } from './draft.ts';
import { fenceOutputs } from '../outputs/bare.ts';
import { foldForgePage } from './forge.ts';
import { repairPasted } from './pasted.ts';
import { repairSpaces } from './spaces.ts';
import { dropStyleSheets } from './styles.ts';
import { repairTables } from './tables.ts';

interface Options {
  /** A text file may never have been meant as Markdown, so there the layout of its lines counts too. */
  isText: boolean;
  /** Receives what was repaired. */
  repairs: Repair[];
}

/** Rewrites damaged Markdown as its author meant it, and parses it again. Nodes keep the lines of the file as saved. */
export function remarkRepair(this: Processor, { isText, repairs }: Options): Transformer<Root> {
  return (tree, file) => {
    const draft = repairText(
      String(file),
      surveyTree(tree, (line) => line),
      isText,
    );
    for (const repair of draft.repairs) repairs.push(repair);
    const mended = draft.finish();
    if (!mended) return tree;
    const savedLine = (line: number): number => mended.origins[line - 1] ?? mended.origins.at(-1) ?? 1;
    const repaired = this.parse(mended.text) as Root;
    surveyTree(repaired, savedLine);
    eachNode(repaired, (node) => {
      node.position &&= positionAt(savedLine(node.position.start.line), savedLine(node.position.end.line));
    });
    if (draft.folded.length > 0) repaired.children.push({ type: 'folded', value: draft.folded.join('\n') });
    return repaired;
  };
}

export function repairText(text: string, survey: Survey, isText: boolean): Draft {
  const draft = new Draft(text, survey);
  dropStyleSheets(draft, survey);
  const gainedHeadings = repairSpaces(draft);
  fenceOutputs(draft, survey, () => tableLines(text, survey, isText));
  repairColumns(draft, isText);
  repairTables(draft, survey);
  const untitled = !survey.hasHeadings && !gainedHeadings;
  foldForgePage(draft, untitled);
  if (untitled) repairPasted(draft);
  const isPasted = draft.repairs.some(({ kind }) => kind.startsWith('pasted'));
  if (isText && !isPasted && !text.trimStart().startsWith('#')) keepLineBreaks(draft, untitled);
  return draft;
}

function tableLines(text: string, survey: Survey, isText: boolean): number[] {
  const draft = new Draft(text, survey);
  repairColumns(draft, isText);
  repairTables(draft, survey);
  const found = draft.repairs.filter(({ kind }) => /^(?:tab-table|drawn-table|table-in-text|missing-)/.test(kind));
  return [
    ...survey.tables.keys(),
    ...survey.verbatim.map(([first]) => first).filter((line) => draft.lines[line]?.includes('|')),
    ...found.map(({ line }) => line),
  ];
}
