### The chapters, each by its folder in levels/ without the number.

chapter-first-rolls = First rolls
chapter-good-company = Good company
chapter-felt = Felt
chapter-arrows = Arrows
chapter-glass = Glass
chapter-steel = Steel
chapter-cups = Cups
chapter-doors = Doors
chapter-tunnels = Tunnels
chapter-all-together = All together
chapter-in-the-way = In the way
chapter-blue-brakes = Blue brakes
chapter-ten-moves = Ten moves
chapter-crowds = Crowds
chapter-long-journeys = Long journeys
chapter-records = Records
chapter-attic = Attic

## The map and the cards

the-journey = The journey
to-the-map = To the map
expert = Expert
kind-lesson = Lesson
kind-twin = Twin
lesson-notice = Notice this. { $trick }
lesson-trick = The trick: { $trick }
twin-of = { $level } again, with one cell changed. The old solution fails.
twin-was = Before: { $tile }
try-the-twin = Its twin
card-best = Best { $best }
card-best-helped = Best { $best }, helped
card-in-progress = Begun
card-par = Par { $par }
count-won = { $count } won
count-at-par = { $count } at par
count-unaided = { $count } unaided

## The end of a chapter, and of the main path

chapter-ended =
    { $left ->
        [0] Chapter complete!
        [one] The end, with one level left
       *[other] The end, with { $left } levels left
    }
chapter-stars = { $stars } of its { $most } stars
on-to-chapter = On to { $chapter }
try-the-experts = Expert levels
to-the-finale = See the whole run
finale-title = Your marble is home
finale-again = Watch again
run-reaches = The run reaches { $chapter }
run-missing =
    { $all ->
        [one] One more win will take your marble home.
       *[other] { $all } more wins will take your marble home, { $here } of them in this chapter.
    }
run-build-on = Build on
finale-about =
    { $left ->
        [0] You have won every level. Thank you for playing.
        [one] One level is still waiting beside the road. Thank you for playing.
       *[other] { $left } levels are still waiting beside the road. Thank you for playing.
    }
credits = Credits
credits-text =
    The puzzle is “Marble Escape”, problems 13459 and 13460 of Baekjoon Online Judge.
    The code, levels, pictures and music are model-made.
    Built in Rust with Bevy, bevy_tweening and rodio.
    Set in Noto Sans and Vollkorn, with icons by Lucide.

## Lessons. $device is "touch", "mouse" or "keys". The other arguments are drawn as keys.

new-piece = New: { $piece }
more-pieces = And { $count } more, under Pieces
lesson-tilt =
    { $device ->
        [touch] Swipe anywhere to tilt
        [mouse] Drag across the board, or click its edge, to tilt
       *[keys] Press { $keys } to tilt
    }
lesson-undo =
    { $device ->
        [touch] Tap { $key } to take back a move
        [mouse] Click { $key } to take back a move
       *[keys] Press { $key } to take back a move
    }
lesson-help =
    { $device ->
        [touch] Tap { $key } for help, and again for more
        [mouse] Click { $key } for help, and again for more
       *[keys] Press { $key } for help, and again for more
    }
note-more = More ({ $page }/{ $pages })
design-classic = Classic
design-ribbon = Ribbon
design-pinstripe = Pinstripe
design-peppermint = Peppermint
design-agate = Agate
design-gilded = Gilded
design-comet = Comet
design-of-marble = Red marble: { $name }
design-to-earn = { $name } is yours at { $stars } stars
card-best-and-unaided = Best { $best }, unaided { $unaided }
