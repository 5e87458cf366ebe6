// Model-translated.

/** @type {import('../../../i18n/translate.js').Messages} */
export default {
  steps: '{count}칸',
  lengths: '목표까지 남은 칸',
  length: '{name}: {steps}',
  'length.after': '{name}: {steps}, 이 벽을 놓으면 {after}칸',
  hint: '힌트',
  'hint.thinking': '좋은 수를 찾는 중…',
  'route.theirs': '상대의 길',
  'route.named': '{name}의 길',
  'reason.wins': '목표에 도착해 이깁니다.',
  'reason.jumps': '말을 넘어 한 수에 {steps}을 줄입니다.',
  'reason.walks-ahead': '{steps} 남고, 경주에서 {own} 앞섭니다.',
  'reason.walks-level': '{steps} 남고, 상대와 거리가 같습니다.',
  'reason.walks-behind': '{steps} 남고, 경주에서 {own} 뒤집니다.',
  'reason.hinders': '{route}은 {steps} 늘고 내 길은 그대로입니다.',
  'reason.hinders-both': '{route}은 {steps}, 내 길은 {own} 늘어납니다.',
  'reason.guards': '내 길을 {steps} 늘릴 {fence} 벽을 미리 막습니다.',
  'reason.prepares': '{route}을 {steps} 늘릴 {fence} 벽을 준비합니다.',
  'reason.waits': '선택지를 남겨 두고 기다립니다.',
  'reason.passes': '둘 수 있는 수가 없어 차례를 넘깁니다.',
};
