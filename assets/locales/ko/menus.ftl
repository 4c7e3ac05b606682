tagline = 빨강은 넣고, 파랑은 지키세요.
continue = 이어하기
up-next = 다음: { $level }
levels = 레벨
endless = 무한 모드
daily = 오늘의 퍼즐
my-levels = 내 레벨
editor = 편집기
replays = 리플레이
paste-level = 레벨 붙여넣기
settings = 설정
rules = 규칙

endless-about =
    { $count ->
        [0] 함께 쓸 장치를 고르세요. 고르지 않아도 됩니다.
        [1] 모든 보드에 이 장치가 필요합니다.
       *[other] 모든 보드에 이 가운데 한두 가지가 필요합니다.
    }
endless-wins = { $count }판 깸
endless-kind = 구슬 { $marbles }개, 최소 { $least }~{ $most }수
endless-level = { $difficulty } { $number }번
difficulty-gentle = 쉬움
difficulty-tricky = 보통
difficulty-hard = 어려움
difficulty-fiendish = 극악
difficulty-crowded = 북적북적
making-a-level = 레벨을 만드는 중…

daily-won = 오늘의 퍼즐을 깼습니다
previous-month = 이전 달
next-month = 다음 달
streak = { $count }일 연속
copy-result = 결과 복사
copied-result = 결과를 복사했습니다. 풀이는 드러나지 않습니다.
daily-result =
    { $help ->
        [helped] { game-name }, { $date }: { $stars } { moves-and-par }, 도움받음
       *[none] { game-name }, { $date }: { $stars } { moves-and-par }
    }

stars-of = { $stars } / { $most }
watch-a-replay = 리플레이 보기

reading-replays = 리플레이를 읽는 중…
no-replays = 깬 판은 모두 여기에 저장됩니다. 레벨을 하나 깨 보세요!
moves-on-date = { move-count }  ·  { $date }
replay-delete = 이 리플레이를 삭제할까요?
replay-delete-about = { $file } 파일이 내 레벨의 휴지통으로 갑니다. 별은 그대로 남습니다.

reading-levels = 내 레벨을 읽는 중…
no-own-levels = 아직 아무것도 없습니다. 레벨을 만들어 저장해 보세요.
new-level = 새 레벨
open-folder = 폴더 열기
open-its-folder = 들어 있는 폴더 열기
opening-folder = 폴더를 여는 중…
folder-is = 폴더 위치: { $path }
folder-failed = { $path } 폴더를 열 수 없습니다: { $cause }
undo-delete = 삭제 취소
unsaved-draft = 저장 안 한 초안
broken-at = { $line }:{ $column }에 오류
file-about = { $file }
edit = 편집
duplicate = 복제
rename = 이름 바꾸기
name-of-copy = { $name } 사본
text-has-no-name = 보드 텍스트에는 이름이 없습니다. 복제하면 이름을 붙일 수 있는 파일이 생깁니다.
draft-about = 아직 저장하지 않은 초안입니다.
rename-read-only = 읽기 전용 파일입니다. 복제하면 이름을 바꿀 수 있습니다.

search = 검색
nothing-found = “{ $query }” 검색 결과가 없습니다.
sort = 정렬
files-listed = 파일 { $count }개
order-file = 파일 이름순
order-name = 이름순
order-newest = 최신순
order-oldest = 오래된 순
order-smallest = 작은 순
order-shortest = 수가 적은 순
make = 만들기와 공유
make-about = 직접 만든 레벨과 받은 레벨입니다.
count-of = { $count } / { $most }
