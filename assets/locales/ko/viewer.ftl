replay-which = 어느 리플레이를 볼까요?
replay-this-game = 이번 판
replay-my-best = 내 최고 기록
replay-optimal = 최적의 풀이
spoiler = 스포일러 주의
spoiler-about = 퍼즐의 답이 모두 드러나고, 다음에 깨면 도움을 받은 것으로 기록됩니다.
spoiler-show = 보기

replay-of = { move-count }짜리 리플레이
timeline = 타임라인
left-to-win = 승리까지
chart-about = 승리까지 필요한 수
step-back = 한 수 뒤로
play-or-pause = 재생 / 일시 정지
step-on = 한 수 앞으로
next-mistake = 다음 실수
more = 더 보기
replay-options = 리플레이
speed = 속도
playback-speed = { $times }배
loop = 반복
race = 최적의 풀이와 겨루기
race-stop = 겨루기 그만두기
play-from-here = 여기서부터 플레이
copy-code = 공유 코드 복사
keep-replay = 리플레이에 보관
replay-kept = 리플레이 목록에 보관했습니다.
export-downloaded = 브라우저가 파일을 내려받습니다.
export-about = 파일은 데이터 폴더의 “exports”에 저장됩니다.
export-gif = 애니메이션(GIF)
export-png = 레벨 그림(PNG)
export-gif-bare = 글자 없는 GIF
export-png-bare = 글자 없는 PNG
exporting = 내보내는 중…

way-played =
    { $way ->
        [U] 위쪽
        [D] 아래쪽
        [L] 왼쪽
       *[R] 오른쪽
    }
way-better =
    { $better ->
        [U] 위쪽
        [D] 아래쪽
        [L] 왼쪽
       *[R] 오른쪽
    }
mark-wasteful = { $number }수째({ way-played })는 { move-count }를 낭비합니다.
mark-fatal = { $number }수째({ way-played })는 패착입니다.
mark-hopeless = { $number }수째({ way-played })는 이미 깰 수 없게 된 뒤의 수입니다.
mark-unknown = { $number }수째({ way-played })는 계산을 포기해 판단할 수 없습니다.
export-large = 아주 큰 파일
export-large-about = 이 GIF는 약 { $megabytes } MB가 됩니다.
review-progress = { $count }수 중 { $done }수 분석함
replay-won = { move-count } 만에 깼습니다.
replay-blue-fell = 파란 구슬이 빠져서 졌습니다.
replay-out-of-moves = 수를 다 써서 졌습니다.
replay-mid-game = 리플레이는 게임 도중인 여기서 끝납니다.
race-finished = 고스트는 { move-count } 만에 끝냈습니다.
race-to-go = 고스트는 { move-count } 남았습니다.
race-no-solution = 알려진 풀이가 없어 겨룰 수 없습니다.
mark-plain = { $number }수째는 { way-played }입니다.
mark-was-fatal = { $number }수째가 패착이었습니다. { $reason }
find-better = { $mistake } 더 나은 수를 찾아보세요.
better-is = { $mistake } 고스트처럼 { way-better }이 낫습니다.
better-gains = 그러면 { move-count } 뒤에: { $sentence }
leaves-the-plan = 여기서 { $number }단계의 계획을 벗어납니다: { $sentence }
plan-unfinished = { $number }단계에 이르지 못했습니다: { $sentence }
try-a-move = 직접 두어 보기
show-better = 답 보기
back-to-the-replay = 리플레이로 돌아가기
trial-begin = 보드를 기울여 여기서 한 수 두어 보세요.
trial-good = { way-played }은 최선의 수입니다.
trial-longer = { way-played }으로 가면 { move-count }가 더 걸립니다.
trial-fatal = { way-played }은 패착입니다.
trial-fatal-because = { way-played }은 패착입니다. { $reason }
trial-unknown = 그 수는 판단할 수 없습니다.
trial-about = 리플레이는 { $number }수째에서 기다립니다.
