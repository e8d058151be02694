// Finds whose rows some late work belongs in. Where that cannot be known, it gets a row of its own.

/**
 * @param {Cell | undefined} one
 * @param {Cell} other
 */
export const sameWork = (one, other) =>
  JSON.stringify(one?.program) === JSON.stringify(other.program);

/**
 * List the lessons that both rows have, and for which their work is the same, or else different.
 * @param {Row} old
 * @param {Row} row
 * @param {boolean} same
 */
export const lessonsInBoth = (old, row, same) =>
  Object.keys(row.cells).filter(
    (n) => old.cells[n] && sameWork(old.cells[n], row.cells[n]) === same,
  );

/**
 * @param {Row[]} kept
 * @param {Row[]} rows
 * @returns {Map<Row, Row>} the kept row of each of `rows` that has one
 */
export function pair(kept, rows) {
  /** @typedef {(old: Row, row: Row) => boolean} Test */
  /** @type {Test} */
  const namesakes = (old, row) => old.plain === row.plain && !(old.ids.length && row.ids.length);
  const isRare = (/** @type {Row} */ row) =>
    [kept, rows].every((all) => all.filter(({ plain }) => plain === row.plain).length === 1);
  /** @type {Test[]} The surest comes first. */
  const tests = [
    (old, row) => row.place !== null && old.place === row.place,
    (old, row) => row.ids.some((id) => old.ids.includes(id)),
    (old, row) => namesakes(old, row) && lessonsInBoth(old, row, true).length > 0,
    (old, row) => namesakes(old, row) && isRare(row) && !lessonsInBoth(old, row, false).length,
  ];
  const [pairs, free] = [new Map(), new Set(kept)];
  for (const test of tests) {
    for (const row of rows.filter((each) => !pairs.has(each))) {
      const old = [...free].find((each) => test(each, row));
      if (old && free.delete(old)) pairs.set(row, old);
    }
  }
  return pairs;
}
