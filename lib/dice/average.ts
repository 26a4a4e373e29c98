/** The average, rounded down, of dice such as "2d6+3". */
export function averageOf(dice: string): number {
  const [, count, sides, bonus = 0] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(dice) ?? [];
  return count ? Math.floor((Number(count) * (Number(sides) + 1)) / 2) + Number(bonus) : Number(dice);
}

/** As a stat block writes dice: "10 (2d6+3)". */
export const diceWords = (dice: string) =>
  dice.includes('d') ? `${averageOf(dice)} (${dice.replace('-', '−')})` : dice;
