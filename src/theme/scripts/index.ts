/** Each script adds to a page that already reads in full without it. */
import { enableCopying } from './copy.ts';
import { followContents } from './contents.ts';
import { drawDiagrams } from './diagrams.ts';
import { enableImages } from './image.ts';
import { enableLists } from './lists.ts';
import { enableMarks } from './marks.ts';
import { enableMenus } from './menus.ts';
import { watchOverflow } from './overflow.ts';
import { enableSearchKey } from './search-key.ts';
import { enableSorting } from './sort.ts';
import { enableThemeSwitch } from './theme.ts';

enableThemeSwitch();
enableSearchKey();
enableCopying();
enableImages();
enableMenus();
enableMarks();
enableSorting();
enableLists();
watchOverflow();
followContents();
void drawDiagrams();
