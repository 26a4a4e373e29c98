import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's recommended settings for scrypt. Each hash records its own, so that these can rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** The same password typed on another keyboard may be other code points, hence NFKC. */
const derive = (password: string, salt: string, cost: typeof COST) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  const derived = await derive(password, salt!, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key!, 'base64url'));
}
