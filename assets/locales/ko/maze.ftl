maze = 미로
maze-summary = 배치 { $count }가지 중 { $lost }가지는 깰 수 없고, { $passed }가지는 꼭 지납니다.{ $limit ->
        [some] { " " }이동 제한은 따지지 않습니다.
       *[none] { "" }
    }
maze-no-win = 배치 { $count }가지, 깨는 길은 없습니다.
maze-too-large = 미로가 너무 커서 그릴 수 없습니다.
maze-seen = 배치 { $count }가지 중 { $seen }가지를 보았습니다
maze-route = 최단 경로
maze-passed = 반드시 지남
maze-open = 깰 수 있음
maze-lost = 깰 수 없음
maze-one-way = 돌아올 수 없음
maze-own-way = 이 게임
maze-region = { $number }번 구역. 배치 { $count }가지. 시작에서 { $moves }수.
maze-region-open = { maze-region } 깰 수 있습니다.
maze-region-lost = { maze-region } 깰 수 없습니다.
room-lost = 이 배치에서는 깰 수 없습니다.
room-open = 이 배치에서 { move-count } 만에 깰 수 있습니다.
room-passed = 어떻게 깨든 이 배치를 지납니다. 끝까지 { move-count } 남았습니다.
room-choose = 고르면 거기서부터 수를 두어 볼 수 있습니다.
