Output target/stills.gif
Source assets/tapes/settings.tape

Type "knightpath --seed 5"
Enter
Sleep 500ms
Type "v"
Sleep 3s
Screenshot screenshots/distances.png
Sleep 200ms
Type "vv"
Sleep 3s
Screenshot screenshots/all-paths.png
Sleep 200ms
Type "e8"
Escape
Sleep 600ms
Screenshot screenshots/no-path.png
Sleep 200ms
Type "e1"
Tab
Sleep 6s
Screenshot screenshots/tour.png
Sleep 200ms
Type "q"
Sleep 300ms

Type "knightpath assets/boards/maze.txt"
Enter
Sleep 6s
Screenshot screenshots/maze.png
Sleep 200ms
Type "q"
Sleep 300ms

Type "knightpath 18x12 --seed 1"
Enter
Sleep 500ms
Tab
Type "tmmm"
Sleep 6s
Screenshot screenshots/tourney.png
Sleep 200ms
Type "q"
