rules-and-controls = Rules and controls
rule-tilt = Tilt the board and every marble rolls until a wall or another marble stops it.
rule-hole = A hole takes any marble that reaches it, even in mid-roll.
rule-win = Sink every red, striped marble to win.
rule-loss = You lose if a blue, dotted marble falls, or if a move limit runs out.
rule-par = Par is the fewest moves that win. Match it for three stars, or come close for two.
rule-ghosts = Hint and Route show the way as ghost marbles. A win with their help counts, but is marked.

controls-keyboard = Keyboard
controls-gamepad = Gamepad
controls-tilt = Tilt
controls-undo = Undo, redo
controls-ghosts = Hint, route
controls-view = 3D or 2D
controls-pan = Look around
controls-pad-or-stick = Pad or stick
controls-right-stick = Right stick
controls-mouse = With a mouse, drag across the board or click its edge. The wheel zooms and the right button pans.
