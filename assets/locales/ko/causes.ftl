cause-as-given = { $cause }
cause-in-file = { $file }: { $cause }
cause-in-file-at = { $file }, { $line }번째 줄 { $column }번째 글자: { $cause }
cause-at = { $line }번째 줄 { $column }번째 글자: { $cause }
cause-no-board = 보드를 찾지 못했습니다. RON 레벨이나 # . O R B로 된 줄이 있어야 합니다
cause-bad-code = 공유 코드가 잘렸거나 잘못 입력되었습니다
cause-newer-code = 이 공유 코드를 열려면 더 새로운 버전의 { game-name }이 필요합니다
cause-stray = { $found } 문자는 쓸 수 없습니다. #(벽), .(바닥), O(구멍), R(빨간 구슬), B(파란 구슬)를 쓰세요
cause-piece-in-text = { $found } 문자는 장치라서 보드 텍스트에 쓸 수 없습니다. RON이나 공유 코드를 쓰세요
cause-uneven = { $row }행은 { $expected }칸이어야 하는데 { $found }칸입니다
cause-row-count = 행의 수가 크기 줄에 적힌 { $count }행과 다릅니다
cause-long-row = 행이 크기 줄에 적힌 { $count }칸보다 깁니다
cause-too-large = 보드가 { $rows }행 { $columns }열이라 한도({ $most } × { $most })를 넘습니다
cause-no-red = 보드에 빨간 구슬(R)이 없습니다
cause-no-hole = 보드에 구멍(O)이나 컵(C)이 없습니다
cause-lone-mouth = { $row }행 { $column }열의 터널 입구에 짝이 없습니다
cause-third-mouth = { $row }행 { $column }열의 입구는 그 터널의 세 번째 입구입니다
cause-ring = { $row }행 { $column }열의 터널이 벽도 구멍도 없는 고리를 이룹니다
cause-too-many-marbles = 구슬이 { $count }개라 한도인 { $limit }개를 넘습니다
cause-too-long =
    { $field ->
        [author] 만든 이의 이름이 한도인 { $limit }자를 넘습니다
        [note] 설명이 한도인 { $limit }자를 넘습니다
       *[name] 이름이 한도인 { $limit }자를 넘습니다
    }
cause-move-limit = 이동 제한은 1부터 { $most }까지입니다
cause-empty-pack = 팩에 레벨이 없습니다
cause-pack-too-large = 팩이 파일 한도인 1 MiB를 넘게 됩니다
cause-too-many-attempts = 시도가 너무 많아 결과 파일 하나에 담을 수 없습니다
cause-several-levels = 이제 레벨이 여러 개 들어 있습니다
cause-out-of-memory = 정해진 메모리를 다 썼습니다
cause-cancelled = 취소되었습니다
cause-no-board-found = 최소 수가 맞는 새 보드를 찾지 못했습니다. 크기를 키우거나 최소 수를 바꿔 보세요
cause-no-room = 구슬과 구멍, 장치가 테두리 안에 다 들어가지 않습니다
cause-browser-full = 브라우저 저장 공간이 가득 찼습니다. 내 레벨에서 무언가를 지우고 휴지통을 비우세요
cause-browser-blocked = 브라우저가 이 사이트의 저장을 막았습니다
cause-unreadable = { $file } 파일을 읽을 수 없습니다: { $cause }
cause-damaged = { $file } 파일이 손상되었습니다({ $cause }). { $copy } 파일로 따로 두었고, 불러올 온전한 사본은 없었습니다
cause-damaged-restored = { $file } 파일이 손상되었습니다({ $cause }). { $copy } 파일로 따로 두고 마지막 온전한 사본을 불러왔습니다
cause-newer = { $file } 파일은 더 새로운 버전의 { game-name }에서 만든 것이라 그대로 둡니다. 게임을 업데이트하세요
cause-restored = { $file } 파일이 없어서 백업에서 복원했습니다
cause-draft-in-use = 실행 중인 다른 게임 창에서 이 초안을 편집하고 있습니다
cause-no-export = { $file } 파일은 { game-name }에서 내보낸 파일이 아닙니다. 내보내기로 만든 zip 파일을 고르세요
cause-export-too-large = 내보내기 파일에는 파일 200,000개, 256 MiB까지 담을 수 있습니다
no-solution = 깰 수 없는 보드라서 보여 줄 풀이가 없습니다
no-solution-found = 풀이를 찾지 못했습니다: { $cause }

launch-error = 오류: { $cause }
launch-no-output = 표준 출력에 쓸 수 없습니다: { $cause }
launch-no-home = 데이터를 둘 홈 폴더가 없습니다. --data-dir로 폴더를 지정하세요
launch-bad-moves = --moves: { $cause }
launch-file-fault = { $path }: { $cause }
launch-replay-several = { $path }에는 레벨이 { $count }개 있지만 리플레이에는 하나만 담을 수 있습니다
launch-no-display = 디스플레이를 열지 못했습니다. 게임에는 데스크톱이 필요하고, X11에서는 libxkbcommon-x11 라이브러리도 필요합니다. marble 명령은 둘 다 없어도 동작합니다
launch-no-fonts = 시스템에 글꼴이 하나도 없습니다. fonts-nanum 같은 글꼴을 설치하세요
launch-no-adapter = 그래픽 어댑터를 열지 못했습니다. { graphics-advice }
graphics-advice =
    { $system ->
        [windows] 그래픽 드라이버를 업데이트하세요. Direct3D 12나 Vulkan이 필요합니다
        [macos] macOS 11 이상의 Metal이 필요합니다
       *[linux] Vulkan 드라이버를 설치하거나 업데이트하세요. Mesa의 lavapipe는 GPU 없이도 동작합니다
    }
launch-failed = 게임을 시작할 수 없습니다: { $cause }
launch-no-window = 첫 화면을 그리지 못했습니다. { graphics-advice }
launch-cause = 원인: { $cause }
crashed = 오류가 생겨 게임을 닫아야 합니다: { $cause }
crashed-log = 버그를 알릴 때 이 파일을 첨부해 주세요: { $path }
cause-disk-full = 디스크가 가득 찼습니다. 공간을 확보하세요
cause-no-permission = 시스템이 접근을 막았습니다. 권한을 확인하세요
cause-disk-read-only = 디스크가 읽기 전용입니다
cause-not-there = 그런 파일이나 폴더가 없습니다. 경로를 확인하세요
cause-in-the-way = 같은 이름의 파일이나 폴더가 가로막고 있습니다. 그것을 옮기세요
cause-damaged-export = { $file } 파일이 잘렸거나 손상되었습니다. 다시 복사하거나 새로 내보내세요
cause-damaged-part = { $file } 파일의 { $part } 부분이 손상되었습니다({ $cause }). 새로 내보내세요
cause-unknown-settings = settings.ron에 이 버전이 모르는 설정이 있습니다. 그대로 두지만 적용되지 않습니다: { $names }
