/** Why `init` did nothing, and what the hook tells whoever pushed. */

export const wouldOverwrite = (path: string): string =>
  `${path} already exists, so nothing was written. Move it away to get a fresh one.`;

export const notInRepository = (dir: string): string =>
  `${dir} is not in a git repository. Run \`cyclebook init\` in the repository that holds your notes.`;

export const whichFolder = (candidates: string[], fromOutside: boolean): string =>
  [
    `Name the folder to publish${fromOutside ? ', from within the bare repository' : ''}: \`cyclebook init DIR --ci …\`. For every note of the repository, give \`.\`.`,
    ...(candidates.length > 0 ? ['These folders hold the most notes:', ...candidates.map((line) => `  ${line}`)] : []),
  ].join('\n');

const folderName = (folder: string): string => (folder === '.' ? 'the whole repository' : `${folder}/`);

export const willPublish = (folder: string, notes: string, files: string): string =>
  `This will publish ${folderName(folder)}: ${notes} and ${files}.`;

export const cannotCount = (folder: string, reason: string): string =>
  `This will publish ${folderName(folder)}, which gives no site yet. ${reason}`;

export const nothingPushed = (folder: string): string => cannotCount(folder, 'Nothing has been pushed to the branch.');

export const folderClosed = (folder: string): string =>
  `The hook may not write in ${folder}, so the site is as it was. Have its owner open it to the repository's group: \`chgrp\`, then \`chmod g+rwxs\`.`;

export const unwritableValue = (what: string): string =>
  `${what} holds a control character or \`\${{\`, which cannot be written into a CI file safely.`;

export const badBranch = (name: string): string => `\`${name}\` is not a valid name for a branch.`;

export const hookOnly = (option: string): string => `${option} is for \`--ci hook\` only.`;

const SPECS = 'Give a git URL, a tarball or its URL, or leave --package out to use this copy of Cyclebook.';

export const notOnNpm = (spec: string): string =>
  `Cyclebook is not on npm, so \`${spec}\` would install a stranger's package or none. ${SPECS}`;

export const unknownSpec = (spec: string): string => `\`${spec}\` is nothing that CI could install. ${SPECS}`;

export const missingTarball = (path: string): string =>
  `There is no tarball at ${path}. \`npm pack\` makes one in a checkout of Cyclebook.`;

export const SPEC_WITH_SECRET =
  '--package holds a password or token, which would be committed. Give the URL without it, or use a tarball.';

export const npmFailed = (job: string, output: string): string =>
  `npm could not ${job}, so nothing was written.\n${output}`;

export const NOT_BARE = [
  '`--ci hook` sets up a bare repository, the one that people push to. Run it there:',
  '  cd /srv/git/project.git && cyclebook init docs/notes --ci hook --out /srv/www/notes',
].join('\n');

export const notesOutsideTree = (dir: string): string =>
  `${dir} is not a folder of the repository. Give the notes' path from the repository's root, such as docs/notes.`;

export const sharedHooks = (folder: string): string =>
  `core.hooksPath sends git to ${folder}, which other repositories may share. Run \`git config core.hooksPath hooks\` here first.`;

export const outIsTaken = (out: string): string =>
  `${out} already exists. The hook keeps a symlink there, to swap the site in one step: name a path that is free.`;

export const TEMPORARY_INSTALL =
  "This copy of Cyclebook lies in npx's cache, where the hook could lose it. Install it for good, or give --package.";

export const published = (commit: string, out: string): string => `published ${commit.slice(0, 7)} at ${out}`;

export const keptOldSite = (commit: string): string =>
  `${commit.slice(0, 7)} was NOT published, for the reasons above. The push itself went through, and the site is as it was.`;

export const WAITING_FOR_BUILD = 'waiting for the build of an earlier push';

export const noSuchBranch = (branch: string): string =>
  `the site is built from the branch ${branch}, which does not exist here, so it is as it was.`;

export const noNotesInPush = (dir: string): string => `error: The pushed commit has no folder ${dir}.`;
