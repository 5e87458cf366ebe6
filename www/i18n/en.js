/** @type {import('./translate.js').Messages} */
export default {
  'error.unknown': 'Something went wrong.',
};
