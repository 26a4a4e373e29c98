import { guardDoubleTaps } from '@/lib/client/double-taps';

// Next.js runs this file in the browser before any page comes to life.
guardDoubleTaps();
