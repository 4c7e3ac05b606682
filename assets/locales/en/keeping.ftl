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
storage-unsafe = Keep a copy
storage-unsafe-about = This browser may delete your wins and levels after a week without a visit. Export them to a file now and then. On an iPhone or iPad the game is safe on the Home Screen: export here, choose Share and Add to Home Screen, and import the file there under Settings.
data-export = Export everything…
data-import = Import…
importing = Importing…
imported = Imported { $added }.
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
progress-not-saved = Your progress is not being saved: { $cause }. To keep it, export your data in Settings.
draft-not-saved = Your draft is not being saved: { $cause }. To keep it, choose File and then Save as.
settings-not-saved = Your settings are not being saved: { $cause }.
nothing-is-saved = Your progress and levels are not being saved: { $cause }. To keep them, export your data in Settings before you leave.
nothing-changed = Nothing was changed: { $cause }.
not-exported = Nothing was exported: { $cause }.
export-cancelled = The export was cancelled, and no file was written.
not-imported = Nothing was imported: { $cause }.
import-ask = Import this data?
import-ask-about = Importing { $file } adds its progress, levels, drafts and replays to yours, and deletes nothing.
import-it = Import it
import-added =
    { $wins ->
        [one] { $wins } new or better win
       *[other] { $wins } new or better wins
    } and { $files ->
        [one] { $files } new file
       *[other] { $files } new files
    }
import-nothing-new = You already have every win and file of that export.
import-cut-short = Cancelled, but a part is in: { $added }. Import again for the rest.
import-not-saved = Imported { $added }, but only until the game closes, so keep the export: { $cause }.
no-trash = The trash cannot take it
no-trash-about = No copy can be kept of what you are replacing or deleting: { $cause }. If you go on, it is gone for good.
delete-for-good = Delete it for good
deleted-for-good = Deleted for good.
replace-anyway = Replace it anyway
save-anyway = Save anyway
sketch-trashed = Your unsaved sketch is in the trash, under My levels. Undo brings it back too.
trashed-export = Replaced export
trashed-since = In the trash since { $moment }
trashed-earlier-until = Until { $moment }
restored-file = The file is restored
restored-to = It is now { $path }
not-restored = It is still in the trash: { $cause }.
trash-not-emptied = The trash is not empty yet: { $cause }.
slow-storage = Waiting for the disk
slow-storage-about = The disk or the network drive is slow to answer. The game goes on as soon as it does.
slow-storage-closing = If you quit now, whatever it has not yet stored is lost.
