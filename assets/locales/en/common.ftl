### Words that several screens use.

game-name = Marble Escape
window-title = { $level } – { game-name }
# A level's or a chapter's own name, as a title.
title-with-name = { $name }

back = Back
cancel = Cancel
ok = OK
delete = Delete
export = Export
menu = Menu
main-menu = Main menu
play = Play
quit = Quit
save = Save
undo = Undo
redo = Redo
restart = Restart
zoom = Zoom
view-2d = 2D
view-3d = 3D
par = Par
no-win = No win
unreadable = Cannot be read
untitled = Untitled
pasted-level = Pasted level
shared-level = Shared level
level-of-pack = { $pack } { $number }

move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# For a screen reader.
figure = { $name }: { $value }
stars-earned = { $count } of 3 stars
page-of = { $page } of { $pages }
previous-page = Previous page
next-page = Next page

## Waiting

opening = Opening…
solving = Solving…
thinking = Thinking…
positions-searched = { $millions } million positions so far
try-anyway = Try anyway
stars-pending = Stars not yet known
job-failed = Some work in the background failed. This is a fault in the game; you can play on.

## Files and the clipboard

saved-file = Saved { $path }
paste-failed = What was pasted cannot be opened: { $cause }
clipboard-empty = The clipboard holds no text. Copy a share code or a board first.
clipboard-busy = Another program is using the clipboard. Try again.
clipboard-missing = This desktop gives the game no clipboard. Open a file instead.
clipboard-failed = Cannot use the clipboard: { $cause }
clipboard-refused = The browser keeps the clipboard from the game. Press Ctrl+V, or open a file.
copied-link = Copied a link to it.
copied-pack-code = Copied the pack's share code.
link-failed = Cannot open this link: { $cause }
copied-level = Copied the level.
copied-level-code = Copied the level's share code.
copied-replay-code = Copied the replay's share code.
drop-under-dialog = Close this dialog first, then drop the file again.
reloaded = The level was reloaded from its file.
file-broken = The file is broken: { $cause }
file-broken-at = The file is broken at line { $line }, column { $column }: { $cause }
named-file-broken = { $file } is broken: { $cause }
named-file-broken-at = { $file } is broken at line { $line }, column { $column }: { $cause }
stars-unrated = Par is not known, so there are no stars to earn.
