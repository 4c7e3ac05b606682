board = 보드
board-size = { $rows } × { $columns }
not-saved-yet = 저장 안 됨
difficulty = 난이도
difficulty-of-ten = { $value }/10
shortest-solutions = 최단 풀이 개수
paint = 칠하기
pick-up = 집기
put-down = 놓기
erase = 지우기
brush = 다음 붓
finish-shape = 마치기
cell-place = { $row }행 { $column }열

not-playable = 아직 플레이할 수 없습니다: { $cause }.
verdict-gave-up = 경우의 수가 너무 많아 깰 수 있는지 알 수 없습니다.
verdict-unwinnable = 깰 수 없습니다.
verdict-over-limit = 최소 { $par }수가 필요해 { $limit }수 제한을 넘습니다.
verdict-winnable = 깰 수 있습니다.
verdict-blue-brake = 깰 수 있습니다. 파란 구슬이 브레이크로 꼭 필요합니다.
verdict-blue-costs = 깰 수 있습니다. 파란 구슬은 없어도 되며, 있어서 { move-count }가 더 듭니다.
verdict-blue-saves = 깰 수 있습니다. 파란 구슬은 없어도 되지만 { move-count }를 줄여 줍니다.
verdict-blue-idle = 깰 수 있습니다. 파란 구슬은 있으나 없으나 같습니다.
verdict-door-alone = 문을 여는 발판이 없습니다.
verdict-plate-alone = 발판으로 열리는 문이 없습니다.

brush-wall = 벽
brush-floor = 바닥
brush-hole = 구멍
brush-red = 빨강
brush-blue = 파랑
pencil-about = 우클릭은 지우기, 끌면 옮기기
brush-plate = 발판
brush-arrow-about = 화살표: 다시 칠하면 방향이 바뀝니다
brush-tunnel-first = 터널: 첫 번째 입구를 놓으세요
brush-tunnel-second = 터널: 두 번째 입구를 놓으세요
brush-tunnel-none = 터널 네 개를 모두 썼습니다
side =
    { $way ->
        [U] 위쪽
        [D] 아래쪽
        [L] 왼쪽
       *[R] 오른쪽
    }
grow-side =
    { $way ->
        [U] 위에 행 추가
        [D] 아래에 행 추가
        [L] 왼쪽에 열 추가
       *[R] 오른쪽에 열 추가
    }
shrink-side =
    { $way ->
        [U] 맨 위 행 삭제
        [D] 맨 아래 행 삭제
        [L] 맨 왼쪽 열 삭제
       *[R] 맨 오른쪽 열 삭제
    }
brush-and-tool = { $brush }  ·  { $tool }
tool-pencil = 연필
tool-line = 직선
tool-rectangle = 사각형
tool-fill = 채우기
tool-select = 선택
select-about = 선택: 끌어서 영역을 고르세요
selection-about = 끌어 옮기거나 복사하거나 지우세요
copied-region = 영역을 복사했습니다. 커서 자리에 붙여 넣으세요.
symmetry-across = 좌우 대칭
symmetry-down = 상하 대칭
size = 크기
size-prompt = 행 × 열
size-range = 크기는 12 x 9처럼 1부터 { $most }까지의 숫자 두 개로 적습니다.
turn = 회전
mirror = 반전
copy = 복사
paste = 붙여넣기
test = 테스트
what-if = 예측
what-if-legend = 그 칸에 칠했을 때의 최소 수:
what-if-held-back = 거의 모든 칸에서 계산을 포기하게 될 것입니다.
what-if-progress = { $count }칸 중 { $done }칸
what-if-longer = 늘어남
what-if-shorter = 줄어듦
what-if-same = 그대로
copy-as = 복사할 형식
copy-as-about = 보드 텍스트에는 보드만 담깁니다.
copy-as-no-text = 보드 텍스트에 담을 수 없는 장치가 있습니다: { $pieces }.
form-ron = RON
form-text = 보드 텍스트

