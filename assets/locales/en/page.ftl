# What the web page says before the game has loaded, or where it cannot. These take no arguments.

page-loading = Setting out the marbles…
page-no-web-gl = This browser gives the game no WebGL 2. Turn on hardware acceleration, or try another browser.
page-too-old = This browser is too old for the game. Update it, or try another.
page-not-fetched = The game could not be downloaded. Check your connection.
page-waiting = Waiting for the connection…
page-crashed = The game has stopped on a fault of its own. It keeps your moves and drafts as you make them.
page-lost = The browser took the graphics away.
page-again = Try again
page-copy = The browser keeps the clipboard from the game. Copy this:
page-on = on
page-off = off
