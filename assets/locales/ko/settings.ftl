on = 켬
off = 끔
percent = { $value }%
previous-value = 이전 값
next-value = 다음 값
setting-volume = 효과음
setting-music = 음악
setting-speed = 애니메이션 속도
speed-instant = 즉시
setting-reduced-motion = 움직임 줄이기
setting-high-contrast = 고대비
setting-scale = 화면 배율
scale-capped = 이 창에서는 배율을 { $value }%까지 쓸 수 있습니다.
setting-quality = 그래픽 품질
quality-low = 낮음
quality-automatic = 자동
quality-high = 높음
setting-view = 시점
setting-full-screen = 전체 화면
setting-dead-end = 막다른 길 알림
notice-at-once = 바로
notice-later = 나중에
notice-never = 안 함
setting-stick = 스틱 인식 범위
setting-drag = 밀기 거리
pixels = { $value }픽셀

setting-language = 언어 (Language)
language-of-system = 시스템
language-name = 한국어
language-name-in-english = Korean
language-no-font = 이 컴퓨터에는 { $language } 글꼴이 없어 영어로 표시합니다. Noto Sans 같은 글꼴을 설치하세요.

keys = 조작
keys-choose = 바꿀 칸을 고르세요. Enter, Esc, Tab, F11과 패드의 A, Start는 고정입니다.
keys-press = 새 키를 누르세요. Delete는 지우고, Esc는 그대로 둡니다.
keys-press-button = 새 패드 버튼을 누르세요. Delete는 지우고, Start는 그대로 둡니다.
keys-reset = 모두 초기화
key-slot = { $action }, { $number }번 키
button-slot = { $action }, 패드 버튼
key-clash = 겹침: { $action }
key-name =
    { $key ->
        [Escape] Esc
        [Delete] Del
        [PageUp] Page Up
        [PageDown] Page Down
        [CapsLock] Caps Lock
       *[other] { $key }
    }
binding-tilt-up = 위로 기울이기
binding-tilt-down = 아래로 기울이기
binding-tilt-left = 왼쪽으로 기울이기
binding-tilt-right = 오른쪽으로 기울이기
binding-undo = 되돌리기
binding-redo = 다시 실행
binding-restart = 처음부터
binding-hint = 다음 수
binding-route = 전체 경로
binding-step-back = 경로의 이전 수
binding-step-on = 경로의 다음 수
binding-set-bookmark = 책갈피 꽂기
binding-to-bookmark = 책갈피로 가기
binding-view = 3D / 2D 전환
binding-test-run = 테스트 플레이, 무한 모드에서 보드 건너뛰기
binding-zoom-in = 확대
binding-zoom-out = 축소
binding-zoom-to-fit = 보드 전체
binding-pan-up = 위쪽 보기
binding-pan-down = 아래쪽 보기
binding-pan-left = 왼쪽 보기
binding-pan-right = 오른쪽 보기
binding-read-marbles = 구슬 위치 읽어 주기
binding-read-holes = 구멍과 장치 읽어 주기
binding-read-row = 커서가 있는 행 읽어 주기
pad-button =
    { $button ->
       *[a] A
        [b] B
        [x] X
        [y] Y
        [lb] LB
        [rb] RB
        [lt] LT
        [rt] RT
        [ls] LS
        [rs] RS
        [select] Select
        [start] Start
    }
setting-sensor = 기울여서 하기
sensor-about = 휴대폰을 기울여 한 수를 두고 다시 되돌리세요. 밀어서 두기도 그대로 되고, 설정에서 끌 수 있습니다.
sensor-accept = 해 보기
sensor-level = 수평 잡기
sensor-levelled = 지금 각도를 수평으로 잡았습니다.
sensor-refused = 브라우저가 기울기를 알려 주지 않습니다. 밀어서 두세요.
