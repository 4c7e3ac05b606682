### The chapters, each by its folder in levels/ without the number.

chapter-first-rolls = First rolls
chapter-in-the-way = In the way
chapter-blue-brakes = Blue brakes
chapter-ten-moves = Ten moves
chapter-crowds = Crowds
chapter-long-journeys = Long journeys
chapter-records = Records

## Lessons. $device is "mouse" or "keys". The other arguments are drawn as keys.

lesson-tilt =
    { $device ->
        [mouse] Drag across the board, or click its edge, to tilt
       *[keys] Press { $keys } to tilt
    }
lesson-undo =
    { $device ->
        [mouse] Click { $key } to take back a move
       *[keys] Press { $key } to take back a move
    }
lesson-ghosts =
    { $device ->
        [mouse] Click { $hint } for a ghost of the next move, or { $route } for the route
       *[keys] Press { $hint } for a ghost of the next move, or { $route } for the route
    }
