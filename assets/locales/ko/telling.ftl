announcements = 알림
tell-level = { $name }. { $rows }행 { $columns }열 보드입니다.
tell-keys = { $marbles } 키는 구슬을, { $holes } 키는 구멍을 읽어 줍니다. { $cursor } 키로 커서를 옮기고, { $row } 키로 그 행을 읽습니다.

tell-colour =
    { $colour ->
        [blue] 파란 구슬
        [steel] 쇠구슬
       *[red] 빨간 구슬
    }
tell-roll =
    { $stop ->
        [hole] { tell-colour }이 { $place }의 구멍에 빠집니다.
        [cup] { tell-colour }이 { $place }의 컵에 빠지고, 그 자리는 바닥이 됩니다.
        [felt] { tell-colour }이 { $place }의 펠트에 멈춥니다.
        [arrow] { tell-colour }이 화살표에 막혀 { $place }에 멈춥니다.
        [glass] { tell-colour }이 유리에 막혀 { $place }에 멈춥니다.
        [door] { tell-colour }이 문에 막혀 { $place }에 멈춥니다.
        [red] { tell-colour }이 빨간 구슬에 막혀 { $place }에 멈춥니다.
        [blue] { tell-colour }이 파란 구슬에 막혀 { $place }에 멈춥니다.
        [steel] { tell-colour }이 쇠구슬에 막혀 { $place }에 멈춥니다.
       *[wall] { tell-colour }이 { $place }에 멈춥니다.
    }
tell-tunnel = { tell-colour }이 터널을 지나갑니다.
tell-crowd = 구슬 { $count }개가 굴러갑니다.
tell-glass-breaks = 유리가 깨집니다.
tell-door-opens = 문이 열립니다.
tell-door-shuts = 문이 닫힙니다.
tell-blocked = 아무것도 움직이지 않습니다.
tell-undone = 되돌렸습니다.

tell-tile =
    { $tile ->
        [wall] 벽
        [hole] 구멍
        [red] 빨간 구슬
        [blue] 파란 구슬
        [steel] 쇠구슬
        [felt] 펠트
        [arrow-up] 위쪽 화살표
        [arrow-down] 아래쪽 화살표
        [arrow-left] 왼쪽 화살표
        [arrow-right] 오른쪽 화살표
        [glass] 유리
        [cup] 컵
        [plate] 발판
        [door] 닫힌 문
        [mouth-1] 1번 터널
        [mouth-2] 2번 터널
        [mouth-3] 3번 터널
        [mouth-4] 4번 터널
       *[floor] 바닥
    }
tell-open-door = 열린 문
tell-marble-on = { $ground } 위의 { $marble }
tell-thing-at = { $place }에 { $thing }.
tell-run =
    { $count ->
        [1] { $thing }
       *[other] { $thing } { $count }칸
    }
tell-row = { $row }행: { $things }.
tell-edge = 보드의 끝입니다.
tell-no-marbles = 남은 구슬이 없습니다.
tell-more = 그 밖에 { $count }개가 더 있습니다.
