/** @type {import('../translate.js').Messages} */
export default {
  previous: 'Previous chapter',
  show: 'Show me',
  answer: 'Play {move}, drawn in green.',
  praise: 'Well done!',
  missed: 'Not quite.',

  'chapter.walk': 'Race to the far side',
  'walk.first':
    'Your pawn is at the bottom. It moves one square a turn: up, down, left or right. Follow the arrow to {move}.',
  'walk.on': 'Then your rival moves, and races the other way. Keep going: on to {move}!',
  'walk.last': 'Any square of the far row wins. One more step, to {move}!',
  'walk.missed': 'You may go that way, but the finish is straight ahead.',
  'walk.passed': 'You got there first, so you win. That is the aim of the game.',

  'chapter.fence': 'Place a fence',
  'fence.block':
    'Your rival is about to win! Instead of moving, you may place a fence. ' +
    'Take one from your rack, and put it on the green place, {move}.',
  'fence.missed': 'Your rival can still step home. Put the fence right in their way.',
  'fence.passed': 'No pawn can cross a fence, so your rival must go round. A fence never moves again.',

  'chapter.seal': 'Leave a way out',
  'seal.try':
    'A fence may never shut a pawn in. Try the red one, {forbidden}: the board says no. ' +
    'Then place the green one, {move}.',
  'seal.missed': 'That moved your pawn. This time, place a fence.',
  'seal.passed': 'You may make a route as long as you like, but every pawn must keep one.',

  'chapter.jump': 'Jump',
  'jump.over': 'When a pawn stands right next to yours, you may jump over it. Jump to {move}!',
  'jump.missed': 'That is allowed, but a jump goes twice as far.',
  'jump.passed': 'Two squares in one move. Take care: your rival can jump over you too.',

  'chapter.side-step': 'Side-step',
  'side-step.round': 'A fence behind your rival stops the jump. So you may land beside them instead. Go to {move}!',
  'side-step.missed': 'That is allowed, but try landing left or right of your rival.',
  'side-step.passed': 'This works at the edge of the board too, and is the only diagonal move. Now you know the rules!',

  'chapter.keep': 'Keep a fence',
  'keep.wait': 'Fences run out. Your rival has none, and you have one. Save it for the best moment, and walk first.',
  'keep.wait.wrong-fence': 'Too soon! Your last fence is gone, and your rival still gets home first.',
  'keep.wait.wrong-step': 'That step brings you no closer. Follow your dots.',
  'keep.strike': 'Your rival has walked into the alley. Now use your fence!',
  'keep.strike.wrong-fence': 'Your rival still gets home first. Close the end of the alley.',
  'keep.strike.wrong-step': 'Your rival is one step from home. This is the moment for your fence.',
  'keep.passed': 'Your rival has to walk all the way back. A fence that you keep is worth more later.',

  'chapter.guard': 'Block and protect',
  'guard.both':
    'Your rival wants to block you at {threat}. Find one fence that makes their route longer and keeps yours safe.',
  'guard.both.wrong-fence': 'Your rival can still win. Can you make the fence they want break the rules?',
  'guard.both.wrong-step': 'Your rival is nearer home, so walking is not enough.',
  'guard.passed': 'Their route is far longer, and their fence would now shut a pawn in. One fence did two jobs.',

  'chapter.trace': 'Trace every route',
  'trace.close':
    'Some fences only look scary. Before you place yours, check every way round it. Which one really slows your rival?',
  'trace.close.wrong-fence': 'Follow their dots: a quick way home is still open.',
  'trace.close.wrong-step': 'Your rival is nearer home, so walking is not enough.',
  'trace.passed': 'That closes both short ways at once. A fence that leaves one open is wasted.',

  'chapter.count': 'Count the steps',
  'count.race':
    'Count the squares on each dotted route. Behind? Look for a fence. Ahead? Walk! What should you do here?',
  'count.race.wrong-fence': 'You were ahead, 3 steps to 4. After that fence, your rival can win.',
  'count.race.wrong-step': 'That step brings you no closer. Follow your dots.',
  'count.passed': 'You needed 3 steps and your rival 4, so walking wins. Count again every turn.',

  'junior.walk': 'Walk your mouse to the cheese.',
  'junior.fence': 'Stop the other mouse with a fence.',
  'junior.jump': 'Hop over the other mouse.',
  'junior.side-step': 'No room behind? Hop to the side.',
  'junior.end': 'Well done! Now play Pip.',

  end: 'Ready to play',
  'end.praise': 'That is the whole lesson!',
  'end.advice': 'This is the full board, with ten fences each. Play a gentle computer, or try a puzzle.',
  play: 'Play',
  'learn.done': '{done} of {total} chapters done',
  'learn.junior': 'For a child who cannot read yet',
  'learn.chapters': 'Chapters',
};
