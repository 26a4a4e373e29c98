/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  // `npm run typecheck` does this, so that a GM's first start does not wait for it.
  typescript: { ignoreBuildErrors: true },
};
