// Vitest runs this once, so that the storage tests need no build.
export { makeEmptyDatabase as setup } from './set-up.mjs';
