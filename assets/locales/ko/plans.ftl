plan-colour =
    { $colour ->
        [blue] 파란 구슬
        [steel] 쇠구슬
       *[red] 빨간 구슬
    }
plan-other =
    { $other ->
        [twin] 다른 { plan-colour }
        [blue] 파란 구슬
        [steel] 쇠구슬
       *[red] 빨간 구슬
    }
plan-act =
    { $act ->
        [felt] 펠트에 멈춥니다
        [twin] 다른 { plan-colour }에 기대어 멈춥니다
        [red] 빨간 구슬에 기대어 멈춥니다
        [blue] 파란 구슬에 기대어 멈춥니다
        [steel] 쇠구슬에 기대어 멈춥니다
        [arrow] 화살표에 막혀 멈춥니다
        [door] 닫힌 문에 막혀 멈춥니다
        [glass] 유리를 깹니다
        [plate] 발판을 누릅니다
        [tunnel] 터널을 지나갑니다
        [hole] 구멍에 들어갑니다
        [cup] 컵을 채웁니다
       *[stop] 자리를 잡습니다
    }
stage-event = { tell-colour }이 { plan-act }
stage-plain = { $event }.
stage-bridge = { $event }. 이제 { plan-other }이 그 위를 지날 수 있습니다.
stage-way = { $event }. { plan-colour }이 지날 길이 열립니다.
stage-door = { $event }. { plan-colour }이 지날 문이 열립니다.
stage-line = { $event }. 이제 { plan-aim } 한 줄에 놓입니다.
stage-brake = { $event }. { plan-other }을 세워 줄 준비가 됩니다.
stage-turn = { $event }. 벽이 없는 곳에서 방향을 틀 수 있습니다.
stage-pass = { $event }. 이제 { plan-colour }과 앞뒤가 바뀌었습니다.
stage-part = { $event }. 이제 { plan-other }과 다른 길로 갈 수 있습니다.
stage-stay-out = { $event }. 덕분에 빠지지 않습니다.
stage-clear = { $event }. 빨간 구슬이 들어갈 줄에서 안전하게 벗어났습니다.
stage-held = { $event }. 파란 구슬은 { plan-holder } 붙잡아 둡니다.
stage-over = { $event }. 파란 구슬은 그 위를 안전하게 지나갑니다.
plan-aim =
    { $aim ->
        [cup] 컵과
        [glass] 유리와
        [plate] 발판과
        [door] 문과
        [tunnel] 터널과
       *[hole] 구멍과
    }
plan-holder =
    { $piece ->
        [felt] 펠트가
        [arrow] 화살표가
        [glass] 유리가
        [door] 문이
       *[marble] 다른 구슬이
    }
plan-if =
    { $act ->
        [glass] 유리를 깨면
        [cup] 컵을 채우면
       *[hole] 구멍에 들어가면
    }
snag-too-soon = { plan-colour }이 너무 일찍 { plan-if } 깰 수 없습니다.
snag-blue-falls = 빠른 길로 가면 파란 구슬이 빠집니다.
snag-brake = 빨간 구슬 혼자서는 깰 수 없습니다. { plan-colour }이 세워 주어야 합니다.
snag-blue-in-the-way = 혼자라면 더 빨리 깨지만, 파란 구슬이 방해합니다.
proof-every-win = 어떻게 깨든 일어나는 일
proof-shortest = 모든 최단 풀이에서 일어나는 일
proof-this-win = 이 풀이에서 일어나는 일
stage-of = { $count }단계 중 { $number }단계  ·  { $proof }
stage-count = { $count }단계로 된 계획
tell-stage = { $sentence } 그때의 자리: { $marbles }
ghost-here = { tell-colour } 자리
help-next = 다음 목표: { $sentence }
help-no-stage = 다음 목표를 찾지 못했습니다.
help-not-yet = 아직은 안 됩니다. 지금 { plan-colour }이 { plan-if } 깰 수 없습니다. 먼저: { $sentence }
why-missed =
    { $act ->
        [felt] { plan-colour }이 표시된 펠트에 멈춰야 했는데 이제 그럴 수 없습니다.
        [twin] { plan-colour }이 표시된 칸에서 다른 { plan-colour }에 기대어 멈춰야 했는데 이제 그럴 수 없습니다.
        [red] { plan-colour }이 표시된 칸에서 빨간 구슬에 기대어 멈춰야 했는데 이제 그럴 수 없습니다.
        [blue] { plan-colour }이 표시된 칸에서 파란 구슬에 기대어 멈춰야 했는데 이제 그럴 수 없습니다.
        [steel] { plan-colour }이 표시된 칸에서 쇠구슬에 기대어 멈춰야 했는데 이제 그럴 수 없습니다.
        [arrow] { plan-colour }이 표시된 칸에서 화살표에 막혀 멈춰야 했는데 이제 그럴 수 없습니다.
        [door] { plan-colour }이 표시된 칸에서 문에 막혀 멈춰야 했는데 이제 그럴 수 없습니다.
        [glass] { plan-colour }이 표시된 유리를 깨야 했는데 이제 그럴 수 없습니다.
        [plate] { plan-colour }이 표시된 발판을 눌러야 했는데 이제 그럴 수 없습니다.
        [tunnel] { plan-colour }이 표시된 터널로 들어가야 했는데 이제 그럴 수 없습니다.
        [hole] { plan-colour }이 표시된 구멍에 들어가야 했는데 이제 그럴 수 없습니다.
        [cup] { plan-colour }이 표시된 컵을 채워야 했는데 이제 그럴 수 없습니다.
       *[stop] { plan-colour }이 표시된 칸에 멈춰야 했는데 이제 그럴 수 없습니다.
    }
stage-arrive = { tell-colour }이 표시된 칸까지 갑니다.
stage-own-way = { $event }. 길이 열립니다.
stage-own-door = { $event }. 문이 열립니다.
stage-alone = { $event }. 여기서부터는 벽만 따라가면 { $aim ->
        [cup] 컵
       *[hole] 구멍
    }에 닿습니다.
stage-gone = { $event }. 더는 방해가 되지 않습니다.
stage-by-tunnel = { $event }. 터널을 거쳐서 갑니다.
stage-part-both = { $event }. 이제 둘이 서로 다른 길로 갈 수 있습니다.
