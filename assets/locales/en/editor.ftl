## Around the board

board = Board
board-size = { $rows } × { $columns }
not-saved-yet = not saved
difficulty = Difficulty
difficulty-of-ten = { $value }/10
shortest-solutions = Shortest solutions
paint = Paint
pick-up = Pick up
put-down = Put down
erase = Erase
brush = Next brush
finish-shape = Finish
cell-place = row { $row }, column { $column }

## The verdict

not-playable = Not playable yet: { $cause }.
verdict-gave-up = There are too many positions to tell whether it can be won.
verdict-unwinnable = It cannot be won.
verdict-over-limit = Par { $par } is over the limit of { $limit }.
verdict-winnable = It can be won.
verdict-blue-brake = It can be won. Blue is needed as a brake.
verdict-blue-costs = It can be won. Blue is not needed, and adds { move-count } to par.
verdict-blue-saves = It can be won. Blue is not needed, but saves { move-count }.
verdict-blue-idle = It can be won. Blue is not needed, and changes nothing.
verdict-door-alone = No plate opens the door.
verdict-plate-alone = The plate has no door to open.

## Tools. $way is U, D, L or R.

brush-wall = Wall
brush-floor = Floor
brush-hole = Hole
brush-red = Red
brush-blue = Blue
pencil-about = Right-click erases. Drag to move.
brush-plate = Plate
brush-arrow-about = Arrow: paint it again to turn it
brush-tunnel-first = Tunnel: lay its first mouth
brush-tunnel-second = Tunnel: lay its second mouth
brush-tunnel-none = All four tunnels are in use
side =
    { $way ->
        [U] Top
        [D] Bottom
        [L] Left
       *[R] Right
    }
grow-side =
    { $way ->
        [U] Add a row at the top
        [D] Add a row at the bottom
        [L] Add a column at the left
       *[R] Add a column at the right
    }
shrink-side =
    { $way ->
        [U] Remove a row at the top
        [D] Remove a row at the bottom
        [L] Remove a column at the left
       *[R] Remove a column at the right
    }
brush-and-tool = { $brush }  ·  { $tool }
tool-pencil = Pencil
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill
tool-select = Select
select-about = Select: drag over a region
selection-about = Drag it, copy it or erase it
copied-region = Copied the region. Paste it at the cursor.
symmetry-across = Both sides
symmetry-down = Both ends
size = Size
size-prompt = Rows × columns
size-range = A size is two numbers from 1 to { $most }, such as 12 x 9.
turn = Turn
mirror = Mirror
copy = Copy
paste = Paste
test = Test
what-if = What if
what-if-legend = Par if painted there:
what-if-held-back = What if would most likely give up on every cell.
what-if-progress = { $done } of { $count } cells
what-if-longer = Longer
what-if-shorter = Shorter
what-if-same = The same
copy-as = Copy as
copy-as-about = Board text holds only the board.
copy-as-no-text = Board text cannot hold these pieces: { $pieces }.
form-ron = RON
form-text = Board text

## Assists

assists = Assists
assists-about = Each is one step that can be undone.
assist-hardest-start = Move to the hardest start
assist-idle-walls = Remove idle walls
assist-harder = Make it harder
assist-generate = Generate boards
assist-easier = Make it easier
aim-at = Aim at
assist-reds = Red marbles
assist-blues = Blue marbles
assist-keep = Keep what is drawn
assist-difficulty = Difficulty { $value }
assist-add = To pack
assist-again = Six others
assist-none = No such board was found.
assist-no-change = That finds nothing to change.
assist-no-start = No start on this layout can be won.
assist-gave-up = There are too many positions to try: { $cause }.

## Details

details = Details
name = Name
author = Author
note = Note
move-limit = Move limit
details-note = Note: { $value }
hint = Hint
route = Route
move-limit-range = A move limit is a number from 1 to { $most }.

## Saving and leaving

not-saved = Not saved: { $cause }.
file-changed = The file has changed
file-changed-about = { $path } was changed outside the editor.
file-save-new = Save a copy in My levels
file-taken = That file exists
file-read-only = The file is read-only
file-replace = Replace it
file-menu = File
new = New
open-file = Open file…
save-as = Save as…
export-picture = Export a picture
no-file-yet = Save puts it in My levels.
level-of-a-pack = Save puts it in the pack, as level { $number }.
choosing-a-file = Choose a file…
no-file-dialog-about = This desktop gives the game no file dialog, so type or paste the file's path. On Linux, xdg-desktop-portal or zenity would give it one.
type-a-path = Type a path
editor-back-to-pack = Back to the pack
file-changed-replace = Replace those changes
editor-draft-kept = Your changes are kept as a draft until you save them.
editor-draft-failed = Your changes are not saved, and the draft could not be written.
editor-nothing-unsaved = Nothing is unsaved.
editor-go-to-tools = Go to the tools
editor-leave = Leave the editor
unsaved = Unsaved changes
unsaved-about = A draft is listed under My levels.
unsaved-keep = Keep as a draft
unsaved-discard = Discard the changes
draft-found = An unsaved draft
draft-found-about = “{ $name }” has changes that were not saved. It stays under My levels.
draft-go-on = Go on editing
draft-discard = Discard it
draft-damaged = This draft is damaged.
not-saved-but-kept = Not saved, but kept as a draft: { $cause }.
unsaved-keep-for-now = Keep it until the game closes
draft-left = Your changes are kept as a draft, under My levels.
draft-left-unwritten = The draft could not be written. It is under My levels until the game closes.
draft-pack-gone = Its pack is gone, so this is now a level of its own.
reloaded-in-editor = Reloaded from its file. Undo takes that back.
conflict-about = You have unsaved changes too. What you do not keep goes to the trash.
conflict-mine = Your changes
conflict-theirs = In the file
keep-both = Keep both
conflict-keep-mine = Keep my changes
conflict-keep-theirs = Keep the file's
conflict-kept-both = Save puts your changes beside the other.
conflict-kept-mine = A copy of the other is in the trash. Save replaces it.
conflict-kept-theirs = Your changes are in the trash.
place = Place
place-any = Leave it to the game
place-unknown = There is no place “{ $place }”.
verdict-blue-needed = It can be won, but not without blue.
