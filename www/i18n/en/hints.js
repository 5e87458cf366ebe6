/** @type {import('../translate.js').Messages} */
export default {
  lengths: 'Steps to the goal',
  length: '{name}: {steps}',
  'length.after': '{name}: {steps}, {after} with this fence',
  hint: 'Hint',
  'hint.thinking': 'Looking for a good move…',
};
