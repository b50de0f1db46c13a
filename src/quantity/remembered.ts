const MOST_TEXTS = 20_000;
const LONGEST_TEXT = 160;

/** Words, units and headers recur from table to table and from note to note, so what was read of each is kept. */
export function remembered<Reading extends {} | null>(read: (text: string) => Reading): (text: string) => Reading {
  const recent = new Map<string, Reading>();
  return (text) => {
    if (text.length > LONGEST_TEXT) return read(text);
    let reading = recent.get(text);
    if (reading !== undefined) return reading;
    reading = read(text);
    if (recent.size >= MOST_TEXTS) recent.clear();
    recent.set(text, reading);
    return reading;
  };
}
