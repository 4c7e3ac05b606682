### The Korean translation is model-made. Par is 최소 (수), a move 수, a piece 장치, and help 도움.
### No particle follows an argument unless it is the same after every word.

game-name = 구슬 탈출
window-title = { $level } – { game-name }
title-with-name = { $name }

back = 뒤로
cancel = 취소
ok = 확인
delete = 삭제
export = 내보내기
menu = 메뉴
main-menu = 처음 화면
play = 플레이
quit = 종료
save = 저장
undo = 되돌리기
redo = 다시 실행
restart = 처음부터
zoom = 확대
view-2d = 2D
view-3d = 3D
par = 최소
no-win = 못 깸
unreadable = 읽을 수 없음
untitled = 제목 없음
pasted-level = 붙여 넣은 레벨
shared-level = 공유받은 레벨
level-of-pack = { $pack } { $number }

move-count = { $count }수
figure = { $name }: { $value }
stars-earned = 별 3개 중 { $count }개
page-of = { $page } / { $pages }쪽
previous-page = 이전 쪽
next-page = 다음 쪽

opening = 여는 중…
solving = 푸는 중…
thinking = 생각하는 중…
positions-searched = 지금까지 살펴본 배치: { $millions }M
try-anyway = 그래도 해 보기
stars-pending = 별을 계산하는 중
job-failed = 백그라운드 작업 하나가 실패했습니다. 게임의 결함이며, 계속 플레이해도 됩니다.

saved-file = { $path }에 저장했습니다
paste-failed = 붙여 넣은 내용을 열 수 없습니다: { $cause }
clipboard-empty = 클립보드에 텍스트가 없습니다. 먼저 공유 코드나 보드를 복사하세요.
clipboard-busy = 다른 프로그램이 클립보드를 쓰고 있습니다. 다시 해 보세요.
clipboard-missing = 이 데스크톱에서는 클립보드를 쓸 수 없습니다. 대신 파일을 여세요.
clipboard-failed = 클립보드를 쓸 수 없습니다: { $cause }
clipboard-refused = 브라우저가 클립보드를 막았습니다. Ctrl+V를 누르거나 파일을 여세요.
copied-link = 링크를 복사했습니다.
copied-pack-code = 팩의 공유 코드를 복사했습니다.
link-failed = 이 링크를 열 수 없습니다: { $cause }
copied-level = 레벨을 복사했습니다.
copied-level-code = 레벨의 공유 코드를 복사했습니다.
copied-replay-code = 리플레이의 공유 코드를 복사했습니다.
drop-under-dialog = 이 창을 닫은 뒤 파일을 다시 끌어다 놓으세요.
reloaded = 파일에서 레벨을 다시 불러왔습니다.
file-broken = 파일에 오류가 있습니다: { $cause }
file-broken-at = 파일의 { $line }번째 줄 { $column }번째 글자에 오류가 있습니다: { $cause }
named-file-broken = { $file }에 오류가 있습니다: { $cause }
named-file-broken-at = { $file }의 { $line }번째 줄 { $column }번째 글자에 오류가 있습니다: { $cause }
stars-unrated = 최소 수를 알 수 없어 별을 매기지 않습니다.
