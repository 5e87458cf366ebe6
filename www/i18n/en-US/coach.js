/** @type {import('../translate.js').Messages} */
export default {
  'coach.intro': 'Have your games reviewed, to see your accuracy and the errors that you repeat, and to practice them.',
  'coach.practise': 'Practice',
  'coach.practise-due': 'Practice ({count})',
  'coach.practise-this': 'Practice this',
  'drills.rest': 'Nothing to practice now.',
};
