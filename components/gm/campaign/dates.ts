/** In the browser's own zone and manner. */
export const dateAndTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateOnly = (iso: string): string => new Date(iso).toLocaleDateString(undefined, { dateStyle: 'medium' });
