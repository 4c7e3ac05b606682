## Making a pack

pack-of = Pack of { $count }
pack-make = Make a pack
pack-pick = Pick the pack's levels
pack-them =
    { $count ->
        [one] Pack { $count } level
       *[other] Pack { $count } levels
    }
place-in-pack = No. { $number } in the pack
untitled-pack = Untitled pack
pack-empty = The pack has no levels yet. Add some below.
pack-add = Add levels
pack-add-about = You can also paste a level here, or drop its file.
pack-add-own = From My levels
pack-add-file = From a file…
pack-remove = Remove from the pack
pack-level-about = You can also drag a card to another place.
level-by-number = No. { $number } { $name }
pack-move-sooner = Play it sooner
pack-move-later = Play it later
previous-level = Previous level
pack-sort = Sort by difficulty
pack-curve = Difficulty, level by level: { $figures }
card-weight = Par { $par }  ·  difficulty { $difficulty }
card-hopeless = Cannot be won
card-too-large = Too large to solve
revision = Revision
revision-number = revision { $number }
revision-is-whole = A revision is a whole number, such as 2.

## Exporting

pack-name = Name of the pack
pack-usual-name = My pack
export-warnings = Before you send it
export-twice = Level { $number } has the same board as level { $first }.
export-same-name = Level { $number } has the same name as level { $first }.
export-steep = Level { $number } is a steep jump: difficulty { $to }, after { $from } at most.
export-pack-picture = Make its picture
export-unwinnable = Level { $number } cannot be won.
export-over-limit = Level { $number } cannot be won: par { $par } is over its limit of { $limit }.
export-unproved = Level { $number } has too many positions to tell whether it can be won.
export-more-warnings = And { $count } more.
export-anyway = Export anyway
export-revised = A new revision?
export-revised-about = The pack has changed since it was last exported.
export-as-revision = Export as revision { $number }
export-same-revision = Keep the last number
pack-exported = The pack is exported
pack-exported-about = Send this file to your players: { $path }

## Installing

pack-install = Install
pack-installed = The pack is on the map, and in My levels.
pack-installed-already = You have this pack already.
more-packs = { $count } more
update-title = Update { $name }?
update-newer = You have revision { $from }. This is revision { $to }.
update-older = You have revision { $from }. This is the older revision { $to }.
update-same-revision = You have another edition of this pack.
update-added = New: { $levels }
update-revised = Changed: { $levels }
update-removed = Removed: { $levels }
update-reordered = The order has changed.
update-words-only = No board or move limit has changed.
update-wins = Stars stay on { $kept } of the { $count } you have won.
update-replace = Replace mine
update-own = You made this pack, and yours is the later one.
pack-replaced = The pack is updated. The old edition is in the trash.
results = Results
results-send = Send my results
results-name = Your name, if you want to give one
results-exported = Your results are ready
results-exported-about = The file holds only your attempts at this pack. Send it to the author: { $path }
results-add = Add results…
results-about = Drop your players' files of results on the window, or open them here. They stay with the pack until you remove them.
results-won = Players won
results-removed = removed from the pack
results-none = Nobody has tried this level.
results-marks = A ring shows where the marble was when a tilt threw the win away.
results-player = Player { $number }
results-win = Won in { move-count }
results-fatal = Move { $number } was fatal
results-stopped = Stopped after { $count }
results-outdated = Older board
results-skipped = Skipped the idea
results-idea = Saw the idea
results-line = { $who }: { $outcome }. { $remarks }
results-tilt = { way-played } × { $count }
whose-pack = Whose pack is this?
whose-pack-about = It was not made here. If it is yours, its players will get your changes as an update. If it is someone else's, your changes make a separate pack.
whose-pack-mine = It is mine
whose-pack-theirs = It is someone else's
pack-is-a-copy = This is a copy of your pack
pack-is-a-copy-about = Changes to it will not reach the original, { $path }
pack-edit-original = Edit the original
pack-edit-copy = Edit this copy
results-listed = Attempts { $first } to { $last } of { $count }
