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
copy-code = Copy code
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
mark-optimal = Move { $number } goes { way-played }, which is optimal.
mark-wasteful = Move { $number } goes { way-played }, which wastes { move-count }. The ghosts show a better way: { way-better }.
mark-fatal = Move { $number } goes { way-played }, which is fatal. The ghosts show a better way: { way-better }.
mark-fatal-because = Move { $number }, { way-played }, is fatal: { $reason } Better: { way-better }.
mark-hopeless = Move { $number } goes { way-played }, when the game can no longer be won.
mark-unknown = Move { $number } goes { way-played }, and cannot be judged: the solver gave up.
mark-pending = Move { $number } goes { way-played }, and is being analysed…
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
