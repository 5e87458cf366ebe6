/** @type {import('../translate.js').Messages} */
export default {
  'teach.steps': ({ count }) => (count === 1 ? '{count} step' : '{count} steps'),
  'teach.race':
    '{name} needs {theirs} and you need {yours}, so walking loses. Drag a fence from your rack into the way.',
  'teach.retry': 'Try again from there',
  'teach.dismiss': 'Do not show this again',
  'loss.time': 'Your time ran out.',
  'loss.resigned': 'You resigned while you were ahead in the race.',
  'loss.start': '{name} led the race from the start, {after}.',
  'loss.own': 'Your move {turn} gave up your lead in the race, {after}.',
  'loss.fence': 'After your move {turn}, a fence from {name} added {steps} to your route, {after}.',
  'loss.jump': 'After your move {turn}, {name} jumped past you into the lead, {after}.',
  'loss.no-fence': 'and you placed no fence to catch up',
  'loss.stayed-behind': 'and you never caught up',
};
