### The trash, all of a player's data, and closing the game.

trash = Trash
trash-is-empty = Whatever you delete, discard or replace waits here.
trash-empty = Empty the trash
trash-empty-ask = Empty the trash?
trash-empty-about = All that is in it will be gone for good.
trashed = Moved to the trash, under My levels.
trashed-level = Level
trashed-replay = Replay
trashed-earlier = Before it was saved again
trashed-draft = Discarded changes
trashed-progress = Progress
trashed-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
restore = Restore
restored = Restored from the trash.
data = Your data
data-about = An export is one file with your progress, settings, levels, drafts and replays. Importing adds to what is here, and deletes nothing.
data-export = Export everything…
data-import = Import…
importing = Importing…
imported = Imported. Wins: { $wins }. Levels, packs, drafts and replays: { $files }.
afresh = Start afresh
afresh-ask = Start afresh?
afresh-about =
    { $count ->
        [one] Your { $count } win and your unfinished games go to the trash. Levels, replays and settings stay.
       *[other] Your { $count } wins and your unfinished games go to the trash. Levels, replays and settings stay.
    }
afresh-done = A fresh start
afresh-done-about = Your progress stays in the trash, under My levels, until you empty it.
afresh-undo = Bring my progress back
closing = Not everything is saved
closing-drafts =
    { $count ->
        [one] { $count } draft could not be written.
       *[other] { $count } drafts could not be written.
    }
closing-wins =
    { $count ->
        [one] { $count } win could not be written.
       *[other] { $count } wins could not be written.
    }
closing-advice = Make room on the disk, or export to another one.
closing-anyway = Quit, and lose it
try-again = Try again
chosen-too-late = That file was chosen after Cancel, so nothing was saved or opened.
closing-game = A game in progress could not be written.
