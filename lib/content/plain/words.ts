export const inTitleCase = (name: string): string =>
  name.replace(/(?<=^| )(?!of )[a-z]/g, (letter) => letter.toUpperCase());
export const withArticle = (name: string): string => `${/^(?!uni)[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
