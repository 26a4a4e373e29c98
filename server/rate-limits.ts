import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refuse } from '@/lib/input/refusals';
import { counted } from '@/lib/text/figures';

/** So many in so many seconds, on each server. Those by address or `crowdOf` allow for a whole table behind one router. */
export const RATES = {
  signUpsByAddress: { points: 10, duration: 3600, what: 'new accounts' },
  wrongPasswordsByName: { points: 10, duration: 900, what: 'wrong passwords' },
  wrongPasswordsByAddress: { points: 50, duration: 900, what: 'wrong passwords' },
  wrongCodesByAddress: { points: 60, duration: 600, what: 'wrong room codes' },
  joinsByCrowd: { points: 300, duration: 60, what: 'connections' },
  requestsByAddress: { points: 3000, duration: 60, what: 'requests' },
  commandsByGuest: { points: 60, duration: 10, what: 'taps' },
  commandsByCrowd: { points: 600, duration: 10, what: 'taps' },
  /** Finding a way across the largest map holds the main thread for tens of milliseconds. */
  proposalsByCrowd: { points: 10, duration: 10, what: 'proposed routes' },
  commandsByGm: { points: 600, duration: 10, what: 'commands' },
  forecastsByCrowd: { points: 120, duration: 60, what: 'forecasts' },
  heavyWorkByAccount: { points: 30, duration: 60, what: 'new campaigns, uploads and downloads' },
} as const;

export interface RateLimit {
  /** Counts one, or refuses. */
  spend(key: string): Promise<void>;
  /** Takes one back, so that only failures count, and yet a burst of attempts cannot outrun the count. */
  refund(key: string): Promise<void>;
}

export type RateLimits = Record<keyof typeof RATES, RateLimit>;

function rateLimit({ what, ...rate }: (typeof RATES)[keyof typeof RATES]): RateLimit {
  const limiter = new RateLimiterMemory(rate);
  return {
    async spend(key) {
      await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
        const seconds = Math.ceil(msBeforeNext / 1000);
        const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
        refuse('slow-down', `Too many ${what}. Try again in ${wait}.`);
      });
    },
    refund: async (key) => void (await limiter.reward(key)),
  };
}

const UNLIMITED: RateLimit = { spend: async () => {}, refund: async () => {} };

export const createRateLimits = (on: boolean): RateLimits =>
  Object.fromEntries(
    Object.entries(RATES).map(([name, rate]) => [name, on ? rateLimit(rate) : UNLIMITED]),
  ) as RateLimits;
