import { glyphUrl } from '@/components/ui/glyph';

const loading = new Map<string, Promise<string>>();

/** A glyph's outline as SVG path data, 512 square. It is empty if it cannot be had, and is then asked for again. */
export function loadGlyph(name: string): Promise<string> {
  if (!loading.has(name)) {
    const outline = fetch(glyphUrl(name))
      .then((reply) => (reply.ok ? reply.text() : reply.status === 404 ? '' : Promise.reject()))
      .then((svg) => Array.from(svg.matchAll(/ d="([^"]+)"/g), (match) => `M0 0${match[1]}`).join(''))
      .catch(() => (loading.delete(name), ''));
    loading.set(name, outline);
  }
  return loading.get(name)!;
}
