/** @type {import('../translate.js').Messages} */
export default {
  courses: 'Courses',
  'course.done': '{done} of {total} chapters',
  'course.learn': 'Lesson: {title}',
  'course.openings': 'Openings and their ideas',
  'course.fences': 'Fence patterns',
  'course.tempo': 'Tempo and the jump',
  'course.endings': 'Counting an ending',
  'course.four': 'Four players',
  'course.slow': 'Count it: your route is {a} and your rival’s is {b}, and it is their turn. They get there first.',
  'course.short': 'That fence does too little. Your route is {a} and theirs is {b}, and it is their turn.',
  'course.soon': 'Too soon: they can still turn away cheaply. It is {a} for you and {b} for them, on their turn.',
  'course.late': 'That was your last chance to stop them.',
  'course.apart': 'A fence that touches nothing is easy to walk round: their route is only {b}, and yours {a}.',
  'course.half': 'That closes only half of the way out. They slip past, with {b} to go against your {a}.',
  'course.jumped': 'You have stepped right in front of them, and they jump.',
  'course.attack': 'That slows them a little, but leaves their fence its best place.',

  'course.centre.title': 'The Standard start',
  'course.centre.intro':
    'Both pawns have {a} steps to go. Most games begin with a walk to the centre: no step is wasted, and no fence ' +
    'is spent.',
  'course.centre.face':
    'This is the Standard opening. One square lies between the pawns, and neither side wants it. See what happens ' +
    'to whoever takes it.',
  'course.centre.ask': 'Your rival has stepped up to you. Make them pay for it.',
  'course.centre.right':
    'The jump is two steps for one turn. You moved second, and now need {b} steps against their {a}.',
  'course.centre.aside': 'Stepping aside gains nothing. You need {b} steps, and they need {a}.',
  'course.centre.end':
    'It is {b} each, and your turn: the lead has changed hands. That is why the first fences come when the pawns ' +
    'face each other.',

  'course.back-wall.title': 'A fence behind you',
  'course.back-wall.intro':
    'When neither pawn wants to step forward, the usual answer is a fence behind your own pawn.',
  'course.back-wall.wall':
    'Your rival has passed this fence already, so it costs them nothing. Their route is still {a}, and yours has ' +
    'grown to {b}.',
  'course.back-wall.same': 'You begin a wall of your own, and leave room for a second fence right behind your pawn.',
  'course.back-wall.ask':
    'They step up, and threaten to jump over you. You could jump first, but there is something better.',
  'course.back-wall.right':
    'No pawn can jump through a fence, and yours are now one long wall. Their route has grown to {a}.',
  'course.back-wall.jump': 'You land in front of their wall, which they make longer, and yours is left open.',

  'course.lane.title': 'A lane of your own',
  'course.lane.intro': 'A fence along the files lengthens no route at once. It decides which ways will be left later.',
  'course.lane.wall': 'You have put the usual fence behind your pawn.',
  'course.lane.ask':
    'Your rival has built a wall at your left. Use it: one more fence turns their straight road into a dead end.',
  'course.lane.right':
    'The lane is open only towards your goal. They have to go round it, and they paid for one of its walls.',
  'course.lane.step': 'Stepping up still gives them the jump.',

  'course.shiller.title': 'The Shiller',
  'course.shiller.intro': 'The Shiller begins with the Standard walk, and then does something that looks like nothing.',
  'course.shiller.face': 'It is your turn, and you would rather that it were theirs.',
  'course.shiller.idea':
    'A fence on your own first rows hands them the turn. It also splits their goal in two: they must pick a side, ' +
    'and you can close it later.',
  'course.shiller.ask': 'Your rival runs out of patience. Take what you waited for.',
  'course.shiller.right': 'You have {a} steps to go, and they have {b}.',
  'course.shiller.fence': 'That fence can wait, and the jump cannot.',
  'course.shiller.end':
    'It is {a} each, and your turn. The price was a fence, and a careful rival answers with a fence instead of a step.',

  'course.gap.title': 'The Gap',
  'course.gap.intro':
    'In the Gap opening you build a piece of your rival’s wall for them, and put it in the wrong place.',
  'course.gap.walls': 'Each side has begun a wall behind its pawn. Theirs would like to grow to the left.',
  'course.gap.idea': 'The gap that you have left is one square wide. A fence is two, so none will ever fit there.',
  'course.gap.ask': 'Your gap can wait. Their pawn is coming down, and needs {b} steps. Where does your own wall grow?',
  'course.gap.right': 'Your wall grows on the side that they were heading for. They now need {b} steps, and you {a}.',
  'course.gap.run': 'You walk away from a wall that is still too short to stop anyone.',

  'course.ala.title': 'The Ala',
  'course.ala.intro': 'The Ala spends four fences on one shape. You will play against it.',
  'course.ala.base': 'Your rival lays a floor of two fences behind their pawn. You build behind yours.',
  'course.ala.idea':
    'With both sides up, it is a bowl. Their pawn walks out of the top, and yours must keep out of it. But your own' +
    ' wall has grown meanwhile.',
  'course.ala.ask': 'They need {a} steps and you need {b}. One fence sends them to the very edge.',
  'course.ala.right':
    'Only the last file is open, and their route is {a}. Four fences in a straight line do more than four in a bowl.',
  'course.ala.run': 'They are ahead in the race, so walking will not do.',

  'course.reed.title': 'The Reed',
  'course.reed.intro':
    'The Reed begins with two fences, before a single step. Go through the moves to see its idea, and its cost.',
  'course.reed.idea':
    'The fences stand close to the other pawn, with a gap of one square between them. No fence fits that gap, so a ' +
    'way through is kept for later.',
  'course.reed.walk': 'The answer is simply to walk. The second player needs {b} steps, and the first still needs {a}.',
  'course.reed.through': 'Now the wall is behind the second player. It can only hinder the one who built it.',
  'course.reed.ahead': 'The pawns meet in the first player’s half.',
  'course.reed.end':
    'The first player has {a} to go against {b}, and two fences fewer. Walk first: a fence is strongest once a pawn' +
    ' has chosen its way.',

  'course.sidewall.title': 'The Sidewall',
  'course.sidewall.intro':
    'The Sidewall leaves the usual walk on the second move. Go through the moves to see what it prepares.',
  'course.sidewall.idea':
    'A fence beside the other pawn. Both routes are still {a}, but that pawn can no longer dodge to the left.',
  'course.sidewall.step': 'It walks on, along the wall.',
  'course.sidewall.corner':
    'A fence in front usually costs one step. Joined to the side wall it costs two, and sends the pawn to the ' +
    'right: its route is now {b}.',
  'course.sidewall.end':
    'And again, just as it reaches the end of the wall. It is {a} steps against {b}, for three fences: the other ' +
    'side will have more for the ending.',

  'course.wall.title': 'The long wall',
  'course.wall.ask':
    'You need {a} steps and your rival only {b}, but you have two fences and they have none. Fences are strongest ' +
    'in a row. Begin.',
  'course.wall.right': 'The wall reaches the left edge, so they can only go right. Their route is {b}.',
  'course.wall.again':
    'They are about to turn the end of the wall, with {b} to go against your {a}. Give the wall a hook.',
  'course.wall.low': 'That hook is half as high as it could be: their route is {b}, and yours {a}.',
  'course.wall.end':
    'They must walk back up and down again: {b} steps. You need as many, but you will meet them on the way, and the' +
    ' meeting gains you a turn.',

  'course.box.title': 'The box',
  'course.box.ask':
    'Your rival is walking into a box with two sides, and your last fence could be its floor. You need {a} steps ' +
    'and they need {b}. Is it time?',
  'course.box.right': 'Not yet. Every step that they take into the box is one that they must take back.',
  'course.box.again': 'They are at the bottom.',
  'course.box.end':
    'Out, round and down again is {b} steps, against your {a}. Close a box when the pawn is deepest inside.',

  'course.tunnel.title': 'The tunnel',
  'course.tunnel.intro':
    'The edge of the board is a wall that costs nothing. Beside these two fences it makes a tunnel, and your rival ' +
    'is in it.',
  'course.tunnel.deeper':
    'You are far behind, with {a} steps against {b}. Walk on calmly: the fence in your rack grows stronger with ' +
    'each of their steps.',
  'course.tunnel.ask': 'They have reached the tunnel’s last square.',
  'course.tunnel.end':
    'One fence has made their route {b}. Keep out of any tunnel two squares wide while your rival has a fence.',

  'course.funnel.title': 'The funnel',
  'course.funnel.ask':
    'This wall has a wide opening on the right and a narrow one on the left. Your rival needs {b} steps, and you ' +
    '{a}. Leave them only one.',
  'course.funnel.right':
    'Every way now leads through the far gap. You each need {a} steps, and you know just where they will walk.',
  'course.funnel.again':
    'They are a turn ahead, so an even race is not enough. Which of your routes lets you gain one?',
  'course.funnel.miss': 'You keep out of their way, and so they stay ahead: {b} each, on their turn.',
  'course.funnel.meet': 'You walk along their row, towards them.',
  'course.funnel.last': 'Keep one square between the pawns.',
  'course.funnel.end':
    'If they take that square, you jump. If they go round, they lose a step. A funnel tells you where the pawns ' +
    'will meet.',

  'course.corner.title': 'The corner',
  'course.corner.ask':
    'Your rival needs only {b} steps, and you need {a}. But look at the corner that they are heading into, and keep' +
    ' calm.',
  'course.corner.right': 'A pawn has not won until it stands on the last row.',
  'course.corner.again': 'They are one step from home.',
  'course.corner.end':
    'From one step to {b}. With the edge on one side and a fence on the other, a single fence makes a box.',

  'course.push.title': 'One fence at a time',
  'course.push.ask':
    'You need {a} steps and your rival {b}. Two fences would stop their pawn, but only one also covers the square ' +
    'that it would dodge to.',
  'course.push.right': 'The left is walled off, so they go the long way along your fence.',
  'course.push.again': 'It is {a} for you and {b} for them. They have not come to the end of the fence yet.',
  'course.push.jump': 'Their route is longer, but your own pawn is their stepping stone.',
  'course.push.last': 'Now they are at its end, with {b} to go against your {a}.',
  'course.push.end':
    'Two more steps for them: {b} against your {a}. Add to a wall just as the pawn reaches its end, and walk in ' +
    'between.',

  'course.back-door.title': 'Close your back door',
  'course.back-door.ask':
    'You lead by {a} steps to {b}, but the red fence would send you all the way round by the left. It is legal only' +
    ' because that way is open.',
  'course.back-door.right':
    'You have closed your own long way. The red fence would now seal you in, so it may not be placed.',
  'course.back-door.walk': 'You are one step too slow, and they close the short way.',
  'course.back-door.again': 'It cost a turn, and you still lead by {a} to {b}.',
  'course.back-door.end': 'You are through, with {a} to go. One short route is safer than a short one and a long one.',

  'course.behind.title': 'Shut the door behind you',
  'course.behind.ask':
    'You are in a tunnel, {a} steps from home, and your rival still has a fence for its far end. Make that fence ' +
    'impossible.',
  'course.behind.right': 'You cannot go back, so nobody may stop you from going on.',
  'course.behind.walk': 'They close the tunnel, and you must walk back out of it.',
  'course.behind.again': 'You need {a} steps, and they need {b}. Go.',
  'course.behind.last': 'Their fence has to make do with a poorer place. Find the way round.',
  'course.behind.end': 'You arrive first. Before you enter a tunnel, keep a fence to shut it behind you.',

  'course.opposition.title': 'Who jumps?',
  'course.opposition.ask':
    'You need {a} steps and your rival {b}, and no fences are left. Only a jump can save you. Stand where they must' +
    ' offer one.',
  'course.opposition.right':
    'One empty square between the pawns, and their turn. If they step aside, they lose the turn that you need.',
  'course.opposition.again': 'They step up instead.',
  'course.opposition.end':
    'Now it is {a} against {b}. With an odd number of squares between two pawns on one file, whoever is to move ' +
    'gets jumped.',

  'course.avoid.title': 'Offer no jump',
  'course.avoid.ask':
    'You each need {a} steps, and it is your turn. Two steps bring you nearer, but only one of them wins.',
  'course.avoid.right': 'You stand beside them. A jump over you would lead them sideways, which is no use to them.',
  'course.avoid.again': 'They have gone by. Mind the fences above you.',
  'course.avoid.end':
    'You need {a} steps and they need {b}. The routes do not show jumps, so always look for them yourself.',

  'course.pass-by.title': 'Let them pass',
  'course.pass-by.ask':
    'You each need {a} steps, and your route crosses the square in front of their pawn. Find another that is just ' +
    'as short.',
  'course.pass-by.right': 'Their pawn is in your way, but not for long. It has a race to run.',
  'course.pass-by.again': 'The square is free.',
  'course.pass-by.end':
    'You pass behind them, and keep your lead: {a} against {b}. Of two equal routes, take the one behind the other ' +
    'pawn.',

  'course.sideways.title': 'A jump as a waiting move',
  'course.sideways.ask':
    'Your rival stands in your gap. You may not pass, and a step back would lose the race. Stay next to the gap.',
  'course.sideways.right': 'You are no nearer, but no further either: {a} steps against their {b}.',
  'course.sideways.again': 'They had to move, and have left the gap.',
  'course.sideways.end': 'It is {a} against {b}. A pawn cannot hold a gap for long, since it has to move as well.',

  'course.side-step.title': 'The side-step',
  'course.side-step.ask':
    'A fence behind your rival stops the jump. You need {a} steps and they need {b}, so a plain step is too slow.',
  'course.side-step.right':
    'The side-step is two steps in one turn too, and these were the two that you needed: {a} are left.',
  'course.side-step.wrong-side': 'On that side the fence is still in front of you. It is {a} each, on their turn.',
  'course.side-step.again': 'Now run.',
  'course.side-step.end': 'You lead by {a} to {b}. A fence behind a pawn stops the jump, but opens two side-steps.',

  'course.waiting.title': 'A fence that waits',
  'course.waiting.intro':
    'You each need {a} steps, and it is your turn, which is bad luck. Step up and they jump; step aside and you are' +
    ' late.',
  'course.waiting.idea':
    'But you have a fence, and they have none. This one changes no route. All that it does is to make the turn theirs.',
  'course.waiting.ask': 'They have no way to wait. Finish it.',
  'course.waiting.end': 'You lead by {a} to {b}. A last fence is also a spare turn, even when it blocks nothing.',

  'course.count.title': 'Count both routes',
  'course.count.ask':
    'No fences are left, so this is a plain race. Count your steps to the top and theirs to the bottom, and waste ' +
    'none.',
  'course.count.right': 'A step sideways can be a step nearer. You need {a} more, and they need {b}.',
  'course.count.again': 'It is {a} each, and your turn.',
  'course.count.end':
    'When the counts are equal, the player to move wins. After your move, yours must be the smaller number.',

  'course.detour.title': 'Back to go forward',
  'course.detour.ask':
    'There is a way round each end of the wall. Count both to the last square, and then count your rival’s.',
  'course.detour.right': 'The short way begins with a step back. You need {a} more, and they need {b}.',
  'course.detour.far': 'The right looks open, but it is further. You now need {a} steps, and they need {b}.',
  'course.detour.dead': 'Nearer to the top row is not nearer to the goal. You now need {a} steps, and they need {b}.',
  'course.detour.again': 'Keep to the route that you counted.',
  'course.detour.end': 'You win by one turn: {a} against {b}. Trust the count, and not your eye.',

  'course.enough.title': 'A fence costs a turn',
  'course.enough.ask':
    'You need {a} steps and your rival {b}. Placing a fence takes your turn, so one that adds a single step changes' +
    ' nothing.',
  'course.enough.right': 'Joined to the other fence, it adds two. Now you need {a} and they need {b}.',
  'course.enough.again': 'You have no step to spare. Find your own way out.',
  'course.enough.end':
    'You are home first. What a fence gains is the steps that it adds, less the one that you did not take.',

  'course.both.title': 'Count your own route again',
  'course.both.ask': 'You need {a} steps and your rival {b}. The fence that hurts them most is not the one that wins.',
  'course.both.right': 'Their route is {b}, and yours is still {a}.',
  'course.both.own': 'Their route is now {b}, but you have closed your own way too, and need {a}.',
  'course.both.again': 'Use the way that you kept open.',
  'course.both.end': 'You lead by {a} to {b}. A fence stops everyone, so count both routes before you place it.',

  'course.keep.title': 'Keep the last fence',
  'course.keep.ask':
    'You are behind, with {a} steps against {b}, and hold the last fence. Count what it would add now, and what it ' +
    'would add later.',
  'course.keep.right': 'You walk, and they have to choose a side.',
  'course.keep.again': 'They have gone right, and need {b} steps against your {a}. Now?',
  'course.keep.end':
    'They must go all the way back: {b} steps against your {a}. Keep a fence until the last turn on which it works.',

  'course.safe.title': 'Count their fence too',
  'course.safe.ask':
    'You need {a} steps and your rival {b}, but they have a fence and you have none. Ask what it could do to each ' +
    'of your routes.',
  'course.safe.right': 'You leave the narrow way, which one fence would close. Your lead can pay for a longer one.',
  'course.safe.tunnel': 'That way is a tunnel. They wait until you are deep in it, and close it.',
  'course.safe.again': 'Do not be tempted back.',
  'course.safe.end':
    'In the open, their fence costs you too little. The best route is the one that is shortest after your rival’s ' +
    'best fence.',

  'course.crowd.title': 'Four in the centre',
  'course.crowd.intro':
    'Four pawns, four goals, and {a} steps each. Turns go round to the left. Go through the moves to see what changes.',
  'course.crowd.racks':
    'Each rack holds five fences, so your rivals have three for every one of yours. Whoever leads early draws them ' +
    'all.',
  'course.crowd.centre': 'All four routes cross on one square.',
  'course.crowd.third': 'The next player cannot jump: a third pawn stands where they would land.',
  'course.crowd.side-step':
    'A pawn behind counts as a fence would, and so allows the side-step. The others use it too.',
  'course.crowd.end':
    'The knot is undone, with routes of {a}, {b}, {c} and {d}. Count them all on every turn, and remember who moves' +
    ' before whom.',

  'course.stop.title': 'Watch the sides',
  'course.stop.ask':
    'Two of your rivals run across the board, and are easily forgotten. Someone here is about to win. Stop them.',
  'course.stop.right': 'A pawn that runs across is stopped by a fence along the files. Its route is now {b}.',
  'course.stop.end':
    'A round later the routes are {a}, {b}, {c} and {d}. You have bought time, and no more: look sideways long ' +
    'before the last step.',

  'course.duty.title': 'Whose job is it?',
  'course.duty.ask':
    'One pawn is a step from home. You could leave it to whoever moves in between, if they had a fence. Look at the' +
    ' racks.',
  'course.duty.nobody': 'Nobody else has a fence, so nobody else can stop that pawn.',
  'course.duty.right': 'The job falls to the last player with a fence before the leader moves. This time that was you.',
  'course.duty.again': 'The same pawn, and the same question.',
  'course.duty.end':
    'That route is now {c}, and yours is {a}. The others walked while you paid. A rival’s empty rack can make work ' +
    'for you.',

  'course.ladder.title': 'Through a crowd',
  'course.ladder.ask':
    'Two pawns stand in your way, and a third needs only {d} steps. You must get there in two turns.',
  'course.ladder.right': 'You may not jump two pawns, but the second one gives you a side-step.',
  'course.ladder.fence': 'On that side a fence keeps you from the last row.',
  'course.ladder.again': 'A pawn has stepped onto your goal square, to block you.',
  'course.ladder.end': 'The edge behind it allows another side-step, and you win. Only fences can really stop a pawn.',
};
