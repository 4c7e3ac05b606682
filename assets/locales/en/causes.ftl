### Why something failed. A cause is shown after a colon, or alone with its first letter raised.

# In the words of the library or the system.
cause-as-given = { $cause }
cause-in-file = { $file }: { $cause }
cause-in-file-at = { $file }, line { $line }, column { $column }: { $cause }
cause-at = line { $line }, column { $column }: { $cause }
cause-no-board = no board found: expected a RON level, or rows of # . O R B
cause-bad-code = this share code is cut short or mistyped
cause-newer-code = this share code needs a newer release of { game-name }
cause-stray = { $found } is not a tile; use # (wall), . (floor), O (hole), R (red) or B (blue)
cause-piece-in-text = { $found } is a piece, which board text cannot hold; use RON or a share code
cause-uneven = row { $row } has { $found } cells where { $expected } are expected
cause-row-count = the board does not have the { $count } rows that its size line announces
cause-long-row = the row goes on past the { $count } columns that the size line announces
cause-too-large = the board has { $rows } rows and { $columns } columns, over the limit of { $most } × { $most }
cause-no-red = the board has no red marble (R)
cause-no-hole = the board has no hole (O) or cup (C)
cause-lone-mouth = the tunnel mouth at row { $row }, column { $column } has no twin
cause-third-mouth = the mouth at row { $row }, column { $column } is the third of its tunnel
cause-ring = the tunnel at row { $row }, column { $column } makes a ring with no wall or hole in it
cause-too-many-marbles = the board has { $count } marbles, over the limit of { $limit }
cause-too-long =
    { $field ->
        [author] the author is over the limit of { $limit } characters
        [note] the note is over the limit of { $limit } characters
       *[name] the name is over the limit of { $limit } characters
    }
cause-move-limit = a move limit is from 1 to { $most }
cause-empty-pack = the pack has no levels
cause-pack-too-large = the pack would be over the limit of 1 MiB for a file
cause-too-many-attempts = the attempts do not fit in one file of results
cause-several-levels = it now holds several levels
cause-out-of-memory = the memory budget ran out
cause-cancelled = it was cancelled
cause-no-board-found = no new board with that par was found; try a larger size or another par
cause-no-room = the marbles, holes and pieces do not fit inside the frame
cause-browser-full = the browser's storage is full. Delete something in My levels, and empty its trash
cause-browser-blocked = the browser blocks storage for this site
cause-unreadable = cannot read { $file }: { $cause }
cause-damaged = { $file } was damaged ({ $cause }). It was set aside as { $copy }, and there was no good copy to load
cause-damaged-restored = { $file } was damaged ({ $cause }). It was set aside as { $copy }, and the last good copy was loaded
cause-newer = { $file } is from a newer release of { game-name }, and is left as it is. Update the game
cause-restored = { $file } was missing, and has been restored from its backup
cause-draft-in-use = another running copy of the game is editing this draft
cause-no-export = { $file } is not an export of { game-name }. Choose the zip file that Export wrote
cause-export-too-large = an export holds at most 256 MiB in 200,000 files
no-solution = there is no solution to show: the board cannot be won
no-solution-found = no solution was found: { $cause }

## Where the game cannot begin

launch-error = error: { $cause }
launch-no-output = cannot write to standard output: { $cause }
launch-no-home = there is no home folder to keep data in; name one with --data-dir
launch-bad-moves = --moves: { $cause }
launch-file-fault = { $path }: { $cause }
launch-replay-several = { $path } holds { $count } levels, but a replay is of one
launch-no-display = no display could be opened. The game needs a desktop, and on X11 the library libxkbcommon-x11; the marble command needs neither
launch-no-fonts = the system has no font at all. Install any, such as fonts-dejavu-core
launch-no-adapter = no graphics adapter could be opened. { graphics-advice }
graphics-advice =
    { $system ->
        [windows] Update the graphics driver: the game needs Direct3D 12 or Vulkan
        [macos] The game needs Metal, on macOS 11 or later
       *[linux] Install or update your Vulkan driver; Mesa's lavapipe works without a GPU
    }
# In a message box, where the game was not started from a terminal.
launch-failed = The game cannot start: { $cause }
launch-no-window = the first picture could not be drawn. { graphics-advice }
launch-cause = The cause: { $cause }
crashed = The game has met a fault and has to close: { $cause }
crashed-log = A bug report can quote { $path }
cause-disk-full = the disk is full. Make room on it
cause-no-permission = the system denies the game access there. Check the permissions
cause-disk-read-only = the disk is read-only
cause-not-there = there is no such file or folder. Check the path
cause-in-the-way = a file or a folder of the same name is in the way. Move it
cause-damaged-export = { $file } is cut short or damaged. Copy it again, or make a new export
cause-damaged-part = { $file } is damaged in { $part } ({ $cause }). Make a new export
cause-unknown-settings = settings.ron has settings that this release does not know, which are kept but have no effect: { $names }
