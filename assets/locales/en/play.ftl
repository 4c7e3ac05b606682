## Around the board

moves = Moves
limit = Limit
hint = Hint
place-in-chapter = { $number } of { $count }
skip = Skip
daily-level = Daily level
test-run = Test run
by-author = by { $author }

## What the solver has to say. $way is U, D, L or R.

unwinnable = This board cannot be won.
dead-end = Dead end: there is no way to win from here.
too-few-moves = Too few moves are left to win from here.
rewind = Rewind { move-count }
thinking-of-route = Working out the best route…
search-gave-up = There are too many positions to search from here.
next-tilt =
    { $way ->
        [U] Tilt up.
        [D] Tilt down.
        [L] Tilt left.
       *[R] Tilt right.
    } { move-count } to go.
too-many-moves = The game has reached the limit of { $most } moves

## Endings

blue-fell = Blue fell in
out-of-moves = Out of moves
praise =
    { $stars ->
        [3] Perfect!
        [2] Well done!
       *[1] Escaped!
    }
moves-and-par = { move-count }, par { $par }
next-star = { $moves } or fewer for another star
won-with-ghosts = Won with ghosts
next-level = Next level
to-the-calendar = To the calendar
back-to-editor = Back to the editor
play-again = Play again

## The pause menu

paused = Paused
resume = Resume
skip-this-board = Skip this board
copy-share-code = Copy share code
edit-a-copy = Edit a copy
