/** @type {import('../translate.js').Messages} */
export default {
  'teach.steps': '{count}걸음',
  'teach.race': '{name}: {theirs}, 나: {yours}걸음. 걷기만 하면 집니다. 내 벽을 끌어다 길을 막으세요.',
  'teach.retry': '거기서 다시 하기',
  'teach.dismiss': '다시 보지 않기',
  'loss.time': '시간이 다 되었습니다.',
  'loss.resigned': '경주에서 앞서고 있을 때 기권했습니다.',
  'loss.start': '처음부터 {name}에게 뒤처졌고, {after}.',
  'loss.own': '{turn}번째 수로 선두를 내주었고, {after}.',
  'loss.fence': '{turn}번째 수 뒤에 {name}의 벽으로 길이 {steps} 늘었고, {after}.',
  'loss.jump': '{turn}번째 수 뒤에 {name}에게 뛰어넘기로 추월당했고, {after}.',
  'loss.no-fence': '따라잡을 벽을 놓지 않았습니다',
  'loss.stayed-behind': '끝내 따라잡지 못했습니다',
};
