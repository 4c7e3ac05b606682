### What a screen reader is told. $place is a cell-place, and $colour is red, blue or steel.

announcements = Announcements
tell-level = { $name }. { $rows } rows, { $columns } columns.
tell-keys = { $marbles } reads the marbles and { $holes } the holes. { $cursor } move a cursor, and { $row } reads its row.

## A tilt

tell-colour =
    { $colour ->
        [blue] Blue
        [steel] Steel
       *[red] Red
    }
tell-roll =
    { $stop ->
        [hole] { tell-colour } falls into the hole at { $place }.
        [cup] { tell-colour } falls into the cup at { $place }, which is now floor.
        [felt] { tell-colour } stops at { $place }, on felt.
        [arrow] { tell-colour } stops at { $place }, against an arrow.
        [glass] { tell-colour } stops at { $place }, against glass.
        [door] { tell-colour } stops at { $place }, against a door.
        [red] { tell-colour } stops at { $place }, against red.
        [blue] { tell-colour } stops at { $place }, against blue.
        [steel] { tell-colour } stops at { $place }, against steel.
       *[wall] { tell-colour } stops at { $place }.
    }
tell-tunnel = { tell-colour } goes through a tunnel.
tell-crowd = { $count } marbles roll.
tell-glass-breaks = The glass breaks.
tell-door-opens = The door opens.
tell-door-shuts = The door shuts.
tell-blocked = Nothing moves.
tell-undone = Undone.

## The board. $thing, $marble and $ground are each a tell-tile.

tell-tile =
    { $tile ->
        [wall] wall
        [hole] hole
        [red] red
        [blue] blue
        [steel] steel
        [felt] felt
        [arrow-up] arrow up
        [arrow-down] arrow down
        [arrow-left] arrow left
        [arrow-right] arrow right
        [glass] glass
        [cup] cup
        [plate] plate
        [door] shut door
        [mouth-1] tunnel one
        [mouth-2] tunnel two
        [mouth-3] tunnel three
        [mouth-4] tunnel four
       *[floor] floor
    }
tell-open-door = open door
tell-marble-on = { $marble } on { $ground }
tell-thing-at = { $thing } at { $place }.
tell-run =
    { $count ->
        [one] { $thing }
       *[other] { $thing } × { $count }
    }
tell-row = Row { $row }: { $things }.
tell-edge = That is the edge of the board.
tell-no-marbles = No marble is left.
tell-more = And { $count } more.
