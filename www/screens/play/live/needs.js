/** For `page.prepare`: what the screen and the dialog both bring. */
export const LIVE_NEEDS = { words: ['live'], styles: [new URL('./live.css', import.meta.url)] };
