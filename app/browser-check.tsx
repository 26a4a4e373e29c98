import { headers } from 'next/headers';

/**
 * Only browsers as new as those in the package's `browserslist` have both features. This is never compiled, and must
 * run in any browser at all, so it stays in the JavaScript of 2009.
 */
const CHECK = `if (!(window.CSS && CSS.registerProperty && CSS.supports('color', 'color-mix(in oklab, red, red)')))
  location.replace('/old-browser.html');`;

/** Sends a browser that cannot run Hexmarch to a page that says so. */
export async function BrowserCheck() {
  const nonce = /'nonce-([^']+)'/.exec((await headers()).get('content-security-policy') ?? '')?.[1];
  return <script nonce={nonce} dangerouslySetInnerHTML={{ __html: CHECK }} />;
}
