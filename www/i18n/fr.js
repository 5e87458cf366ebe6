/** @type {import('./translate.js').Messages} */
export default {
  'error.unknown': 'Une erreur est survenue.',
};
