const XP_BY_FRACTION: Record<string, number> = { '1/8': 25, '1/4': 50, '1/2': 100 };

const XP_BY_WHOLE_RATING = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000,
  22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
];

export const xpOf = (challenge: string): number =>
  XP_BY_FRACTION[challenge] ?? XP_BY_WHOLE_RATING[Number(challenge)] ?? 0;
