rules-and-controls = Rules and controls
rule-tilt = Tilt the board and every marble rolls until a wall or another marble stops it.
rule-hole = A hole takes any marble that reaches it, even in mid-roll.
rule-win = Sink every red, striped marble to win.
rule-loss = You lose if a blue, dotted marble falls, or if a move limit runs out.
rule-par = Par is the fewest moves that win. Match it for three stars, or come close for two.
rule-help = Help gives more each time you ask. Once you see a move, your next win is marked as helped.

controls-keyboard = Keyboard
controls-gamepad = Gamepad
controls-tilt = Tilt
controls-undo = Undo, redo
controls-bookmark = Bookmark
controls-view = 3D or 2D
controls-pan = Look around
controls-pad-or-stick = Pad or stick
controls-right-stick = Right stick
controls-mouse = With a mouse, drag across the board or click its edge. The wheel zooms and the right button pans.

## The pieces

pieces = Pieces
piece-felt = Felt
piece-arrow = Arrow
piece-glass = Glass
piece-steel = Steel
piece-cup = Cup
piece-door = Door
piece-tunnel = Tunnel
rule-felt = A marble that rolls onto felt stops there, until the next tilt.
rule-arrow = No marble can roll onto an arrow against its point. From other sides it is floor.
rule-glass = Glass stops a rolling marble once, and shatters. One that already touches it cannot break it.
rule-steel = A steel marble may fall or stay. Use it as a brake.
rule-cup = A cup takes one marble, as a hole does, and then it is floor.
rule-door = Doors are open while a marble rests on a plate, or in the doorway.
rule-tunnel = A marble that rolls into a tunnel comes out of its twin, going the same way.
list-with = { $list }, { $next }
controls-touch = Swipe anywhere to tilt. Two fingers zoom and pan a large board. Hold a piece to see its rule.
