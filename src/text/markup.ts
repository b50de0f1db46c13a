const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

// oxlint-disable-next-line no-control-regex -- XML forbids these characters, even as entities
const CONTROLS = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g;

export const withoutControls = (text: string): string => text.replace(CONTROLS, '\ufffd');

/** Makes text safe in HTML, SVG and XML, both between tags and in a quoted attribute. */
export const escapeMarkup = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);

const MARKS = new Map(Object.entries(ENTITIES).map(([mark, entity]) => [entity, mark]));

/** Undoes `escapeMarkup`. */
export const unescapeMarkup = (text: string): string => text.replace(/&#?\w+;/g, (name) => MARKS.get(name) ?? name);
