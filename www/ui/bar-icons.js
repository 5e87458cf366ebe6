/** The icons of an embed's bar. They stand apart from the app's others, which an embed need not fetch. */

export const BAR_ICONS = {
  plus: 'M12 5v14M5 12h14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  draw: 'M5 9h14M5 15h14',
  first: 'm17 6-6 6 6 6M7 6v12',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  last: 'm7 6 6 6-6 6M17 6v12',
  sound: 'M4 10v4h3l5 4V6l-5 4zm12-1q2 3 0 6m3-9q4 6 0 12',
  silent: 'M4 10v4h3l5 4V6l-5 4zm12 0 5 5m0-5-5 5',
};
