/** At most `length` characters, and never half of one: the database cannot store half a surrogate pair. */
export const clipped = (text: string, length: number): string =>
  text
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .trimEnd();
