/** Finds which tools printed a text. */
import type { DeclaredColumn } from '../../model/document.ts';
import type { Entry, Figure, Line, Tool } from './tool.ts';
import { TOOLS } from './tools/index.ts';

export interface Reading {
  tool: Tool;
  figures: Figure[];
}

function readAll(tools: Tool[], read: (tool: Tool) => Figure[] | undefined): Reading[] {
  const isNumber = ({ value }: Figure): boolean => /^[-+]?\d[\d,]*(?:\.\d+)?(?:e[-+]?\d+)?$/.test(value);
  return tools
    .map((tool) => ({ tool, figures: read(tool)?.filter(isNumber) ?? [] }))
    .filter(({ figures }) => figures.length > 0);
}

export function toolsIn(lines: Line[]): Tool[] {
  // With its padding taken out, no pattern has long runs to go back over.
  const text = lines.map(({ words }) => words).join('\n');
  return /\d/.test(text) ? TOOLS.filter(({ sign }) => sign.test(text)) : [];
}

export const readLines = (lines: Line[], tools = toolsIn(lines)): Reading[] =>
  readAll(tools, (tool) => tool.read?.(lines));

export const readEntries = (entries: Entry[]): Reading[] => readAll(TOOLS, (tool) => tool.readEntries?.(entries));

export function declaredBy(header: string[]): { tool: Tool; declared: DeclaredColumn[] } | null {
  for (const tool of TOOLS) {
    const declared = tool.declare?.(header);
    if (declared) return { tool, declared };
  }
  return null;
}
