/** The ids that a campaign's first map and first party have. */
export const FIRST = 'first';

/** Those who are at home are kept as a party with this id, whose day is never played. */
export const HOME = 'home';
