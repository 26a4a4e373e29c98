/** Files are typed by hand, so “Light forest” is as good as `light-forest`. */
export const asId = (typed: string): string =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
