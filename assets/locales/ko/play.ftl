moves = 이동
limit = 제한
help = 도움
bookmark = 책갈피
place-in-chapter = { $number } / { $count }
skip = 건너뛰기
daily-level = 오늘의 퍼즐
test-run = 테스트 플레이
by-author = 만든 이 { $author }

unwinnable = 이 보드는 깰 수 없습니다.
dead-end = 막다른 길입니다. 여기서는 깰 방법이 없습니다.
dead-end-because = 막다른 길입니다. { $reason }
why-no-cup = 표시된 빨간 구슬이 들어갈 컵이 없습니다.
why-cup = 표시된 컵은 비어 있어야 했습니다.
why-glass = 표시된 자리의 유리가 아직 필요했습니다.
why-blue = 이제 빨간 구슬을 넣으려면 표시된 파란 구슬도 빠집니다.
too-few-moves = 남은 수로는 여기서 깰 수 없습니다.
rewind = { move-count } 되감기
thinking-of-route = 가장 좋은 경로를 찾는 중…
search-gave-up = 여기서는 경우의 수가 너무 많아 찾을 수 없습니다.
next-tilt =
    { $way ->
        [U] 위로
        [D] 아래로
        [L] 왼쪽으로
       *[R] 오른쪽으로
    } 기울이세요. { move-count } 남았습니다.
route-length = { move-count } 남음
route-place = { $count }수 중 { $number }수째
route-move = { $number }수째: { way-played }
route-step = 한 수씩 보기
event-reached = 바로 그겁니다. 다시 물으면 다음 단계를 알려 드립니다.
again-event = 한 번 더 누르면 다음 단계를 보여 줍니다.
again-move = 다시 물으면 다음 수를 보여 줍니다. 그러면 도움받은 기록이 됩니다.
again-route = 다시 물으면 전체 경로를 보여 줍니다.
take-the-lesson = 작은 보드에서 연습하기
back-to-the-puzzle = 퍼즐로 돌아가기
restart-undoes = 다시 시작한 뒤에도 되돌리기로 판을 되찾을 수 있습니다.
bookmark-set = { $number }수째에 책갈피를 꽂았습니다.
bookmark-none = 이 판에는 아직 책갈피가 없습니다.
too-many-moves = 한 판의 한도인 { $most }수에 이르렀습니다

blue-fell = 파란 구슬이 빠졌어요
blue-fell-about = 빨간 구슬이 먼저 들어가도 파란 구슬이 빠지면 집니다.
out-of-moves = 수를 다 썼어요
praise =
    { $stars ->
        [3] 완벽해요!
        [2] 잘했어요!
       *[1] 탈출 성공!
    }
moves-and-par = { move-count } (최소 { $par }수)
next-star = { $moves }수 이하로 깨면 별 하나 더
won-helped = 도움받음
next-level = 다음 레벨
to-the-calendar = 달력으로
back-to-editor = 편집기로 돌아가기
play-again = 다시 하기

paused = 일시 정지
pause-more = 더 보기
resume = 계속하기
bookmark-here = 여기에 책갈피
bookmark-return = 책갈피로 가기
skip-this-board = 이 보드 건너뛰기
share-this-game = 이 판 공유
copied-game = 레벨과 둔 수가 담긴 코드를 복사했습니다.
edit-a-copy = 사본 편집하기
why-stuck = 표시된 빨간 구슬은 이제 들어갈 수 없습니다.
why-blue-fell = 파란 구슬이 빠집니다.
why-too-few-moves = 남은 수가 모자랍니다.
goal = { $blues ->
        [0] 빨간 구슬을 모두 구멍에 넣으세요.
       *[other] 빨간 구슬을 모두 구멍에 넣고, 파란 구슬은 빠뜨리지 마세요.
    }
