/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
  // `npm run typecheck` does this, so that a GM's first start does not wait for it.
  typescript: { ignoreBuildErrors: true },
};
