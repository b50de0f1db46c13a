const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

// oxlint-disable-next-line no-control-regex -- XML forbids these characters, even as entities
const UNSAFE = /[&<>"'\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g;

/** Makes text safe in HTML, SVG and XML, both between tags and in a quoted attribute. */
export const escapeMarkup = (text: string): string => text.replace(UNSAFE, (mark) => ENTITIES[mark] ?? '\ufffd');
