/** A reason why a program cannot go on, in words for whoever ran it. */
export class Fatal extends Error {}
