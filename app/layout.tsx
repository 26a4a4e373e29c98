import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/alegreya/wght-italic.css';
import '@fontsource-variable/source-sans-3/wght.css';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { PALETTE } from '@/lib/terms/palette';
import { BrowserCheck } from './browser-check';

export const metadata: Metadata = {
  title: { default: 'Hexmarch', template: '%s · Hexmarch' },
  description: 'Overland travel for your fifth-edition table: a dashboard, phones and a shared screen.',
};

// Each response has its own nonce for the content security policy, so no page can be rendered ahead.
export const dynamic = 'force-dynamic';

export const viewport: Viewport = { themeColor: PALETTE.table, viewportFit: 'cover' };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <head>
        <BrowserCheck />
        <noscript>
          <meta httpEquiv="refresh" content="0; url=/old-browser.html" />
        </noscript>
      </head>
      <body>{children}</body>
    </html>
  );
}
