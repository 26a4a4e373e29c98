const FRACTIONS = new Map([
  [100, '⅒'],
  [125, '⅛'],
  [250, '¼'],
  [333, '⅓'],
  [500, '½'],
  [667, '⅔'],
  [750, '¾'],
]);

/** To two decimal places at most: 1.125 is "1.13". */
export const decimal = (value: number): string => String(Math.round(value * 100 + 1e-9) / 100);

/** With a common fraction where one fits: 26.667 is "26⅔". */
export function fraction(value: number): string {
  const whole = Math.floor(value + 1e-9);
  const sign = FRACTIONS.get(Math.round((value - whole) * 1000));
  return sign ? `${whole || ''}${sign}` : decimal(value);
}

/** Nobody tells a story to two decimal places. */
export function milesTold(miles: number): string {
  if (miles < 1 - 1e-9) return 'less than a mile';
  const exact = fraction(miles);
  const figure = exact.includes('.') ? `about ${Math.round(miles)}` : exact;
  return `${figure} miles`.replace(/\b1 miles/, 'a mile');
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** With a true minus sign. */
export const minused = (value: number): string => String(value).replace('-', '−');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${decimal(count)} ${count === 1 ? one : many}`;

/** "Rhea, Ines and Dov". */
export const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;

const DEPARTURE_HOUR = 8;

/** The time of day, so many hours after the party set out. */
export function clock(hours: number): string {
  const minutes = Math.round((DEPARTURE_HOUR + hours) * 60);
  return `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, '0')}`;
}

/** The purse is kept in silver pieces. */
export function coins(silver: number): string {
  const gold = Math.floor(silver / 10);
  const rest = silver % 10;
  return [gold && `${gold.toLocaleString('en')} gp`, (rest || !gold) && `${decimal(rest)} sp`]
    .filter(Boolean)
    .join(' ');
}
