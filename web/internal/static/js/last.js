/**
 * Stands in for at(-1), which the oldest supported browsers lack.
 * @template T
 * @param {T[] | undefined} list
 */
export const lastOf = (list) => list?.[list.length - 1];
