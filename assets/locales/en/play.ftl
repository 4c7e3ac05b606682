## Around the board

moves = Moves
limit = Limit
nudge = Nudge
hint = Hint
bookmark = Bookmark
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
route-length = { move-count } to go
route-place = Move { $number } of { $count }
route-move = Move { $number }: { way-played }
route-step = Preview
nudge-rest =
    { $colour ->
        [blue] Get blue to stop here.
        [steel] Get steel to stop here.
       *[red] Get red to stop here.
    }
nudge-sink =
    { $colour ->
        [steel] Drop steel in here first.
       *[red] Get a red in here first.
    }
nudge-break = Break this pane first.
nudge-win = The win is near: red can go in here.
nudge-reached = That's it. Ask again for the next nudge.
bookmark-set = The bookmark is at move { $number }.
bookmark-none = No bookmark has been set in this game.
too-many-moves = The game has reached the limit of { $most } moves

## Endings

blue-fell = Blue fell in
blue-fell-about = Blue must stay out, even if red goes in first.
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
bookmark-here = Bookmark here
bookmark-return = To bookmark
skip-this-board = Skip this board
copy-share-code = Copy share code
edit-a-copy = Edit a copy
