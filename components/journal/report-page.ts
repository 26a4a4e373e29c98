import type { Report } from '@/lib/protocol/tale';
import { PALETTE } from '@/lib/terms/palette';
import { WEATHERS } from '@/lib/terms/weather';
import { counted } from '@/lib/text/figures';
import { daysTold, lengthOf } from './tale-parts';

const STYLE = `
body { margin: 0 auto; padding: 2rem 1.25rem; max-width: 46rem; overflow-wrap: anywhere;
  font: 1.15rem/1.55 Georgia, serif; background: ${PALETTE.paper}; color: ${PALETTE.ink} }
h1 { margin: 0; font-size: 2.4rem; line-height: 1.1 }
h2 { margin: 2rem 0 0; padding-top: 1rem; border-top: 1px solid #0003; font-size: 1.45rem }
p, ul { margin: 0.5rem 0 }
small { font: 0.95rem system-ui, sans-serif; color: ${PALETTE['ink-muted']} }
img { display: block; margin: 1.5rem auto; max-width: 100%; max-height: 44rem; border-radius: 0.6rem }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid ${PALETTE['ember-ink']};
  white-space: pre-line; font-style: italic }
blockquote small { display: block }`;

/** A string becomes a text node, so nothing that anyone wrote can become markup. */
function tag(name: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.append(...children);
  return element;
}

const withAttributes = (name: string, attributes: Record<string, string>) => {
  const element = tag(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
};

const listUnder = (title: string, items: HTMLElement[]) =>
  items.length > 0 ? [tag('h2', title), tag('ul', ...items)] : [];

/** One file of HTML that runs nothing and fetches nothing. `map` is a data URL. */
export function reportPage(name: string, { tale, days, leads }: Report, map: string): string {
  const { closestCall, moments } = tale;
  const head = tag(
    'head',
    withAttributes('meta', { charset: 'utf-8' }),
    withAttributes('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    withAttributes('meta', {
      'http-equiv': 'Content-Security-Policy',
      content: "default-src 'none'; img-src data:; style-src 'unsafe-inline'",
    }),
    tag('title', `${name}: ${daysTold(tale)}`),
    tag('style', STYLE),
  );
  const main = tag(
    'main',
    tag('h1', name),
    tag('p', `${daysTold(tale)}: ${lengthOf(tale)}, ending ${tale.where}.`),
    withAttributes('img', { src: map, alt: 'The party’s map, with the way that they went' }),
    ...(closestCall
      ? [tag('h2', 'The closest call'), tag('p', `${closestCall.words} `, tag('small', `Day ${closestCall.day}`))]
      : []),
    ...listUnder(
      'Best moments',
      moments.map(({ name, words, day }) =>
        tag('li', tag('b', tag('bdi', name)), ` ${words}. `, tag('small', `Day ${day}`)),
      ),
    ),
    ...days.flatMap(({ day, weather, miles, where, story, writings }) => [
      tag('h2', `Day ${day}`),
      tag(
        'small',
        [WEATHERS[weather].name, miles > 0 && counted(Math.round(miles), 'mile'), where].filter(Boolean).join(' · '),
      ),
      tag('p', story),
      ...writings.map(({ text, by }) => tag('blockquote', tag('bdi', text), tag('small', by ?? 'The GM'))),
    ]),
    ...listUnder(
      'Leads',
      leads.map(({ text }) => tag('li', tag('bdi', text))),
    ),
  );
  const page = withAttributes('html', { lang: 'en' });
  page.append(head, tag('body', main));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
