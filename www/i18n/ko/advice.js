/** @type {import('../translate.js').Messages} */
export default {
  chance: '승률: {shares}',
  'chance.unknown': '승률: 아직 알 수 없음',
  'chance.none': '3~4인이 두는 작은 판에서는 숫자가 승률이 아니라 앞선 걸음 수입니다.',
  lines: '최선의 수순',
  'lines.thinking': '생각 중',
  'lines.none': '수순 없음',
  'score.percent': '{points}%',
  'score.win': '{moves}수 승',
  'score.loss': '{moves}수 패',
  'score.draw': '무승부',
};
