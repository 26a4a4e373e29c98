// The map's fonts, and word of their arrival. WebKit never fires `loadingdone`, so each load is asked for and awaited.

export const FONTS = {
  place: '700 15.5px "Alegreya Variable", Georgia, serif',
  region: 'italic 600 19px "Alegreya Variable", Georgia, serif',
  title: '600 17px "Alegreya Variable", Georgia, serif',
  tag: '600 13.5px "Source Sans 3 Variable", system-ui, sans-serif',
  detail: '400 13.5px "Source Sans 3 Variable", system-ui, sans-serif',
};
export type Font = keyof typeof FONTS;

/** A font comes in a file for each script, so loads go by font and letter. */
const loads = new Map<string, Promise<void>>();
const arrived = new Set<string>();
const listeners = new Set<() => void>();

function announce(faces: FontFace[]): void {
  const before = arrived.size;
  for (const { family, style, unicodeRange } of faces) arrived.add(`${family} ${style} ${unicodeRange}`);
  if (arrived.size > before) for (const listener of listeners) listener();
}

/** Fetches whatever this text needs of its font. */
export function askForFont(font: Font, text: string): void {
  const keys = [...text].map((letter) => font + letter).filter((key) => !loads.has(key));
  if (keys.length === 0) return;
  const load = document.fonts.load(FONTS[font], text).then(announce, () => keys.forEach((key) => loads.delete(key)));
  for (const key of keys) loads.set(key, load);
}

/** Settles once every font asked for so far has come, or failed to. */
export const fontsLoaded = (): Promise<unknown> => Promise.all(loads.values());

/** Listeners are called in the order in which they were added. Returns the way to stop. */
export function onFont(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
