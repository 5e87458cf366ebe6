/** @type {import('../translate.js').Messages} */
export default {
  steps: ({ count }) => (count === 0 ? 'no steps' : count === 1 ? '{count} step' : '{count} steps'),
  'route.theirs': 'their route',
  'route.named': 'the route of {name}',
  'reason.wins': 'Reaches your goal and wins.',
  'reason.jumps': 'Gets past a pawn, and gains {steps} in one move.',
  'reason.walks': 'Leaves you {steps} to go. Your rival has {theirs} to go, and moves next.',
  'reason.walks-named': 'Leaves you {steps} to go. {name} has {theirs} to go, and moves before you.',
  'reason.hinders': 'Adds {steps} to {route} and none to yours.',
  'reason.hinders-both': 'Adds {steps} to {route} and {own} to yours.',
  'reason.guards': 'Stops the fence {fence}, which would add {steps} to your route.',
  'reason.prepares': 'Prepares the fence {fence}, which would add {steps} to {route}.',
  'reason.softens': 'The fence {fence} would have added {steps} to your route. Now it would add {own}.',
  'reason.detours': 'Adds {steps} to your route, and none to any other.',
  'reason.builds': 'A fence for later: it lengthens no route yet.',
  'reason.waits': 'Waits a move: you stay as far from your goal as before.',
  'reason.passes': 'You have no legal move, so you pass.',
  'flaw.misses-win': 'You could have reached your goal at once with {best}.',
  'flaw.allows-win': 'It lets your rival reach their goal with {reply}, which {best} would have stopped.',
  'flaw.allows-fence':
    'It allows the fence {fence}, which adds {steps} to your route. After {best}, it would add {other}.',
  'flaw.allows-new-fence':
    'It allows the fence {fence}, which adds {steps} to your route. After {best}, it could not be placed.',
  'flaw.allows-jump': 'It lets your rival jump to {reply}, and gain {steps} in one move.',
  'flaw.misses-fence': 'It passes up the fence {best}, which adds {steps} to your rival’s route.',
  'flaw.misses-jump': 'It passes up the jump to {best}, which gains {steps} in one move.',
  'flaw.loses-route': 'It adds {steps} to your own route.',
  'flaw.loses-tempo': 'It loses a move: it brings you no nearer to your goal, as {best} does.',
  'flaw.spends-fence':
    'It spends a fence that adds {steps} to your rival’s route, while {best} keeps that fence in hand.',
  'flaw.wastes-fence':
    'It spends a fence that makes your rival’s route no longer, while {best} keeps that fence in hand.',
  'flaw.leads-to-fence': 'It can lead to your rival’s fence {fence}, which then adds {steps} to your route.',
  'flaw.leads-to-race':
    'After {line}, you have {steps} to go and your rival {other}. Fences left: you {yours}, your rival {theirs}.',
};
