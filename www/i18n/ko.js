/** @type {import('./translate.js').Messages} */
export default {
  'error.unknown': '문제가 생겼습니다.',
};
