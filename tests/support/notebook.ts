import { loadNotebook } from '../../src/pipeline/load.ts';
import { folderWith } from './folder.ts';

/** Reads `files` ({ path: content }, cyclebook.yaml included) as a notebook. Gives { notebook, diagnostics }. */
export const loadFiles = (files, options = {}) => loadNotebook({ dir: folderWith(files), ...options });
