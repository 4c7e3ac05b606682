## Settings

on = On
off = Off
percent = { $value } %
previous-value = Previous value
next-value = Next value
setting-volume = Sound
setting-music = Music
setting-speed = Animation speed
speed-instant = Instant
setting-reduced-motion = Reduced motion
setting-high-contrast = High contrast
setting-scale = Interface scale
scale-capped = This window has room for a scale of { $value } %.
setting-quality = Graphics quality
quality-low = Low
quality-automatic = Automatic
quality-high = High
setting-view = View
setting-full-screen = Full screen
setting-dead-end = Dead-end notice
notice-at-once = At once
notice-later = Later
notice-never = Never
setting-stick = Stick threshold
setting-drag = Swipe length
pixels = { $value } px

## Languages

setting-language = Language
language-of-system = System
# Of this folder's language. Where no font has these letters, the game stays in English.
language-name = English
language-name-in-english = English
language-no-font = No font on this computer can show { $language }, so the game stays in English. Install one, such as Noto Sans for { $language }.

## Keys

keys = Controls
keys-choose = Choose one to change it. Enter, Esc, Tab, F11 and the pad's A and Start are fixed.
keys-press = Press the new key. Delete clears it, and Esc keeps the old one.
keys-press-button = Press the new pad button. Delete clears it, and Start keeps the old one.
keys-reset = Reset all
key-slot = { $action }, key { $number }
button-slot = { $action }, pad button
key-clash = Clashes with { $action }
# $key is the key's name in settings.ron.
key-name =
    { $key ->
        [Enter] Enter
        [Escape] Esc
        [Delete] Del
        [Backspace] Backspace
        [Space] Space
        [PageUp] Page Up
        [PageDown] Page Down
        [CapsLock] Caps Lock
       *[other] { $key }
    }
pad-button =
    { $button ->
       *[a] A
        [b] B
        [x] X
        [y] Y
        [lb] LB
        [rb] RB
        [lt] LT
        [rt] RT
        [ls] LS
        [rs] RS
        [select] Select
        [start] Start
    }
binding-tilt-up = Tilt up
binding-tilt-down = Tilt down
binding-tilt-left = Tilt left
binding-tilt-right = Tilt right
binding-undo = Undo
binding-redo = Redo
binding-restart = Restart
binding-hint = Next move
binding-route = Whole route
binding-step-back = Earlier on the route
binding-step-on = Later on the route
binding-set-bookmark = Set the bookmark
binding-to-bookmark = Go to the bookmark
binding-view = 3D or 2D view
binding-test-run = Test run; skip an endless board
binding-zoom-in = Zoom in
binding-zoom-out = Zoom out
binding-zoom-to-fit = Whole board
binding-pan-up = Look up
binding-pan-down = Look down
binding-pan-left = Look left
binding-pan-right = Look right
binding-read-marbles = Read out the marbles
binding-read-holes = Read out the holes and pieces
binding-read-row = Read out the cursor's row
setting-sensor = Tilt to play
sensor-about = Lean the phone to make a move, then bring it back. Swipes still work, and Settings turns it off.
sensor-accept = Try it
sensor-level = Set level
sensor-levelled = This is level now.
sensor-refused = The browser gives the game no tilt. Swipe to play.
