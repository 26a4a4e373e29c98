/** Saves what one of the server's routes sends, under the name that the server gives it. */
export function download(href: string): void {
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}
