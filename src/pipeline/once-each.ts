import type { PublishedNote } from '../model/notebook.ts';

/** For what several pages ask of one note. */
export function onceEach<Value extends {}>(compute: (note: PublishedNote) => Value): (note: PublishedNote) => Value {
  const known = new WeakMap<PublishedNote, Value>();
  return (note) => {
    const value = known.get(note) ?? compute(note);
    known.set(note, value);
    return value;
  };
}
