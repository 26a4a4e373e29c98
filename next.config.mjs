/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
  experimental: {
    // Whole and few chunks gzip best, and a phone's script has a limit.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { priorityRoutes: [/^\/r\//], priorityBoost: 10, minChunkSize: 150_000 },
  },
  // `npm run typecheck` does this, so that a GM's first start does not wait for it.
  typescript: { ignoreBuildErrors: true },
};
