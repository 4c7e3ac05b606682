## The title

tagline = Sink the red. Keep the blue.
continue = Continue
up-next = Up next: { $level }
levels = Levels
endless = Endless
daily = Daily
my-levels = My levels
editor = Editor
replays = Replays
paste-level = Paste level
settings = Settings
rules = Rules

## Endless play

endless-about =
    { $count ->
        [0] Choose pieces to play with, or play with none.
        [one] Every board will need that piece.
       *[other] Every board will need one or two of those pieces.
    }
endless-wins = { $count } won
endless-kind = { $marbles } marbles, par { $least }–{ $most }
endless-level = { $difficulty } No. { $number }
difficulty-gentle = Gentle
difficulty-tricky = Tricky
difficulty-hard = Hard
difficulty-fiendish = Fiendish
difficulty-crowded = Crowded
making-a-level = Making a level…

## The daily level. $help is "ghosts" or "none".

daily-won = Today's level is won
previous-month = Previous month
next-month = Next month
streak =
    { $count ->
        [one] 1 day
       *[other] { $count } days in a row
    }
copy-result = Copy the result
copied-result = The result is copied. It gives nothing away.
daily-result =
    { $help ->
        [helped] { game-name }, { $date }: { $stars } { moves-and-par }, helped
       *[none] { game-name }, { $date }: { $stars } { moves-and-par }
    }

## Levels

stars-of = { $stars } of { $most }
watch-a-replay = Watch a replay

## Replays

reading-replays = Reading replays…
no-replays = Every win is saved here. Go and win a level!
moves-on-date = { move-count }  ·  { $date }
replay-delete = Delete this replay?
replay-delete-about = { $file } goes to the trash, under My levels. Your stars are kept.

## My levels

reading-levels = Reading your levels…
no-own-levels = Nothing here yet. Make a level, and save it.
new-level = New level
open-folder = Open folder
open-its-folder = Open its folder
opening-folder = Opening the folder…
folder-is = The folder is { $path }
folder-failed = Cannot open { $path }: { $cause }
undo-delete = Undo delete
unsaved-draft = Unsaved draft
broken-at = Broken at { $line }:{ $column }
# A file's name, and any fault in it.
file-about = { $file }
edit = Edit
duplicate = Duplicate
rename = Rename
name-of-copy = { $name } copy
text-has-no-name = Board text has no name. Duplicate it to get a file that has one.
draft-about = A draft that has not been saved.
rename-read-only = The file is read-only. Duplicate it to get one that can be renamed.

## Searching and sorting

search = Search
nothing-found = Nothing matches “{ $query }”.
sort = Sort
files-listed =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
order-file = By file name
order-name = By name
order-newest = Newest first
order-oldest = Oldest first
order-smallest = Smallest first
order-shortest = Fewest moves first
make = Make and share
make-about = Levels of your own, and those that you are sent.
count-of = { $count } of { $most }
