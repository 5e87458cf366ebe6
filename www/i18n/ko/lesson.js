/** @type {import('../translate.js').Messages} */
export default {
  previous: '이전 단계',
  show: '답 보기',
  answer: '초록색으로 표시한 {move}에 두세요.',
  'chapter.done': '완료',
  praise: '잘했어요!',
  missed: '아쉬워요.',

  'chapter.walk': '건너편까지 달리기',
  'walk.first': '아래쪽에 있는 것이 내 말이에요. 한 번에 한 칸씩 위, 아래, 왼쪽, 오른쪽으로 움직여요. 화살표를 따라 {move} 칸으로 가세요.',
  'walk.on': '그다음에는 상대가 반대쪽으로 달려요. 계속 {move} 칸으로 가세요!',
  'walk.last': '맨 끝 줄이면 어느 칸이든 이겨요. {move} 칸으로 한 걸음만 더!',
  'walk.missed': '그쪽으로도 갈 수 있지만 목표는 똑바로 앞에 있어요.',
  'walk.passed': '먼저 도착했으니 이겼어요. 이것이 게임의 목표예요.',

  'chapter.fence': '벽 놓기',
  'fence.block': '상대가 곧 이겨요! 말을 움직이는 대신 벽을 놓을 수 있어요. 받침대에서 벽을 집어 초록색 자리 {move}에 놓으세요.',
  'fence.missed': '상대가 아직 바로 도착할 수 있어요. 상대 바로 앞에 벽을 놓으세요.',
  'fence.passed': '말은 벽을 넘지 못해서 상대는 돌아가야 해요. 한번 놓은 벽은 옮길 수 없어요.',

  'chapter.seal': '길은 남겨 두기',
  'seal.try': '벽으로 말을 가둘 수는 없어요. 빨간 자리 {forbidden}에 놓아 보세요. 놓이지 않아요. 그다음 초록 자리 {move}에 놓으세요.',
  'seal.missed': '말을 움직였네요. 이번에는 벽을 놓아 보세요.',
  'seal.passed': '길은 얼마든지 길게 만들어도 되지만 모든 말에게 하나는 남아 있어야 해요.',

  'chapter.jump': '뛰어넘기',
  'jump.over': '바로 옆 칸에 말이 있으면 뛰어넘을 수 있어요. {move} 칸으로 뛰어 보세요!',
  'jump.missed': '그래도 되지만 뛰어넘으면 두 배로 멀리 가요.',
  'jump.passed': '한 번에 두 칸! 상대도 내 말을 뛰어넘을 수 있으니 조심하세요.',

  'chapter.side-step': '비껴가기',
  'side-step.round': '상대 뒤에 벽이 있어서 뛰어넘을 수 없어요. 대신 상대의 옆 칸으로 갈 수 있어요. {move} 칸으로 가세요!',
  'side-step.missed': '그래도 되지만 상대의 왼쪽이나 오른쪽 칸으로 가 보세요.',
  'side-step.passed': '게임판 끝에서도 똑같아요. 대각선 이동은 이것뿐이에요. 이제 규칙을 다 배웠어요!',

  'chapter.keep': '벽 아껴 두기',
  'keep.wait': '벽은 쓰면 없어져요. 상대는 벽이 없고 나는 하나 있어요. 가장 좋은 때까지 아껴 두고 먼저 걸으세요.',
  'keep.wait.wrong-fence': '너무 일러요! 마지막 벽을 썼는데도 상대가 먼저 도착해요.',
  'keep.wait.wrong-step': '그쪽은 목표에 가까워지지 않아요. 내 점선을 따라가세요.',
  'keep.strike': '상대가 골목에 들어왔어요. 지금 벽을 쓰세요!',
  'keep.strike.wrong-fence': '그래도 상대가 먼저 도착해요. 골목 끝을 막으세요.',
  'keep.strike.wrong-step': '상대는 한 칸만 가면 도착해요. 지금이 벽을 쓸 때예요.',
  'keep.passed': '상대는 온 길을 되돌아가야 해요. 아껴 둔 벽은 나중에 더 큰 힘이 돼요.',

  'chapter.guard': '막으면서 지키기',
  'guard.both': '상대는 {threat}에 벽을 놓아 나를 막으려 해요. 상대의 길은 늘리고 내 길은 지키는 벽을 찾으세요.',
  'guard.both.wrong-fence': '아직 상대가 이길 수 있어요. 상대가 노리는 벽을 규칙에 어긋나게 만들어 볼까요?',
  'guard.both.wrong-step': '상대가 목표에 더 가까워서 걷기만 해서는 안 돼요.',
  'guard.passed': '상대의 길은 훨씬 길어졌고, 노리던 벽은 말을 가두게 되어 놓을 수 없어요. 일석이조!',

  'chapter.trace': '모든 길 살피기',
  'trace.close': '무서워 보이기만 하는 벽도 있어요. 놓기 전에 돌아가는 길을 모두 살펴보세요. 정말 상대를 늦추는 벽은 무엇일까요?',
  'trace.close.wrong-fence': '상대의 점선을 보세요. 빠른 길이 아직 열려 있어요.',
  'trace.close.wrong-step': '상대가 목표에 더 가까워서 걷기만 해서는 안 돼요.',
  'trace.passed': '짧은 길 둘을 한 번에 막았어요. 하나라도 남기는 벽은 낭비예요.',

  'chapter.count': '칸 수 세기',
  'count.race': '두 점선의 칸 수를 세어 보세요. 뒤지면 벽을 찾고, 앞서면 걸으세요! 여기서는 어떻게 할까요?',
  'count.race.wrong-fence': '3칸 대 4칸으로 앞서 있었어요. 그 벽을 놓으면 상대가 이길 수 있어요.',
  'count.race.wrong-step': '그쪽은 목표에 가까워지지 않아요. 내 점선을 따라가세요.',
  'count.passed': '나는 3칸, 상대는 4칸이 남았으니 걸으면 이겨요. 차례마다 다시 세어 보세요.',

  'junior.walk': '생쥐를 치즈까지 데려가요.',
  'junior.fence': '벽으로 다른 생쥐를 막아요.',
  'junior.jump': '다른 생쥐를 폴짝 뛰어넘어요.',
  'junior.side-step': '뒤가 막혔나요? 옆으로 뛰어요.',
  'junior.end': '잘했어요! 이제 삐약이랑 해 봐요.',

  end: '준비 끝',
  'end.praise': '모두 배웠어요!',
  'end.advice': '이것이 진짜 게임판이고 벽은 열 개씩이에요. 쉬운 컴퓨터와 겨루거나 퍼즐을 풀어 보세요.',
  play: '게임 시작',
};
