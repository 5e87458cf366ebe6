/** @type {import('../translate.js').Messages} */
export default {
  lengths: 'Pas jusqu’au but',
  length: '{name} : {steps}',
  'length.after': '{name} : {steps}, {after} avec cette barrière',
  hint: 'Indice',
  'hint.thinking': 'Recherche d’un bon coup…',
};
