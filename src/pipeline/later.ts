/** For work that starts early: a failure surfaces where it is awaited, and not before as an unhandled rejection. */
export function awaitedLater<Value>(work: Promise<Value>): Promise<Value> {
  work.catch(() => {});
  return work;
}
