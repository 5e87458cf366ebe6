/** @type {import('../translate.js').Messages} */
export default {
  'notes.moves': '수순',
  'notes.instead': '여기서 둘 수 있는 다른 수: {moves}. 위아래 화살표로 고릅니다.',
  'autoplay.play': '자동 재생',
  'autoplay.pause': '일시 정지',
  'diagram.arrow': '{from}에서 {to}까지 화살표가 있습니다.',
  'diagram.mark': '{at}에 표시가 있습니다.',
  'solve.win': '{name} 차례입니다. 이기는 수를 두세요.',
  'solve.find': '{name} 차례입니다. 최선의 수를 찾으세요.',
  'solve.wrong': '{move} 수는 정답이 아닙니다.',
  'solve.shown': '정답은 {move} 수입니다.',
  'solve.retry': '다시 시도',
  'frame.open': 'Quoridor에서 이 게임 열기',
  'frame.this-device': '이 코드는 내 컴퓨터를 가리킵니다. 독자가 보려면 공개된 사이트에서 만드세요.',
};
