/** @type {import('../translate.js').Messages} */
export default {
  'editor.done': 'Analyze',
};
