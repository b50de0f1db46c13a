/** A module that test files share is loaded once, so an `afterAll` in it would follow only the first of them. */
const pending = [];

export const afterFile = (cleanUp) => void pending.push(cleanUp);

export async function cleanUpFile() {
  for (const cleanUp of pending.splice(0).toReversed()) await cleanUp();
}
