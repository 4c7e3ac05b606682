## Around the board

moves = Moves
limit = Limit
help = Help
bookmark = Bookmark
place-in-chapter = { $number } of { $count }
skip = Skip
daily-level = Daily level
test-run = Test run
by-author = by { $author }

## What the solver has to say. $way is U, D, L or R.

unwinnable = This board cannot be won.
dead-end = Dead end: there is no way to win from here.
dead-end-because = Dead end: { $reason }
why-no-cup = no cup is left for the ringed red.
why-cup = the ringed cup was needed empty.
why-glass = the glass in the ring was still needed.
why-blue = red can no longer go in without the ringed blue falling too.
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
event-reached = That's it. Ask again for the next step.
again-event = Ask again for the next stage.
again-move = Ask again for the next move. The win will then count as helped.
again-route = Ask again for the whole route.
take-the-lesson = Try it on a small board
back-to-the-puzzle = Back to the puzzle
restart-undoes = Undo brings the game back after a restart.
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
won-helped = Helped
next-level = Next level
to-the-calendar = To the calendar
back-to-editor = Back to the editor
play-again = Play again

## The pause menu

paused = Paused
pause-more = More
resume = Resume
bookmark-here = Bookmark here
bookmark-return = To bookmark
skip-this-board = Skip this board
share-this-game = Share this game
copied-game = Copied a code with the level and your moves.
edit-a-copy = Edit a copy
why-stuck = the ringed red can no longer go in.
why-blue-fell = blue falls in.
why-too-few-moves = too few moves are left.
goal = { $blues ->
        [0] Roll every red marble into a hole.
       *[other] Roll every red marble into a hole, and keep the blue ones out.
    }
