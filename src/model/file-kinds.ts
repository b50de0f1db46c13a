/** What a file is, by its name. Paths are relative to the notes folder. */

const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const TEXT = /\.txt$/i;

/** Text files that belong to a build system, a package or a web server. */
const TOOL_FILES = [
  /^(?:CMakeLists|CMakeCache|conanfile|meson_options|compile_flags|install_manifest|runtime|apt|packages|version)\.txt$/i,
  /^(?:(?:dev|test|docs?|build|ci)[-_.])?(?:requirements|constraints)(?:[-_.].*)?\.txt$/i,
  /^(?:licen[cs]e|copying|copyright|notice|authors|contributors|patents|third[-_]?party[-_]?\w*)(?:[-_.].*)?\.txt$/i,
  /^(?:robots|humans|security|llms|llms-full|(?:sha\d+|md5|check)sums?|vocab|merges)\.txt$/i,
];

export const isTextFile = (path: string): boolean => TEXT.test(path);

export const hasNoteExtension = (path: string): boolean => MARKDOWN.test(path) || TEXT.test(path);

export const isNoteByDefault = (path: string): boolean =>
  MARKDOWN.test(path) || (TEXT.test(path) && !path.includes('/') && !TOOL_FILES.some((name) => name.test(path)));

const IMAGE = /\.(?:png|apng|jpe?g|gif|webp|avif|svg|bmp|ico)$/i;

/** A list of what may be published, so that no page, script or XML that a browser would run gets in by omission. */
const DATA =
  /\.(?:csv|tsv|json|jsonl|ndjson|txt|log|dat|folded|cpuprofile|parquet|arrow|npy|npz|xlsx|pdf|mp4|webm)$|\.(?:csv|tsv|jsonl?|txt|log|pb)\.(?:gz|xz|zst)$/i;

const PROJECT_JSON = /^(?:package(?:-lock)?|[jt]sconfig.*|deno|composer|CMakePresets|compile_commands)\.json$/;

export const isImage = (path: string): boolean => IMAGE.test(path);

/** A text file directly in the notes folder is a note, or one that was kept back: a draft, or excluded. */
export function isDataFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isSource = PROJECT_JSON.test(name) || TOOL_FILES.some((tool) => tool.test(name));
  return DATA.test(name) && !isSource && !isNoteByDefault(path);
}