assists = 도우미
assists-about = 각 작업은 되돌리기 한 번으로 취소할 수 있습니다.
assist-hardest-start = 가장 어려운 시작 위치로
assist-idle-walls = 쓸모없는 벽 없애기
assist-harder = 더 어렵게 만들기
assist-generate = 보드 만들어 보기
assist-easier = 더 쉽게
aim-at = 기준
assist-reds = 빨간 구슬
assist-blues = 파란 구슬
assist-keep = 그려 둔 것 유지
assist-difficulty = 난이도 { $value }
assist-add = 팩에 넣기
assist-again = 다른 여섯 개
assist-none = 그런 보드를 찾지 못했습니다.
assist-no-change = 바꿀 것을 찾지 못했습니다.
assist-no-start = 이 보드에서는 어디서 시작해도 깰 수 없습니다.
assist-gave-up = 경우의 수가 너무 많습니다: { $cause }.

details = 정보
name = 이름
author = 만든 이
note = 설명
move-limit = 이동 제한
details-note = 설명: { $value }
hint = 힌트
route = 경로
move-limit-range = 이동 제한은 1부터 { $most }까지의 숫자입니다.

not-saved = 저장하지 못했습니다: { $cause }.
file-changed = 파일이 바뀌었습니다
file-changed-about = { $path } 파일이 편집기 밖에서 바뀌었습니다.
file-save-new = 내 레벨에 사본으로 저장
file-taken = 이미 있는 파일입니다
file-read-only = 읽기 전용 파일입니다
file-replace = 덮어쓰기
file-menu = 파일
new = 새로 만들기
open-file = 파일 열기…
save-as = 다른 이름으로 저장…
export-picture = 그림으로 내보내기
no-file-yet = 저장하면 내 레벨에 들어갑니다.
level-of-a-pack = 저장하면 팩의 { $number }번 레벨이 됩니다.
choosing-a-file = 파일을 고르세요…
no-file-dialog-about = 이 데스크톱에는 파일 선택 창이 없으니 경로를 입력하거나 붙여 넣으세요. 리눅스라면 xdg-desktop-portal이나 zenity를 설치하면 됩니다.
type-a-path = 경로 입력
editor-back-to-pack = 팩으로 돌아가기
file-changed-replace = 그 내용을 덮어쓰기
editor-draft-kept = 고친 내용은 저장할 때까지 초안으로 보관됩니다.
editor-draft-failed = 고친 내용이 저장되지 않았고, 초안도 쓰지 못했습니다.
editor-nothing-unsaved = 모두 저장되어 있습니다.
editor-go-to-tools = 도구로 이동
editor-leave = 편집기 나가기
unsaved = 저장하지 않은 내용
unsaved-about = 초안은 내 레벨에서 찾을 수 있습니다.
unsaved-keep = 초안으로 남기기
unsaved-discard = 고친 내용 버리기
draft-found = 저장하지 않은 초안
draft-found-about = “{ $name }”에 저장하지 않은 내용이 있습니다. 초안은 내 레벨에 남아 있습니다.
draft-go-on = 이어서 편집하기
draft-discard = 버리기
draft-damaged = 손상된 초안입니다.
not-saved-but-kept = 저장하지 못해 초안으로 남겨 두었습니다: { $cause }.
unsaved-keep-for-now = 게임을 끌 때까지만 남기기
draft-left = 고친 내용은 내 레벨에 초안으로 남겨 두었습니다.
draft-left-unwritten = 초안을 쓰지 못했습니다. 게임을 끌 때까지만 내 레벨에 남습니다.
draft-pack-gone = 팩이 없어져서 별도의 레벨로 열었습니다.
reloaded-in-editor = 파일에서 다시 불러왔습니다. 되돌릴 수 있습니다.
conflict-about = 저장하지 않은 내용도 있습니다. 남기지 않은 쪽은 휴지통으로 갑니다.
conflict-mine = 고친 내용
conflict-theirs = 파일의 내용
keep-both = 둘 다 두기
conflict-keep-mine = 고친 내용 남기기
conflict-keep-theirs = 파일의 내용 남기기
conflict-kept-both = 저장하면 고친 내용이 따로 저장됩니다.
conflict-kept-mine = 다른 쪽의 사본은 휴지통에 있습니다. 저장하면 덮어씁니다.
conflict-kept-theirs = 고친 내용은 휴지통에 있습니다.
place = 장소
place-any = 게임에 맡기기
place-unknown = “{ $place }” 장소는 없습니다.
verdict-blue-needed = 깰 수 있습니다. 파란 구슬이 꼭 필요합니다.
