import { hash, randomBytes, randomInt } from 'node:crypto';

/** No vowels, so that no code is a word, and nothing that looks like something else. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';

const spelled = (letters: string, length: number) =>
  Array.from({ length }, () => letters[randomInt(letters.length)]).join('');

export const newCode = (): string => spelled(CODE_LETTERS, 6);

/** A room code as it is stored, however it was typed. */
export const tidyCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z0-9]/g, '');

/** 76 bits. Lower case only, because a campaign's id also names its folder of backups. */
export const newId = (): string => spelled(CODE_LETTERS.toLowerCase(), 16);

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** What is stored in place of a cookie's token, so that a copy of the database signs nobody in. */
export const hashOf = (token: string): string => hash('sha256', token, 'base64url').slice(0, 32);
