## The sentences of plans. $colour is red, blue or steel. $other is one of those, or "twin" for another
## marble of $colour. $act is what the marble does: it stops on felt; stops against a twin, a red, blue
## or steel marble, an arrow or a door; breaks glass; presses a plate; goes through a tunnel; falls in
## a hole; fills a cup; or merely stops. $event is `stage-event`.

plan-colour =
    { $colour ->
        [blue] blue
        [steel] steel
       *[red] red
    }
plan-other =
    { $other ->
        [twin] another { plan-colour }
        [blue] blue
        [steel] steel
       *[red] red
    }
plan-act =
    { $act ->
        [felt] stops on the felt
        [twin] stops against another { plan-colour }
        [red] stops against red
        [blue] stops against blue
        [steel] stops against steel
        [arrow] stops against the arrow
        [door] stops against the shut door
        [glass] breaks the glass
        [plate] presses the plate
        [tunnel] goes through the tunnel
        [hole] falls in the hole
        [cup] fills the cup
       *[stop] comes to rest
    }
stage-event = { tell-colour } { plan-act }
stage-plain = { $event }.
stage-bridge = { $event }, which lets { plan-other } roll over it.
stage-way = { $event }, which opens a way for { plan-colour }.
stage-door = { $event }, which opens the door for { plan-colour }.
stage-line = { $event }, which lines it up with the { plan-aim }.
stage-brake = { $event }, ready to be a brake for { plan-other }.
stage-turn = { $event }, and can change course where no wall would stop it.
stage-pass = { $event }, and has now changed sides with { plan-colour }.
stage-part = { $event }, so that it and { plan-other } can go separate ways.
stage-stay-out = { $event }, which keeps it from falling in.
stage-clear = { $event }, safely out of the line in which red will fall.
stage-held = { $event }, while { plan-holder } holds blue back.
stage-over = { $event }, and blue rolls safely over it.
plan-aim =
    { $aim ->
        [cup] cup
        [glass] glass
        [plate] plate
        [door] door
        [tunnel] tunnel
       *[hole] hole
    }
plan-holder =
    { $piece ->
        [felt] the felt
        [arrow] the arrow
        [glass] the glass
        [door] the door
       *[marble] a marble
    }
plan-if =
    { $act ->
        [glass] breaks the glass
        [cup] fills the cup
       *[hole] falls in the hole
    }
snag-too-soon = The level is lost if { plan-colour } { plan-if } too soon.
snag-blue-falls = The quick way would drop blue in.
snag-brake = Red cannot win alone: it needs { plan-colour } as a brake.
snag-blue-in-the-way = Alone, red would win sooner: blue is in its way.
proof-every-win = Every win has this
proof-shortest = Every shortest win has this
proof-this-win = In this win
stage-of = Stage { $number } of { $count }  ·  { $proof }
stage-count = { $count ->
        [one] The plan has one stage
       *[other] The plan has { $count } stages
    }
tell-stage = { $sentence } After that: { $marbles }
ghost-here = { tell-colour } here
help-next = Next: { $sentence }
help-no-stage = No next stage was found.
help-not-yet = Not yet: the level is lost if { plan-colour } { plan-if } now. First: { $sentence }
why-missed =
    { $act ->
        [felt] { plan-colour } needed to stop on the ringed felt, and no longer can.
        [twin] { plan-colour } needed to stop in the ring against another { plan-colour }, and no longer can.
        [red] { plan-colour } needed to stop in the ring against red, and no longer can.
        [blue] { plan-colour } needed to stop in the ring against blue, and no longer can.
        [steel] { plan-colour } needed to stop in the ring against steel, and no longer can.
        [arrow] { plan-colour } needed to stop in the ring against the arrow, and no longer can.
        [door] { plan-colour } needed to stop in the ring against the door, and no longer can.
        [glass] { plan-colour } needed to break the ringed glass, and no longer can.
        [plate] { plan-colour } needed to press the ringed plate, and no longer can.
        [tunnel] { plan-colour } needed to roll into the ringed tunnel, and no longer can.
        [hole] { plan-colour } needed to fall in the ringed hole, and no longer can.
        [cup] { plan-colour } needed to fill the ringed cup, and no longer can.
       *[stop] { plan-colour } needed to stop in the ring, and no longer can.
    }
stage-arrive = { tell-colour } makes its way to the marked cell.
stage-own-way = { $event }, which opens the way.
stage-own-door = { $event }, which opens the door.
stage-alone = { $event }, and from there the walls lead it to the { plan-aim }.
stage-gone = { $event }, and is out of the way.
stage-by-tunnel = { $event }, by way of the tunnel.
stage-part-both = { $event }, so that the two can go separate ways.
