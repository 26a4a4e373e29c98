import clsx from 'clsx';
import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudRain,
  CloudSnow,
  Mountain,
  Snowflake,
  Sun,
  ThermometerSnowflake,
  ThermometerSun,
  Tornado,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { WeatherId } from '@/lib/terms/weather';

const ICONS: Record<WeatherId, LucideIcon> = {
  clear: Sun,
  cloudy: Cloud,
  rain: CloudRain,
  fog: CloudFog,
  heat: ThermometerSun,
  frost: ThermometerSnowflake,
  snow: CloudSnow,
  blizzard: Snowflake,
  storm: CloudLightning,
  gale: Wind,
  hurricane: Tornado,
  underground: Mountain,
};

/** Goes beside the weather's name, so it is hidden from screen readers. */
export function WeatherIcon({ weather, className }: { weather: WeatherId; className?: string }) {
  const Icon = ICONS[weather];
  return <Icon aria-hidden className={clsx('shrink-0 [:where(&)]:size-[1.1em]', className)} />;
}
