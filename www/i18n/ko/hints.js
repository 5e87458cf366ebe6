/** @type {import('../translate.js').Messages} */
export default {
  lengths: '목표까지 남은 칸',
  length: '{name}: {steps}',
  'length.after': '{name}: {steps}, 이 벽을 놓으면 {after}칸',
  hint: '힌트',
  'hint.thinking': '좋은 수를 찾는 중…',
};
