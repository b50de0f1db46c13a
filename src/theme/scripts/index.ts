/** Each script adds to a page that already reads in full without it. */
import { enableCopying } from './copy.ts';
import { followContents } from './contents.ts';
import { drawDiagrams } from './diagrams.ts';
import { adaptToDisk } from './disk.ts';
import { enableImages } from './image.ts';
import { letNamesBreak } from './joints.ts';
import { enableLists } from './lists.ts';
import { followAnchors } from './long-note.ts';
import { enableMarks } from './marks.ts';
import { enableMenus } from './menus.ts';
import { watchOverflow } from './overflow.ts';
import { preparePrinting } from './print.ts';
import { enableSearchKey } from './search-key.ts';
import { enableSorting } from './sort.ts';
import { enableThemeSwitch } from './theme.ts';

/** About how many characters of code fit a phone's line. */
const PHONE_LINE = 26;

followAnchors();
adaptToDisk();
enableThemeSwitch();
enableSearchKey();
enableCopying();
enableImages();
enableMenus();
enableMarks();
enableSorting();
enableLists();
letNamesBreak('td.prose, .note-body :not(pre, table *) > code', PHONE_LINE);
watchOverflow();
preparePrinting();
followContents();
void drawDiagrams();
