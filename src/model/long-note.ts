/**
 * A long note runs over several pages. They lie beside its first, so that its relative links hold on each. No link
 * names a later page for good: the browser looks up an anchor that it does not find. This file is bundled for it too.
 */

/** The file of a page, within the note's folder. The first is the folder's own. */
export const notePageFile = (page: number): string => (page === 1 ? '' : `page-${page}.html`);

/** A script, as a page opened from disk can load nothing else. It sets `ANCHORS_NAME` to the ids of each page. */
export const ANCHORS_FILE = 'anchors.js';
export const ANCHORS_NAME = 'cyclebookAnchors';

/** Ends the path of a file that only a long note has. */
export const LATER_FILE = /(?<=\/)(?:page-\d+\.html|anchors\.js)(?=$|#)/;
