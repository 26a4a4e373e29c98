import { Parser } from 'htmlparser2';
import { FileRefusal } from '../refusal';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

/** Everything else, such as notes, icon definitions and pictures, is passed over. */
const KEPT = new Set('map terrainmap tiles tilerow features feature labels label location shapes shape p'.split(' '));
const DEEPEST = 100;
const MOST_ELEMENTS = 500_000;

export const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((child) => child.name === name);

/** The `<map>` of a Worldographer file, with the parts of it that travel needs. */
export function parseMap(xml: string): Element {
  if (!/<map[\s>]/.test(xml.slice(0, 2000))) throw new FileRefusal('This file is not a Worldographer map.');
  if (!xml.trimEnd().endsWith('</map>')) throw new FileRefusal('This Worldographer map is cut short. Save it again.');

  const root: Element = { name: '', attributes: {}, text: '', children: [] };
  const open: (Element | null)[] = [root];
  let count = 0;
  new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > DEEPEST || ++count > MOST_ELEMENTS) {
          throw new FileRefusal('This Worldographer map is damaged, or has too many parts to read.');
        }
        const parent = open.at(-1);
        const element = parent && KEPT.has(name) ? { name, attributes, text: '', children: [] } : null;
        if (element) parent!.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode: true },
  ).end(xml);

  const map = childOf(root, 'map');
  if (!map) throw new FileRefusal('This file is not a Worldographer map.');
  return map;
}
