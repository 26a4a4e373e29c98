/** A name as it reads after other words: "The Deep" is "the Deep". */
export const inSentence = (name: string): string => name.replace(/^The /, 'the ');
