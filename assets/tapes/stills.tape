Output target/stills.gif
Source assets/tapes/settings.tape

Type "knightpath --seed 5"
Enter
Wait+Screen /6 moves/
Type "v"
Sleep 3.5s
Screenshot screenshots/distances.png
Sleep 200ms
Type "e8"
Sleep 200ms
Escape
Sleep 600ms
Screenshot screenshots/no-path.png
Sleep 200ms
Type "q"
Sleep 300ms

Type "knightpath --mode search"
Enter
Wait+Screen /Queue/
Type@50ms "......nnn"
Sleep 500ms
Screenshot screenshots/search.png
Sleep 200ms
Type@50ms "mm......v"
Sleep 500ms
Screenshot screenshots/compare.png
Sleep 200ms
Type "q"
Sleep 300ms

Type "knightpath --seed 5 --mode tour"
Enter
Sleep 13s
Screenshot screenshots/tour.png
Sleep 200ms
Type "q"
Sleep 300ms

Type "knightpath --solver 'python3 assets/tapes/solver.py'"
Enter
Wait+Screen /is wrong/
Sleep 3.5s
Screenshot screenshots/solver.png
Sleep 200ms
Type "q"
