import type { Config } from 'tailwindcss';
import { PALETTE } from './lib/terms/palette';

export default {
  content: ['./app/**/*.tsx', './components/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: PALETTE,
      fontFamily: {
        serif: ['"Alegreya Variable"', 'Georgia', 'serif'],
        sans: ['"Source Sans 3 Variable"', 'system-ui', 'sans-serif'],
      },
    },
  },
} satisfies Config;
