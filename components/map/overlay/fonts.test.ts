import { expect, test, vi } from 'vitest';
import { askForFont, fontsLoaded, onFont } from './fonts';

test('a map hears once of each font file that its names need, with no event from the browser', async () => {
  const load = async (_, text) => [{ family: 'Alegreya', unicodeRange: /[a-z]/i.test(text) ? 'Latin' : 'Greek' }];
  vi.stubGlobal('document', { fonts: { load } });
  const heard = vi.fn();
  onFont(heard);
  const counts = [];
  for (const name of ['Mere', 'Fen', 'Λίμνη']) {
    askForFont('place', name);
    await fontsLoaded();
    counts.push(heard.mock.calls.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});
