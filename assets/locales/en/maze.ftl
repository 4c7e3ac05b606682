maze = Maze
maze-summary = { $count ->
        [one] 1 position
       *[other] { $count } positions
    }: { $lost } lost{ $passed ->
        [0] { "." }
       *[other] , and { $passed } that every win passes.
    }{ $limit ->
        [some] { " " }The move limit is not counted.
       *[none] { "" }
    }
maze-no-win = { $count ->
        [one] 1 position
       *[other] { $count } positions
    }, and no win.
maze-too-large = The maze is too large to draw.
maze-seen = You saw { $seen } of { $count } positions
maze-route = Shortest route
maze-passed = Every win passes
maze-open = Can be won
maze-lost = Lost
maze-one-way = No way back
maze-own-way = This game
maze-region = Region { $number }. Positions: { $count }. Moves from the start: { $moves }.
maze-region-open = { maze-region } It can be won.
maze-region-lost = { maze-region } It is lost.
room-lost = This position cannot be won.
room-open = This position is { move-count } from a win.
room-passed = Every win passes this position, { move-count } from the end.
room-choose = Choose it to try moves from there.
