## Choosing a replay

replay-which = Which replay would you like to watch?
replay-this-game = This game
replay-my-best = My best
replay-optimal = Optimal solution
spoiler = Spoiler ahead
spoiler-about = This gives the whole puzzle away, and your next win of it will count as helped.
spoiler-show = Show it

## The controls

replay-of = Replay of { move-count }
timeline = Timeline
left-to-win = To win
chart-about = Moves left to win
step-back = Step back
play-or-pause = Play or pause
step-on = Step on
next-mistake = Next mistake
more = More
replay-options = Replay
speed = Speed
playback-speed = { $times }×
loop = Loop
race = Race the solution
race-stop = Stop the race
play-from-here = Play from here
copy-code = Copy share code
keep-replay = Keep in Replays
replay-kept = It is under Replays now.
export-downloaded = The browser downloads the file.
export-about = The file goes into “exports” in your data folder.
export-gif = Animation (GIF)
export-png = Picture of the level (PNG)
export-gif-bare = GIF with no caption
export-png-bare = PNG with no caption
exporting = Exporting…

## The commentary. $way and $better are U, D, L or R.

way-played =
    { $way ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }
way-better =
    { $better ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }
mark-wasteful = Move { $number }, { way-played }, wastes { move-count }.
mark-fatal = Move { $number }, { way-played }, is fatal.
mark-hopeless = Move { $number } goes { way-played }, when the game can no longer be won.
mark-unknown = Move { $number } goes { way-played }, and cannot be judged: the solver gave up.
export-large = A very large file
export-large-about = This GIF will take about { $megabytes } MB.
review-progress = Analysed { $done } of { $count }
replay-won = Won in { move-count }.
replay-blue-fell = Lost: blue fell in.
replay-out-of-moves = Lost: out of moves.
replay-mid-game = The replay ends here, in mid-game.
race-finished = The ghosts finished in { move-count }.
race-to-go = The ghosts have { move-count } to go.
race-no-solution = There is no known solution to race against.
mark-plain = Move { $number } goes { way-played }.
mark-was-fatal = Move { $number } was fatal: { $reason }
find-better = { $mistake } Can you find a better move?
better-is = { $mistake } The ghosts show a better way: { way-better }.
better-gains = That way, in { move-count }: { $sentence }
leaves-the-plan = Here the game leaves the plan, in stage { $number }: { $sentence }
plan-unfinished = It never came to stage { $number }: { $sentence }
try-a-move = Try a move
show-better = Show me
back-to-the-replay = Back to the replay
trial-begin = Tilt the board to try a move from here.
trial-good = Going { way-played } is as good as any move.
trial-longer = Going { way-played } makes the win longer by { move-count }.
trial-fatal = Going { way-played } is fatal.
trial-fatal-because = Going { way-played } is fatal: { $reason }
trial-unknown = The solver cannot judge that move.
trial-about = The replay waits at move { $number }.
